import { findCreature } from '@/lib/content/bestiary/figures';
import { pluralOf } from '@/lib/content/bestiary/names';
import { foeFrom, type CreatureId } from '@/lib/content/creatures';
import {
  creaturesOf,
  drawEncounter,
  drawFeature,
  featureNotes,
  remember,
  writtenEncounters,
  writtenFeatures,
  type Ask,
  type Drawn,
  type EncounterAsk,
} from '@/lib/content/draw';
import { CREATURE_ENTRIES } from '@/lib/content/encounters/all';
import type { CreatureEntry, FeatureEntry, GoodTurnEntry, HazardEntry } from '@/lib/content/entries';
import { fitFoes } from '@/lib/content/fit';
import { habitatsOf } from '@/lib/content/habitats';
import type { Foe } from '@/lib/content/parts';
import type { Dice } from '@/lib/dice/dice';
import { BANDS, xpBudget, type Budget } from '@/lib/terms/bands';
import { UNNAMED } from '@/lib/terms/encounter';
import { DEFAULT_TONES } from '@/lib/terms/tones';
import { groundHere } from '../movement/position';
import { roll, type Deck, type Play } from '../play';
import type { Meeting } from '../records/meeting';
import { isAfterDark, isDaylight } from '../time/clock';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';
import { writtenMeeting } from './meeting';
import { drawFromOwnTables } from './own-tables';
import { finderOf } from './prepared';

/** A hazard's damage dice for levels 1–4, 5–10, 11–16 and 17–20. */
const HAZARD_DAMAGE: Record<Budget, readonly string[]> = {
  low: ['1d6', '2d10', '4d10', '7d10'],
  moderate: ['2d6', '3d10', '6d10', '10d10'],
  high: ['3d6', '4d10', '10d10', '14d10'],
};

const levelsOf = (trek: Trek) => present(trek).map(({ sheet }) => sheet.level);

function creatures(entry: CreatureEntry<CreatureId>, foes: Foe[], budget: number): Meeting {
  const stealthy = entry.liesInWait;
  return { ...writtenMeeting(entry), kind: 'creatures', entryId: entry.id, foes, budget, stealthy };
}

function hazard(entry: HazardEntry, budget: Budget, levels: number[]): Meeting {
  const level = levels.reduce((sum, own) => sum + own, 0) / levels.length;
  const damage = HAZARD_DAMAGE[budget][[5, 11, 17].filter((tier) => level >= tier).length]!;
  const check = { ...entry.check, cost: entry.check.cost.replaceAll('{damage}', damage) };
  return { ...writtenMeeting(entry), kind: 'hazard', entryId: entry.id, hazard: check, stealthy: entry.liesInWait };
}

const goodTurn = (entry: GoodTurnEntry): Meeting => ({
  ...writtenMeeting(entry),
  kind: 'good-turn',
  entryId: entry.id,
  boons: [...entry.boons],
});

const feature = (entry: FeatureEntry): Meeting => ({
  ...writtenMeeting({ ...entry, doing: featureNotes(entry) }),
  kind: 'feature',
  entryId: entry.id,
});

function askOf(trek: Trek): Ask {
  const { terrain, way, fording, afloat } = groundHere(trek);
  const habitats = habitatsOf(terrain, { road: way !== 'trackless', river: fording || afloat });
  const { tones = DEFAULT_TONES } = trek.settings;
  return { habitats, night: !isDaylight(trek) || isAfterDark(trek), tones, recent: trek.met };
}

function encounterAskOf(trek: Trek, band: EncounterAsk['band'], onTheMove: boolean): EncounterAsk {
  const { budget } = BANDS[band];
  const xp = budget ? xpBudget(budget, levelsOf(trek)) : 0;
  return { ...askOf(trek), band, edition: trek.settings.edition, budget: xp, onTheMove };
}

function meetingFrom(trek: Trek, { band, budget }: EncounterAsk, drawn: Drawn): Meeting {
  if (drawn.kind === 'creatures') return creatures(drawn.entry, drawn.foes, budget);
  return drawn.kind === 'hazard' ? hazard(drawn.entry, BANDS[band].budget!, levelsOf(trek)) : goodTurn(drawn.entry);
}

const diceUnder =
  (play: Play, key: string): Dice =>
  (sides, name) =>
    roll(play, sides, `${key}|${name}`);

export function markMet(trek: Trek, { entryId }: Meeting, met: boolean): void {
  if (entryId === null) return;
  const recent = trek.met;
  trek.met = met ? remember(recent, entryId) : recent.filter((id) => id !== entryId);
}

/** The built-in entries, and the GM's own tables where they are in use. */
export const FULL_DECK: Deck = {
  meeting(play, band, key, onTheMove) {
    const own = drawFromOwnTables(play, [band, 'direct', 'encounters'], key);
    if (own) return own;
    const ask = encounterAskOf(play.trek, band, onTheMove);
    const meeting = meetingFrom(play.trek, ask, drawEncounter(ask, diceUnder(play, key)));
    markMet(play.trek, meeting, true);
    return meeting;
  },

  direct: (play, key) => drawFromOwnTables(play, ['direct'], key),
  fromTable: (play, key) => drawFromOwnTables(play, ['direct', 'encounters'], key),

  feature(play, key) {
    const own = drawFromOwnTables(play, ['features'], key);
    if (own?.prepared) return { meeting: { ...own, kind: 'feature' }, clues: own.clue ? [own.clue] : [] };
    if (own) return { meeting: { ...own, kind: 'feature', name: UNNAMED.feature, glyph: 'stone-block' }, clues: [] };
    const entry = drawFeature(askOf(play.trek), diceUnder(play, key));
    if (!entry) return null;
    const meeting = feature(entry);
    markMet(play.trek, meeting, true);
    return { meeting, clues: entry.clues };
  },
};

/** What else could stand where an encounter does. One with no band of its own is taken as Moderate. */
export function swapsFor(trek: Trek, { kind, band, entryId }: Meeting): Meeting[] {
  const ask = encounterAskOf(trek, band && band !== 'nothing' ? band : 'moderate', true);
  const meetings =
    kind === 'feature'
      ? writtenFeatures(ask).map(feature)
      : writtenEncounters(ask).map((drawn) => meetingFrom(trek, ask, drawn));
  return meetings.filter((other) => other.entryId !== entryId);
}

const MOST_FOUND = 12;

/** The built-in meetings with creatures that match every word, in numbers for a Moderate fight. */
export function builtInMeetings(trek: Trek, search: string): Meeting[] {
  const words = search.toLowerCase().split(/\s+/);
  const budget = xpBudget('moderate', levelsOf(trek));
  return CREATURE_ENTRIES.filter(({ name, creature, leader = '', habitats }) => {
    const about = [name, creature, pluralOf(creature), leader, ...habitats].join(' ').toLowerCase();
    return words.every((word) => about.includes(word));
  })
    .slice(0, MOST_FOUND)
    .map((entry) => creatures(entry, fitFoes(entry, trek.settings.edition, budget), budget));
}

/** A meeting's foes in other numbers, and named to suit them. */
export function withCounts(trek: Trek, { entryId, foes }: Meeting, counts: readonly number[]): Foe[] {
  const creatures = entryId === null ? [] : creaturesOf(entryId);
  return foes.map((foe, place) => {
    const count = counts[place] ?? foe.count;
    const creature = creatures[place];
    const figures = creature ? findCreature(creature, trek.settings.edition) : finderOf(trek)(foe.name);
    return { ...foe, count, name: figures ? foeFrom(figures, count).name : foe.name };
  });
}
