import type { Line, WordedBlock } from '@/lib/content/bestiary/wording';
import { orderWords } from '@/lib/narration/order';
import { listed, signed } from '@/lib/text/figures';
import type { LiveEncounter } from './live-encounter';
import type { StatBlocks } from './use-stat-blocks';

/** Names are typed by people, and must not turn into markup. */
const plain = (text: string) => text.replace(/[\\`*_[\]<>#|~]/g, '\\$&').replace(/\s+/g, ' ');

const bullets = (lines: Line[]) => lines.map(({ name, text }) => `- **${plain(name)}:** ${plain(text)}`).join('\n');

function blockMarkdown({ title, kind, abilities, facts, sections }: WordedBlock): string[] {
  const scores = abilities.map(({ name, text }) => `${name} ${text}`).join(', ');
  return [
    `## ${plain(title)}`,
    `*${plain(kind)}*`,
    bullets([...facts, { name: 'Abilities', text: scores }]),
    ...sections.flatMap(({ heading, lines }) => [`### ${heading}`, bullets(lines)]),
  ];
}

/** What a fight needs of an encounter, as Markdown. It has no tables, which chat does not draw. */
export function handOver(encounter: LiveEncounter, blocks: StatBlocks, nameOf: (traveller: string) => string): string {
  const { name, foes, xp, opening, order } = encounter;
  const facts = Object.entries({
    Creatures: listed(foes.map((foe) => `${foe.count} ${foe.name}`)),
    Distance: opening.distance > 0 && `${opening.distance} ft`,
    Opening: opening.verdict,
    Surprised: listed(opening.surprised.map(nameOf)),
    Alone: opening.alone && nameOf(opening.alone),
    'Party’s initiative': opening.initiativeBonus !== 0 && signed(opening.initiativeBonus),
    Order: order && orderWords(order),
    XP: xp > 0 && xp.toLocaleString('en'),
  }).flatMap(([name, text]) => (text ? { name, text } : []));
  const creatures = foes.flatMap((foe) => {
    const block = blocks.get(foe.name);
    if (block) return blockMarkdown(block);
    return [`## ${plain(foe.name)}`, `AC ${foe.ac}, ${foe.hp} hp, initiative ${signed(foe.initiative)}`];
  });
  return `${[`# ${plain(name)}`, bullets(facts), ...creatures].join('\n\n')}\n`;
}
