import { useEffect, useState } from 'react';
import { useTable } from '@/lib/client/store';
import type { OwnCreature } from '@/lib/content/bestiary/own-creature';
import type { WordedBlock } from '@/lib/content/bestiary/wording';
import type { Foe } from '@/lib/content/parts';
import type { Edition } from '@/lib/terms/characters';
import { useOwnCreatures } from '../prepared/use-prepared';

/** By the name that the encounter gives each creature. */
export type StatBlocks = ReadonlyMap<string, WordedBlock>;

async function load(names: string[], edition: Edition, own: OwnCreature[]): Promise<StatBlocks> {
  const [{ creatureFinder }, { loadStatBlock }, { wordBlock, wordOwnBlock }] = await Promise.all([
    import('@/lib/content/bestiary/figures'),
    import('@/lib/content/bestiary/stat-block'),
    import('@/lib/content/bestiary/wording'),
  ]);
  const blocks = new Map<string, WordedBlock>();
  const find = creatureFinder(edition, own);
  for (const name of names) {
    const found = find(name);
    if (found && 'facts' in found) blocks.set(name, wordOwnBlock(found));
    else if (found) blocks.set(name, wordBlock((await loadStatBlock(name, edition))!));
  }
  return blocks;
}

/** Fetches the bestiary when creatures first come up. Until it arrives, the card has the encounter's own figures. */
export function useStatBlocks(foes: readonly Foe[]): StatBlocks {
  const edition = useTable(({ rules }) => rules.edition);
  const names = foes.map(({ name }) => name).join('\n');
  const own = useOwnCreatures().data;
  const [blocks, setBlocks] = useState<StatBlocks>(new Map());
  useEffect(() => {
    let wanted = true;
    if (names)
      load(names.split('\n'), edition, Object.values(own ?? {})).then(
        (loaded) => wanted && setBlocks(loaded),
        reportError,
      );
    return () => {
      wanted = false;
    };
  }, [names, edition, own]);
  return blocks;
}
