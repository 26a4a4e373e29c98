import type { Dice } from '@/lib/dice/dice';
import { BANDS, type BandId, type GoodBandId } from '@/lib/terms/bands';
import type { Edition } from '@/lib/terms/characters';
import type { CreatureId } from './creatures';
import { CREATURE_ENTRIES } from './encounters/all';
import type { Entry, FeatureEntry, GoodTurnEntry, HazardEntry } from './entries';
import { FEATURES } from './features/all';
import { fittingEncounters, type Fitted } from './fit';
import { GOOD_TURNS } from './good-turns/all';
import { canBeMet, type Scene } from './habitats';
import { HAZARDS } from './hazards/all';
import { plainCreatureOf, plainEncounter } from './plain/encounter';
import { plainGoodTurn } from './plain/good-turn';
import { DEFAULT_TONES, type ToneMix } from '@/lib/terms/tones';

/** One hostile result in so many is a hazard. */
const HAZARD_DIE = 6;

/** How many draws must pass before an entry can come again. Sixty days under sail bring about 230. */
const REMEMBERED = 300;

/** What every draw is asked. */
export interface Ask extends Scene {
  tones: ToneMix;
  /** The ids of the entries last drawn, oldest first, as `remember` keeps them. */
  recent: readonly string[];
}

export interface EncounterAsk extends Ask {
  band: Exclude<BandId, 'nothing'>;
  edition: Edition;
  /** The party's XP budget for the band. A good band ignores it. */
  budget: number;
  /** Allows a hazard. */
  onTheMove: boolean;
}

export type Drawn =
  | ({ kind: 'creatures' } & Fitted)
  | { kind: 'hazard'; entry: HazardEntry }
  | { kind: 'good-turn'; entry: GoodTurnEntry };

export const remember = (recent: readonly string[], id: string): string[] =>
  [...recent.filter((other) => other !== id), id].slice(-REMEMBERED);

const isGood = (band: EncounterAsk['band']): band is GoodBandId => !BANDS[band].budget;

/** Gives each choice as many chances as its tone has. */
function pickByTone<Choice extends { entry: Pick<Entry, 'tone'> }>(
  choices: readonly Choice[],
  tones: ToneMix,
  dice: Dice,
): Choice | undefined {
  const chances = choices.flatMap((choice) => Array<Choice>(tones[choice.entry.tone]).fill(choice));
  return chances.length > 0 ? chances[dice(chances.length, 'entry') - 1] : undefined;
}

/** Every written entry that suits the place, the hour, the band and the tones, whether or not it is recent. */
export function writtenEncounters(ask: EncounterAsk): Drawn[] {
  const suits = (entry: Entry) => ask.tones[entry.tone] > 0 && canBeMet(entry, ask);
  const { budget } = BANDS[ask.band];
  if (!budget)
    return GOOD_TURNS.filter((entry) => entry.band === ask.band && suits(entry)).map((entry) => ({
      kind: 'good-turn',
      entry,
    }));

  const hazards = ask.onTheMove && !ask.night && ask.band !== 'brutal-ambush' ? HAZARDS : [];
  return [
    ...fittingEncounters(ask, ask.edition, ask.budget).map((fitted): Drawn => ({ kind: 'creatures', ...fitted })),
    ...hazards.filter((entry) => entry.budgets.includes(budget)).map((entry): Drawn => ({ kind: 'hazard', entry })),
  ].filter(({ entry }) => suits(entry));
}

/** A written entry that is not recent, or a plain one when none is left. */
export function drawEncounter(ask: EncounterAsk, dice: Dice): Drawn {
  const { band, tones } = ask;
  const recent = new Set(ask.recent);
  const fresh = writtenEncounters(ask).filter(({ entry }) => !recent.has(entry.id));
  if (isGood(band))
    return pickByTone(fresh, tones, dice) ?? { kind: 'good-turn', entry: plainGoodTurn(ask, band, dice) };

  const hazards = fresh.filter(({ kind }) => kind === 'hazard');
  if (hazards.length > 0 && dice(HAZARD_DIE, 'hazard') === 1) return pickByTone(hazards, tones, dice)!;

  const creatures = fresh.filter((drawn) => drawn.kind === 'creatures');
  const ambush = band === 'brutal-ambush';
  const lurkers = ambush ? creatures.filter(({ entry }) => entry.liesInWait) : [];
  const written = pickByTone(lurkers.length > 0 ? lurkers : creatures, tones, dice);
  return written ?? { kind: 'creatures', ...plainEncounter({ ...ask, ambush }, dice) };
}

/** A hex must have some feature, so the default tones stand in where those asked for leave none. */
function featureTones(ask: Ask): ToneMix {
  const someSuit = FEATURES.some((entry) => ask.tones[entry.tone] > 0 && canBeMet(entry, ask));
  return someSuit ? ask.tones : { ...DEFAULT_TONES, wry: 0 };
}

export function writtenFeatures(ask: Ask): FeatureEntry[] {
  const tones = featureTones(ask);
  return FEATURES.filter((entry) => tones[entry.tone] > 0 && canBeMet(entry, ask));
}

/** A feature that is not recent, or else the one found longest ago. */
export function drawFeature(ask: Ask, dice: Dice): FeatureEntry | undefined {
  const features = writtenFeatures(ask);
  const fresh = features.filter(({ id }) => !ask.recent.includes(id)).map((entry) => ({ entry }));
  return (
    pickByTone(fresh, featureTones(ask), dice)?.entry ??
    features.sort((a, b) => ask.recent.indexOf(a.id) - ask.recent.indexOf(b.id))[0]
  );
}

/** The creatures of a drawn entry, in the order of its foes. */
export function creaturesOf(entryId: string): CreatureId[] {
  const entry = CREATURE_ENTRIES.find(({ id }) => id === entryId);
  return [entry?.leader, entry?.creature ?? plainCreatureOf(entryId)].filter((creature) => creature !== undefined);
}

/** What the GM reads of a feature: whether it must be searched for, and its secret. */
export const featureNotes = ({ hidden, secret }: FeatureEntry): string =>
  `${hidden ? 'Hidden.' : 'In plain sight.'} ${secret}`;
