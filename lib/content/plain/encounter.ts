import type { Dice } from '@/lib/dice/dice';
import type { Edition } from '@/lib/terms/characters';
import { CREATURE_IDS, type CreatureId } from '../creatures';
import { bestFits, type Fitted } from '../fit';
import { canBeMet, type Scene } from '../habitats';
import { chooser, PLAIN } from './least-used';
import { ROSTER } from './roster';
import { CREATURE_TYPES } from './types';
import { inTitleCase, withArticle } from './words';

interface PlainAsk extends Scene {
  edition: Edition;
  budget: number;
  ambush: boolean;
  recent: readonly string[];
}

/** A creature that fits the habitat and the budget, with what it is doing and what it wants. There is always one. */
export function plainEncounter(ask: PlainAsk, dice: Dice): Fitted {
  const local = ROSTER.filter((listing) => canBeMet(listing, ask));
  const { choose, id } = chooser(ask.recent, dice);
  const { entry: listing, foes } = choose(bestFits(local, ask.edition, ask.budget), ({ entry }) => entry.creature);

  const { glyph, signs, sightings, doings, ambushes, wants } = CREATURE_TYPES[listing.type];
  const all = [...doings, ...ambushes];
  const doing = choose(ask.ambush ? ambushes : all, (row) => all.indexOf(row));
  const want = choose(wants, (row) => wants.indexOf(row));
  const { name, count } = foes[0]!;
  const entry: Fitted['entry'] = {
    id: id(),
    name: inTitleCase(name),
    glyph,
    tone: 'plain',
    habitats: listing.habitats,
    when: listing.when,
    creature: listing.creature,
    fewest: listing.fewest,
    most: listing.most,
    liesInWait: ambushes.includes(doing),
    sign: signs[dice(signs.length, 'plain|sign') - 1]!,
    sighting: sightings[dice(sightings.length, 'plain|sighting') - 1]!,
    readAloud: `You see ${count === 1 ? withArticle(name) : name}, ${doing.seen}.`,
    clue: doing.clue,
    doing: doing.doing,
    ...want,
  };
  return { entry, foes };
}

/** The creature of a plain entry, which is the first step of its id. */
export function plainCreatureOf(entryId: string): CreatureId | undefined {
  const [creature = ''] = entryId.startsWith(PLAIN) ? entryId.slice(PLAIN.length).split('/') : [];
  return CREATURE_IDS.find((id) => id === creature);
}
