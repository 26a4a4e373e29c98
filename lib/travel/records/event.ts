import * as z from 'zod';
import { Boon } from '@/lib/content/parts';
import { keysOf } from '@/lib/input/fields';
import { stored } from '@/lib/input/stored';
import { BAND_IDS } from '@/lib/terms/bands';
import { ABILITY_IDS } from '@/lib/terms/characters';
import { GOODS_IDS } from '@/lib/terms/crafts';
import { ENDINGS } from '@/lib/terms/encounter';
import { CONTACTS } from '@/lib/terms/movers';
import { SPELL_IDS } from '@/lib/terms/supplies';
import { TOPICS } from '@/lib/terms/topics';
import { WEATHER_IDS } from '@/lib/terms/weather';
import { Call, Initiative } from './call';
import { Meeting, Occasion } from './meeting';
import { Rate } from './rate';
import { Tried } from './roll';

// An event says what happened, and holds no sentence. The narrator words it for the table and for the GM. Names are
// copied into it, so that the journal still reads truly after someone is renamed or has left.

/** Where the party believes it is. A page that an earlier release wrote has it already in `words`. */
export const Whereabouts = z.object({
  kind: z.enum(['settlement', 'feature', 'region', 'land', 'words']),
  name: stored.words,
});
export type Whereabouts = z.infer<typeof Whereabouts>;

const who = z.object({ id: stored.id, name: stored.words });
export type Who = z.infer<typeof who>;

/** How an encounter began, for those who are named. */
export const Verdict = z.object({
  kind: z.enum([
    'none',
    'seen-first',
    'met-alone',
    'alarm',
    'no-warning',
    'in-plain-sight',
    'ambush',
    'mutual',
    'all-surprised',
    'surprised',
  ]),
  names: z.array(stored.words),
});
export type Verdict = z.infer<typeof Verdict>;

const Clue = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['words', 'lair-near']), words: stored.words }),
  z.object({ kind: z.literal('dweller'), name: stored.words.nullable() }),
  z.object({ kind: z.literal('no-sign') }),
]);
export type Clue = z.infer<typeof Clue>;

/** What showed a drifting party its mistake. */
const Correction = z.enum([
  'settlement',
  'road',
  'familiar',
  'mismatch',
  'barred',
  'landfall',
  'survey',
  'bearings',
  'gm',
  'navigator',
  'mapper',
]);
export type Correction = z.infer<typeof Correction>;

/** What brought exhaustion. A role or a supply is given by name. */
const Strain = z.union([z.enum(['hunger', 'thirst', 'armour', 'forced-march']), z.object({ name: stored.words })]);
export type Strain = z.infer<typeof Strain>;

const { flag, figure, words } = stored;
const where = Whereabouts;
/** Null where the duty has no roll or no DC. */
const tried = Tried.nullable();
const save = Tried.extend({ ability: z.enum(ABILITY_IDS) }).nullable();
export type SaveMade = NonNullable<z.infer<typeof save>>;
/** With no Navigator there is neither `who` nor `tried`. If it is `blind`, the table is not told how the check went. */
const navigation = { who: who.nullable(), tried, blind: flag };

const event = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), hours: stored.hours, ...fields });

