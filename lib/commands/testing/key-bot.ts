import { seededRandom } from '@/lib/dice/random';
import { within } from '@/lib/hex/hex';
import { hexesOf } from '@/lib/hex/layout';
import { BLANK_WRITING, ENTRY_KINDS, NOTE_GLYPH, WAYS_FOUND } from '@/lib/terms/key';
import { withWhims } from './bot-whims';
import { SAMPLE_CREATURE, SAMPLE_PREPARED } from './prepared';
import { worldBotFor } from './world-bot';

/** The GM of a whole world, who writes much in the hexes round the party and keeps changing it. */
export function keyBotFor(seed) {
  const bot = worldBotFor(seed);
  const { table, chance } = bot;
  const random = seededRandom(seed + 0.25);
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const anyOf = (records) => oneOf(Object.keys(records)) ?? 'none';

  let written = 0;
  const words = (what) => (chance(0.8) ? `${what} ${++written}.` : '');
  const near = () => oneOf(within(table.trek.party.position.hex, oneOf([0, 1, 2, 5])));
  const note = () => ({ ...BLANK_WRITING, name: 'Note', glyph: NOTE_GLYPH, found: 'secret', text: words('A note') });
  const place = () => ({
    ...BLANK_WRITING,
    name: oneOf(['Cairn', 'Weir', 'Barrow']),
    ...(chance(0.6) && { kind: oneOf(ENTRY_KINDS) }),
    ...(chance(0.2) && { glyph: 'castle', picture: 'picture' }),
    found: oneOf(WAYS_FOUND),
    chance: oneOf([0, 50]),
    text: words('For the GM'),
    players: words('For the party'),
    clues: chance(0.5) ? [`Clue ${++written}.`] : [],
  });
  const entry = () => ({ ...(chance(0.3) ? note() : place()), hex: near() });
  const id = () => anyOf(table.trek.key);
  const creature = () => ({ ...SAMPLE_CREATURE, name: `Wight ${++written}` });
  const prepared = () => {
    const { name = 'Zombies' } = table.campaign.creatures[anyOf(table.campaign.creatures)] ?? {};
    return { ...SAMPLE_PREPARED, name: `Ferry ${++written}`, creatures: [{ name, count: 2 }] };
  };
  const sometimes = (records) => chance(0.7) && Object.keys(records).length > 0 && { id: anyOf(records) };
  const importing = () => ['key.import', { entries: Array.from({ length: 12 }, entry), first: 1, prune: chance(0.3) }];

  const whims = [
    importing,
    importing,
    () => ['entry.set', { entry: { ...note(), hex: hexesOf(table.trek.map.frame).at(-1) } }],
    () => ['map.shrink', { left: 0, right: 1, top: 0, bottom: 0 }],
    () => ['entry.set', { entry: entry() }],
    () => ['entry.set', { id: id(), entry: entry() }],
    (at = id()) => ['entry.set', { id: at, entry: entry(), was: table.trek.key[at] }],
    ...['remove', 'reveal', 'reveal', 'clear', 'reset'].map((verb) => () => [`entry.${verb}`, { id: id() }]),
    () => ['entry.remember', { id: id(), happened: words('They came') }],
    () => ['creature.set', { ...sometimes(table.campaign.creatures), creature: creature() }],
    () => ['creature.remove', { id: anyOf(table.campaign.creatures) }],
    () => ['prepared.set', { ...sometimes(table.campaign.prepared), encounter: prepared() }],
    () => ['prepared.key', { id: anyOf(table.campaign.prepared), hex: near(), kind: oneOf(['lair', 'encounter']) }],
    () => ['prepared.remove', { id: anyOf(table.campaign.prepared) }],
  ];

  return withWhims(bot, { share: 0.75, whim: () => oneOf(whims)() });
}
