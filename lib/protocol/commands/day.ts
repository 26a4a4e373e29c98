import { z } from 'zod';
import { SKILL_IDS } from '@/lib/rules/tables/characters';
import { PACE_IDS } from '@/lib/rules/tables/expedition';
import { CRAFT_IDS, ROLE_IDS } from '@/lib/rules/tables/roles';
import { HOURS_A_DAY, MODES, MOST_EXTRA_HOURS } from '@/lib/rules/tables/rulesets';
import { CONDITION_IDS, WEATHER_IDS } from '@/lib/rules/tables/weather';
import { LIMITS } from '@/lib/terms/limits';
import { between, hex, id, keysOf, nothing, someOf, traveller, turn, whole } from './fields';

export const face = (sides: number) => whole(1, sides, `a d${sides} shows a whole number from 1 to ${sides}`);
export const hours = between(0, HOURS_A_DAY + MOST_EXTRA_HOURS);

const role = z.enum(ROLE_IDS).nullable();
/** Hexes to pass through in turn; the quickest way is found between each. */
const via = z.array(hex).max(LIMITS.routeHexes);

const step = whole(0, 1e9);

const forEach = <Entry extends z.ZodType>(entry: Entry) => z.array(entry).max(LIMITS.travellers);

/** Another pace, other roles and other mounts. */
export const whatIf = z
  .strictObject({
    pace: z.enum(PACE_IDS),
    roles: forEach(z.strictObject({ traveller, role })),
    mounts: forEach(z.strictObject({ traveller, mount: id.nullable() })),
  })
  .partial();

export const DAY_COMMANDS = {
  /** The GM may give a role whose requirements are not met, and takes a single role from whoever holds it. */
  'role.claim': z.strictObject({
    traveller,
    role,
    skill: z.enum(SKILL_IDS).optional(),
    craft: z.enum(CRAFT_IDS).optional(),
  }),
  'roles.assign': z.strictObject({ roles: forEach(z.strictObject({ traveller, role })) }),
  /** With neither `faces` nor `total` the server rolls. The GM's typed roll replaces one already made. */
  'check.roll': z.strictObject({
    traveller,
    turn,
    faces: z.array(face(20)).min(1).max(2).optional(),
    total: whole(-20, 60).optional(),
    yields: z.partialRecord(z.enum(['food', 'water', 'goods']), z.array(face(6)).max(3)).optional(),
  }),
  'check.roll-rest': z.strictObject({ turn }),
  /** Unlocks the role. The die falls as before unless `reroll` is set. */
  'check.reopen': z.strictObject({ traveller, reroll: z.boolean().optional() }),
  /** Changes the faces or the total of one of today's real dice. With null, the campaign's own dice are used again. */
  'check.correct-dice': z.strictObject({
    turn,
    subject: z.string().max(100),
    shows: z.array(whole(-20, 100)).min(1).max(2).nullable(),
  }),

  'day.plan': z
    .strictObject({
      mode: keysOf(MODES),
      pace: z.enum(PACE_IDS),
      extraHours: whole(0, MOST_EXTRA_HOURS),
      conditions: someOf(CONDITION_IDS),
      speedFactor: between(0.01, 100),
      explorers: z.tuple([traveller, traveller]).nullable(),
      watch: traveller.nullable(),
    })
    .partial(),
  'weather.set': z.strictObject({ weather: z.enum(WEATHER_IDS), when: z.enum(['today', 'tomorrow']) }),
  /**
   * Rolls for whoever has not, and plays on to the next stop or dawn. It also answers a stop with "go on": the
   * Navigator's check and the d100 roll by themselves, a shortfall is suffered, and a party with no route camps.
   * `until` stops the clock so many hours after setting out.
   */
  'day.resolve': z.strictObject({ turn, until: hours.optional() }),
  /** Resolves day after day until something stops one. */
  'day.travel': z.strictObject({ turn }),
  'day.camp': z.strictObject({ turn }),
  'day.spend': z.strictObject({ turn, hours }),
  /** The GM's say-so at a shortfall: everyone is fed and watered today. */
  'supper.waive': z.strictObject({ turn }),
  'death.rule': z.strictObject({ turn, dies: z.boolean() }),

  /** An empty `via` clears the route. */
  'route.set': z.strictObject({ via, extend: z.boolean().optional() }),
  /** Sets out on a route just as it was forecast: passing through, and with the changes that were supposed. */
  'route.take': z.strictObject({ via, whatIf }),
  'route.propose': z.strictObject({ traveller, via }),
  'route.accept': nothing,
  'route.decline': nothing,
  /** Puts the party in a hex with its bearings, and with the hex crossed unless `miles` says how many are made. */
  'party.move': z.strictObject({ hex, miles: between(0, 1000).optional() }),
  /** Ends being lost or adrift, or makes the party lost. */
  'party.orient': z.strictObject({ lost: z.boolean() }),

  /**
   * A whole day goes back to the dawn of the day that is under way, or else of the last one resolved. `step` is the
   * number that the GM's view gave for it, so that nothing else is undone if play has moved on.
   */
  'history.undo': z.strictObject({ whole: z.enum(['step', 'day']), step }),
  'history.redo': z.strictObject({ step }),
};
