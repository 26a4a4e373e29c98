import { expect, it } from 'vitest';
import { loadStatBlock } from '@/lib/content/bestiary/stat-block';
import { wordBlock } from '@/lib/content/bestiary/wording';
import { foeOf } from '@/lib/content/creatures';
import { handOver } from './hand-over';

it('hands over the creatures, the opening and the stat blocks, with names kept as text', async () => {
  const opening = { distance: 60, surprised: ['a'], initiativeBonus: 0 };
  const order = [
    { name: 'Wolves', total: 17 },
    { name: 'Rhea', total: 9 },
  ];
  const encounter = { name: 'A *hungry* pack', foes: [foeOf('wolf', '2014', 3)], xp: 150, opening, order };
  const blocks = new Map([['wolves', wordBlock(await loadStatBlock('wolves', '2014'))]]);
  expect(handOver(encounter, blocks, () => '[Scout]').split('\n')).toEqual(
    expect.arrayContaining([
      '# A \\*hungry\\* pack',
      '- **Creatures:** 3 wolves',
      '- **Distance:** 60 ft',
      '- **Surprised:** \\[Scout\\]',
      '- **Order:** Wolves 17, Rhea 9',
      '## Wolf',
      '- **Hit points:** 11 (2d8+2)',
      '- **Bite:** +4 to hit, 5 ft, 7 (2d4+2) piercing. DC 11 Str save or prone.',
    ]),
  );
});
