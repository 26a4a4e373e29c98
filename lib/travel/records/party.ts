import * as z from 'zod';
import { Spot } from '@/lib/atlas/records';
import type { Hex } from '@/lib/hex/hex';
import { between, keysOf } from '@/lib/input/fields';
import { stored } from '@/lib/input/stored';
import { Modifier } from '@/lib/ruleset/schema/basics';
import { MODES } from '@/lib/terms/day';
import { CONDITION_IDS, WEATHER_IDS } from '@/lib/terms/weather';
import { believedHex, trueHex, type TrueHex } from './hexes';
import { Meeting, Postponed } from './meeting';
import { Proposal } from './proposal';
import { firstStores, Rations, Stores } from './stores';
import { Sighting } from './time';
import { Vessel } from './vessel';

/** Something that a drifting party saw or did at `hex`, and drew on its map at `believed`. `trail` is levels cut there. */
const Sketch = z.object({ believed: believedHex, hex: trueHex, known: stored.count, trail: stored.count });

const Drift = z.object({
  kind: z.literal('adrift'),
  /** The true hex less the believed one. */
  offset: stored.figure,
  /** Where it believes it has stepped, in place of as many of its last true footsteps. */
  footsteps: z.array(believedHex),
  sketches: z.array(Sketch),
});
export type Drift = z.infer<typeof Drift>;

/** The party knows where it is, or knows that it is lost, or has drifted and does not know it. */
const Course = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('sure') }),
  /** The `days` spent lost add to the Navigator's roll. If `today` is one of them, it makes no more miles today. */
  z.object({ kind: z.literal('lost'), days: stored.count, today: stored.flag }),
  Drift,
]);

/** A hex, the neighbour that it was entered from (null if the party was put there), and the miles made in it. */
const positionIn = <Kind extends Hex>(hex: z.ZodType<Kind>) =>
  z.object({ hex, from: hex.nullable(), miles: stored.figure });
export type Position<Kind extends Hex = TrueHex> = z.infer<ReturnType<typeof positionIn<Kind>>>;

/** What takes the place of a rule that is taken away, if anything does. A supply that goes to the purse is sold. */
export const Heir = z.object({
  kind: z.enum(['terrain', 'role', 'pace', 'supply']),
  from: stored.id,
  to: stored.id.nullable(),
});
export type Heir = z.infer<typeof Heir>;

export const Party = z.object({
  /** These wait for the dawn at which new rules take effect. */
  heirs: z.array(Heir).optional(),
  /** The id of the map that it is on. */
  map: stored.id,
  position: positionIn(trueHex),
  course: Course,
  /** What it will meet part-way across the hex that it is in. */
  ahead: z
    .object({
      /** What keys its dice. */
      key: stored.words,
      /** What the d100 brought, or null for the encounter that the GM has keyed to the hex. */
      meeting: Meeting.nullable(),
      /** How far across it is, from 0 to 1. */
      share: between(0, 1),
      /** When it finds a party that is lost or exploring here today, in hours since setting out. */
      hour: stored.hours.nullable(),
    })
    .nullable(),
  /** Hours of a wrong turn that are still to be walked. */
  delay: stored.hours,
  /** Miles of a shortcut that are still to be gained. */
  shortcut: stored.figure,
  /** The hexes still to enter. */
  route: z.array(believedHex),
  /** Where the route goes on from the entrance at its end: the last hex on each further map. Left out if it does not. */
  onward: z.array(Spot).optional(),
  /** The party drew the route on its own map, so it may be shown whole. */
  routeShared: stored.flag,
  /** They lapse when the party enters another hex. */
  proposals: z.array(Proposal),
  /** The last hexes entered, oldest first. */
  footsteps: z.array(trueHex),
  mode: keysOf(MODES),
  pace: stored.id,
  /** Ticked by the GM, on top of the weather's. */
  conditions: z.array(z.enum(CONDITION_IDS)),
  speedFactor: between(0.01, 100),
  /** The GM's choices; null leaves it to the rules. An empty list takes nobody from their role to explore. */
  explorers: z.union([z.tuple([stored.id, stored.id]), z.tuple([])]).nullable(),
  watch: stored.id.nullable(),
  /** By period: who stands that watch, in place of the one who has the whole night. */
  watches: z.record(stored.id, stored.id),
  nextWeather: z.enum(WEATHER_IDS).nullable(),
  rations: Rations,
  /** The rations that were halved to meet a shortfall. Each is full again as soon as there is enough. */
  shortages: z.array(z.enum(['food', 'water'])),
  stores: Stores,
  /** Left out while it has none. */
  vessels: z.array(Vessel).optional(),
  /** What duties have earned for the next check that each fits. `from` is the role that earned it. */
  boosts: z.array(Modifier.extend({ name: stored.words, from: stored.id.nullable() })),
  /** A Scout's look at a hex from camp, which holds there on `day`. */
  scouted: z.object({ hex: trueHex, day: stored.count, traveller: stored.id, total: stored.figure }).nullable(),
  /** By mover. Left out until it has come upon one. */
  sightings: z.record(stored.id, Sighting).optional(),
  postponed: Postponed.nullable(),
  lastReveal: z.object({ day: stored.count, name: stored.words, glyph: stored.glyph }).nullable(),
});
export type Party = z.infer<typeof Party>;

export const newParty = (map: string, position: Position): Party => ({
  map,
  position,
  course: { kind: 'sure' },
  ahead: null,
  delay: 0,
  shortcut: 0,
  route: [],
  routeShared: false,
  proposals: [],
  footsteps: [position.hex],
  mode: 'pass',
  pace: 'normal',
  conditions: [],
  speedFactor: 1,
  explorers: null,
  watch: null,
  watches: {},
  nextWeather: null,
  rations: { food: 1, water: 1 },
  shortages: [],
  stores: firstStores(),
  boosts: [],
  scouted: null,
  postponed: null,
  lastReveal: null,
});