export const TravelEvent = z.discriminatedUnion('type', [
  event('day.began', { weather: z.enum(WEATHER_IDS), rate: Rate.nullable() }),
  event('hex.entered', { where }),
  /** `by` names the entrance, unless the GM put the party there. */
  event('map.entered', { map: words, by: words.nullable() }),
  event('entry.found', { name: words, afar: stored.flag }),
  /** `last` is the day of the visit before, if there was one. */
  event('entry.visited', { name: words, last: stored.count.nullable() }),
  event('lair.passed', { name: words }),
  event('party.regrouped', { how: z.enum(['left', 'joined', 'set-out', 'came-home']), who: z.array(who), where }),
  /** `after` is how far the party had come that day, which parts this journey from the next. */
  event('party.arrived', { where, after: z.object({ miles: figure, hexes: stored.count }).optional() }),
  event('party.turned-back', {}),
  event('party.barred', {}),
  event('party.halted', { slowest: Rate.shape.slowest }),
  event('time.spent', { length: figure }),
  event('days.passed', { days: stored.count, where }),
  event('clock.due', { name: words, words, secret: flag }),
  event('mover.noticed', { mover: stored.id, name: words, words, how: z.enum(CONTACTS), away: stored.count }),
  event('role.changed', { who, role: words.nullable() }),
  /** `aboard` names the vessel on which the party spends the night, lying still or under way. */
  event('camp.made', {
    where,
    miles: figure,
    allDay: flag,
    aboard: z.object({ vessel: words, underWay: flag }).optional(),
  }),
  event('vessel.handled', { vessel: words, how: z.enum(['boarded', 'left', 'lifted', 'launched']), where }),

  event('course.held', navigation),
  event('course.missed', { ...navigation, hoursLost: figure }),
  event('party.lost', { ...navigation, where, again: flag }),
  event('way.found', navigation),
  event('party.drifted', { tried, side: z.enum(['left', 'right']) }),
  event('drift.corrected', { by: Correction, who: who.nullable(), miles: figure, really: where.nullable() }),
  event('bearings.taken', { who, tried, blind: flag, passed: flag }),

  event('hex.surveyed', { explorers: z.array(who), where }),
  event('hex.explored', { days: figure, leastXp: figure, mostXp: figure, silver: figure }),
  /** `hexes` is null if the check failed. */
  event('hex.mapped', { who, tried, hexes: figure.nullable() }),
  event('hex.scouted', { who }),
  event('trail.cut', { cutters: z.array(who).min(1) }),
  event('hazard.cleared', { who, tried, name: words }),
  event('clue.found', { who, tried, clue: Clue }),

  event('check.made', { period: words, dice: words, total: figure, result: z.enum(['meeting', 'tracks', 'nothing']) }),
  event('d100.rolled', { face: figure, typed: flag, band: z.enum(BAND_IDS), occasion: Occasion }),
  event('tracks.found', { name: words, clue: words }),
  event('encounter.met', {
    ...Meeting.pick({ kind: true, name: true, band: true, doing: true }).shape,
    foes: z.array(z.object({ name: words, count: stored.count })),
    atNight: flag,
    verdict: Verdict,
    /** The furthest that the table was shown, with the words that it was given. Null if it saw nothing. */
    shown: z.object({ stage: z.enum(['sign', 'sighting', 'name']), words }).nullable(),
    ending: keysOf(ENDINGS),
    xp: figure,
    /** The table never knew that it happened. */
    unnoticed: flag,
  }),
  event('encounter.dropped', { name: words, putOff: flag }),

  event('roll.called', {
    ...Call.pick({ wanted: true, dc: true, group: true, blind: true }).shape,
    totals: z.array(z.object({ who, total: figure })),
  }),
  event('initiative.rolled', { blind: flag, order: z.array(Initiative) }),

  event('gifts.gained', { boons: z.array(Boon) }),
  event('supplies.bought', { wares: z.array(z.object({ name: words, unit: words, amount: figure })), silver: figure }),
  event('map.sold', { silver: figure }),
  event('spell.cast', { spell: z.enum(SPELL_IDS), who: who.nullable() }),
  /** `found` is null if the check failed. Its `water` is gallons, or enough for `everyone`. */
  event('food.foraged', {
    who,
    tried,
    found: z.object({ pounds: figure, herbs: figure, water: z.union([figure, z.literal('everyone')]) }).nullable(),
  }),
  event('goods.gathered', {
    who,
    tried,
    found: z.object({ goods: z.enum([...GOODS_IDS, 'brew']), amount: figure }).nullable(),
  }),
  event('food.improved', { who, tried, pounds: figure.nullable() }),
  event('duty.done', { who, tried, role: words, passed: flag }),
  /** A loss is a negative `amount`. `from` is the supply that brought it about, if nobody did. */
  event('supply.changed', { who: who.nullable(), from: words.nullable(), name: words, unit: words, amount: figure }),
  event('supply.ran-short', { supply: stored.id, name: words, without: z.array(who), everyone: flag }),
  event('hours.changed', { who, gained: figure }),
  event('country.seen', { who }),
  event('gm.asked', { who, words }),

  event('water.refilled', {}),
  event('river.drunk', {}),
  event('food.ran-short', { share: figure }),
  event('water.ran-short', { share: figure }),
  event('animals.went-short', {}),
  event('exhaustion.gained', { who, levels: figure, cause: Strain, save }),
  event('exhaustion.rested', { who }),
  event('exhaustion.lifted', { who, levels: figure }),
  event('affliction.caught', { who, name: words, save }),
  event('affliction.ended', { who, name: words, save }),
  event('traveller.died', { who }),

  /** Sentences that an earlier release wrote, which stay as they are. */
  event('words.written', {
    topic: keysOf(TOPICS),
    told: words.optional(),
    secret: words.optional(),
    about: stored.id.optional(),
    /** The name that `told` starts with, where the rest of it would serve for several travellers. */
    name: words.optional(),
    confided: flag.optional(),
  }),
]);
export type TravelEvent = z.infer<typeof TravelEvent>;
export type EventOf<Type extends TravelEvent['type']> = Extract<TravelEvent, { type: Type }>;
