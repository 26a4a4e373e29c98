import { current } from 'mutative';
import * as z from 'zod';
import type { Campaign } from '@/lib/campaign/campaign';
import { wholeKeys } from '@/lib/campaign/outlined';
import { creatureFinder } from '@/lib/content/bestiary/figures';
import type { OwnCreature } from '@/lib/content/bestiary/own-creature';
import { foeFrom } from '@/lib/content/creatures';
import { recogniser } from '@/lib/content/rows/recognise';
import { name, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { finderOf } from '@/lib/travel/encounters/prepared';
import type { Prepared } from '@/lib/travel/records/prepared';
import type { Trek } from '@/lib/travel/trek';

/** The creatures of a prepared encounter or a mover, as the GM types them. */
export const typedCreatures = z
  .array(z.strictObject({ name, count: whole(1, LIMITS.creatureCount) }))
  .max(LIMITS.rowCreatures);

/** The same list with each creature under its proper name, or a refusal. */
export function checkedCreatures(trek: Trek, typed: Prepared['creatures']): Prepared['creatures'] {
  const find = finderOf(trek);
  const creatures = typed.map(({ name, count }) => ({
    name: (find(name) ?? refuse('missing', `No creature is called ${name}. Add it to your creatures first.`)).name,
    count,
  }));
  if (new Set(creatures.map(({ name }) => name)).size < creatures.length)
    refuse('not-now', 'One creature is listed twice. List it once, with the whole number.');
  return creatures;
}

const everyMover = ({ movers }: Campaign) => Object.values(movers).flatMap((onMap) => Object.values(onMap));

type Library = Pick<Campaign, 'settings' | 'creatures'>;

/** Tells whether a name, in any of its spellings, is that of this creature. */
function matcherOf({ settings, creatures }: Library, creature: { name: string }) {
  const find = creatureFinder(settings.edition, Object.values(creatures));
  return ({ name }: { name: string }) => find(name)?.name === creature.name;
}

/** A table, a mover or a hex that lists the creature. A row that only has it in its words is read afresh without it. */
export function holderOf(draft: Campaign, creature: OwnCreature): string | undefined {
  const campaign = current(draft);
  const isIt = matcherOf(campaign, creature);
  const table = Object.values(campaign.tables).find(({ rows }) => rows.some((row) => row.creatures?.some(isIt)));
  if (table) return `The table ${table.name}`;
  const mover = everyMover(campaign).find(({ creatures }) => creatures?.some(isIt));
  if (mover) return `The mover “${mover.name}”`;
  const entry = Object.entries(wholeKeys(campaign))
    .flatMap(([map, key]) => Object.entries(key).filter(([id]) => campaign.finds[map]?.[id]?.over === undefined))
    .find(([, { meeting }]) => meeting?.foes.some(isIt))?.[1];
  return entry && `${entry.name}, on the map,`;
}

/** Brings rows, movers and hexes up to date with an edit of a creature. `before` has the creatures as they were. */
export function followCreature(draft: Campaign, before: Library, old: OwnCreature, creature: OwnCreature): void {
  const campaign = current(draft);
  const wasIt = matcherOf(before, old);
  for (const [map, key] of Object.entries(wholeKeys(campaign)))
    for (const [id, { meeting }] of Object.entries(key))
      if (meeting?.foes.some(wasIt))
        wholeKeys(draft)[map]![id]!.meeting!.foes = meeting.foes.map((foe) =>
          wasIt(foe) ? foeFrom(creature, foe.count) : foe,
        );
  if (old.name === creature.name) return;

  for (const { creatures = [] } of everyMover(draft))
    for (const listed of creatures) if (wasIt(listed)) listed.name = creature.name;

  const isIt = matcherOf(campaign, creature);
  const readerOf = ({ settings, creatures }: Library) => recogniser(settings.edition, Object.values(creatures));
  const [readBefore, readNow] = [readerOf(before), readerOf(campaign)];
  for (const [id, { rows }] of Object.entries(campaign.tables))
    for (const [place, row] of rows.entries()) {
      const listed = row.creatures ?? readBefore(row.text);
      if (listed.some(wasIt) && (row.creatures || !readNow(row.text).some(isIt)))
        draft.tables[id]!.rows[place]!.creatures = listed.map((each) =>
          wasIt(each) ? { ...each, name: creature.name } : each,
        );
    }
}
