import { current } from 'mutative';
import * as z from 'zod';
import type { Campaign } from '@/lib/campaign/campaign';
import { wholeKeys } from '@/lib/campaign/outlined';
import { creatureFinder } from '@/lib/content/bestiary/figures';
import { diceRange } from '@/lib/dice/notation';
import { tableLink } from '@/lib/dice/table-links';
import { inFrame } from '@/lib/hex/layout';
import { glyph, hex, id, keysOf, label, line, name, nothing, text, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { CHALLENGES, FIGURE_BOUNDS, MOVE_KINDS, OWN_FACTS } from '@/lib/terms/own-creature';
import { clipped } from '@/lib/text/clipped';
import { entryOf, leaveInHex } from '@/lib/travel/encounters/consequences';
import { meetingOf } from '@/lib/travel/encounters/meeting';
import { finderOf, preparedFrom, preparedMeeting } from '@/lib/travel/encounters/prepared';
import { encounterOf } from '@/lib/travel/play';
import { Prepared } from '@/lib/travel/records/prepared';
import { checkedCreatures, followCreature, holderOf, typedCreatures } from '../creature-uses';
import { command, limit, PREPARATION } from '../handler';
import { followRename, isNameTaken } from '../row-links';

const typedPrepared = z.strictObject({
  ...{ name, glyph, clue: text, sign: text, sighting: text, readAloud: text, doing: text, wants: text },
  wayThrough: text,
  mood: Prepared.shape.mood,
  creatures: typedCreatures,
  stealthy: z.boolean(),
  picture: id.nullable(),
});

const figure = (of: keyof typeof FIGURE_BOUNDS) => whole(FIGURE_BOUNDS[of][0], FIGURE_BOUNDS[of][1]);

const typedCreature = z.strictObject({
  name: name.regex(/[\p{L}\p{N}]/u, 'needs a letter or a figure'),
  size: label,
  type: label,
  challenge: z.enum(CHALLENGES),
  ac: figure('ac'),
  hp: figure('hp'),
  hitDice: label,
  abilities: z.array(figure('score')).length(6),
  initiative: figure('initiative'),
  stealth: figure('stealth'),
  passivePerception: figure('passivePerception'),
  facts: z.partialRecord(keysOf(OWN_FACTS), line),
  moves: z.array(z.strictObject({ kind: z.enum(MOVE_KINDS), name, text })).max(LIMITS.creatureMoves),
});

export const preparedOf = ({ prepared }: Pick<Campaign, 'prepared'>, id: string): Prepared =>
  prepared[id] ?? refuse('missing', 'That prepared encounter has been removed.');

function keep(campaign: Campaign, id: string, prepared: Prepared): void {
  campaign.prepared[id] = prepared;
  limit(Object.keys(campaign.prepared).length, LIMITS.prepared, 'prepared encounters');
}

/** A hex holds its own copy, which follows each edit of these encounters and outlasts their removal. */
function refreshHexes(draft: Campaign, ids: readonly string[]): void {
  const campaign = current(draft);
  for (const [map, key] of Object.entries(wholeKeys(campaign)))
    for (const [id, { hex, kind, found, range, chance, meeting }] of Object.entries(key))
      if (kind && meeting?.prepared && ids.includes(meeting.prepared))
        draft.key[map]![id] = {
          ...entryOf(hex, kind, preparedMeeting(campaign, meeting.prepared)),
          found,
          range,
          chance,
        };
}

const usersOf = ({ prepared }: Campaign, creature: string): string[] =>
  Object.keys(prepared).filter((id) => prepared[id]!.creatures.some(({ name }) => name === creature));

export const PREPARED = {
  /** With no id, adds one. */
  'prepared.set': command({
    ...PREPARATION,
    fields: z.strictObject({ id: id.optional(), encounter: typedPrepared }),
    step: 'Prepare an encounter',
    edit({ campaign, trek, newId }, { id, encounter }) {
      const old = id === undefined ? undefined : preparedOf(trek, id);
      if (old?.name !== encounter.name && isNameTaken(campaign, encounter.name, id))
        refuse('not-now', `A table or a prepared encounter is already called ${encounter.name}.`);
      const creatures = checkedCreatures(trek, encounter.creatures);
      keep(campaign, id ?? newId(), { hazard: old?.hazard ?? null, boons: old?.boons ?? [], ...encounter, creatures });
      if (!old || !id) return;
      if (old.name !== encounter.name) followRename(campaign, old.name, encounter.name);
      refreshHexes(campaign, [id]);
    },
  }),
  /** Keeps the encounter that is on the card. */
  'prepared.copy': command({
    ...PREPARATION,
    fields: nothing,
    step: 'Keep a copy of the encounter',
    edit({ campaign, trek, newId }) {
      const card = encounterOf(trek) ?? refuse('stale', 'That encounter is over.');
      const copy = preparedFrom(trek, meetingOf(card));
      for (let number = 2; isNameTaken(campaign, copy.name); number++)
        copy.name = `${clipped(card.name, LIMITS.nameLength - 4)} ${number}`;
      keep(campaign, newId(), copy);
    },
  }),
  'prepared.remove': command({
    ...PREPARATION,
    fields: z.strictObject({ id }),
    step: 'Remove a prepared encounter',
    edit: ({ campaign }, { id }) => delete campaign.prepared[id],
  }),
  'prepared.key': command({
    ...PREPARATION,
    fields: z.strictObject({ id, hex, kind: z.enum(['encounter', 'lair']) }),
    step: 'Key an encounter to a hex',
    play({ trek }, { id, hex, kind }) {
      preparedOf(trek, id);
      if (!inFrame(trek.map.frame, hex)) refuse('not-now', 'That hex is off the map.');
      leaveInHex(trek, hex, kind, preparedMeeting(trek, id));
    },
  }),
  /** Gives it a row at the end of a table, whose die grows by one side. */
  'prepared.list': command({
    ...PREPARATION,
    fields: z.strictObject({ id, table: id }),
    step: 'Put an encounter in a table',
    edit({ campaign }, fields) {
      const text = tableLink(preparedOf(campaign, fields.id).name);
      const table = campaign.tables[fields.table] ?? refuse('missing', 'That table has been removed.');
      const last = Number(/^1?d(\d+)$/.exec(table.dice)?.[1]) + 1;
      const dice = `1d${last}`;
      if (!diceRange(dice) || table.rows.some(({ to }) => to >= last))
        refuse('not-now', `${table.dice} has no room for another row. Edit the table, and write ${text} in a row.`);
      limit(table.rows.length + 1, LIMITS.tableRows, 'rows in a table');
      table.rows.push({ from: last, to: last, text });
      table.dice = dice;
    },
  }),
  /** With no id, adds one. */
  'creature.set': command({
    ...PREPARATION,
    fields: z.strictObject({ id: id.optional(), creature: typedCreature }),
    step: 'Write a creature',
    edit({ campaign, trek, newId }, { id, creature }) {
      const old = id && (trek.creatures[id] ?? refuse('missing', 'That creature has been removed.'));
      const namesake = finderOf(trek)(creature.name);
      if (Object.values(trek.creatures).some((other) => other === namesake && other !== old))
        refuse('not-now', `You already have a creature called ${namesake!.name}.`);
      const before = current(campaign);
      campaign.creatures[id ?? newId()] = creature;
      limit(Object.keys(campaign.creatures).length, LIMITS.creatures, 'creatures of your own');
      // It also takes the place of any creature of the bestiary that has its name.
      const names = [old && old.name, namesake?.name].filter((each) => each !== undefined);
      const users = names.flatMap((each) => usersOf(campaign, each));
      for (const user of users)
        for (const listed of campaign.prepared[user]!.creatures)
          if (names.includes(listed.name)) listed.name = creature.name;
      if (old) followCreature(campaign, before, old, creature);
      refreshHexes(campaign, users);
    },
  }),
  'creature.remove': command({
    ...PREPARATION,
    fields: z.strictObject({ id }),
    step: 'Remove a creature',
    edit({ campaign }, { id }) {
      const creature = campaign.creatures[id];
      if (!creature) return;
      const [user] = usersOf(campaign, creature.name);
      // Rows and hexes fall back on a creature of the bestiary that has the same name.
      const hasStandIn = creatureFinder(campaign.settings.edition)(creature.name);
      const holder = user ? campaign.prepared[user]!.name : !hasStandIn && holderOf(campaign, creature);
      if (holder) refuse('not-now', `${holder} has this creature in it. Take it out there first.`);
      delete campaign.creatures[id];
    },
  }),
};
