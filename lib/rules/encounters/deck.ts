import type { Campaign } from '@/lib/campaign/records';
import { foeOf, type CreatureId } from '@/lib/content/creatures';
import { CREATURE_ENTRIES } from '@/lib/content/encounters/all';
import type { CreatureEntry, FeatureEntry, GoodTurnEntry, HazardEntry } from '@/lib/content/entries';
import { FEATURES } from '@/lib/content/features/all';
import { fittingEncounters } from '@/lib/content/fit';
import { GOOD_TURNS } from '@/lib/content/good-turns/all';
import { canBeMet, habitatsOf, type Scene } from '@/lib/content/habitats';
import { HAZARDS } from '@/lib/content/hazards/all';
import { UNNAMED, type Foe, type Meeting } from '@/lib/terms/encounter';
import { isDaylight } from '../clock';
import { pick, roll, settled, type Deck, type Play } from '../play';
import { groundHere } from '../position';
import { BANDS, xpBudget, type BandId, type Budget } from '../tables/bands';
import { present } from '../travellers';
import { writtenMeeting } from './meeting';
import { drawFromOwnTables } from './own-tables';

/** One hostile result in so many is a hazard. */
const HAZARD_DIE = 6;

/** A hazard's damage dice for levels 1–4, 5–10, 11–16 and 17–20. */
const HAZARD_DAMAGE: Record<Budget, readonly string[]> = {
  low: ['1d6', '2d10', '4d10', '7d10'],
  moderate: ['2d6', '3d10', '6d10', '10d10'],
  high: ['3d6', '4d10', '10d10', '14d10'],
};

function sceneOf(campaign: Campaign): Scene {
  const { terrain, way, fording, afloat } = groundHere(campaign);
  const habitats = habitatsOf(terrain, { road: way !== 'trackless', river: fording || afloat });
  return { habitats, night: !isDaylight(campaign) };
}

const levelsOf = (campaign: Campaign) => present(campaign).map(({ sheet }) => sheet.level);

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
  ...writtenMeeting({ ...entry, doing: `${entry.hidden ? 'Hidden.' : 'In plain sight.'} ${entry.secret}` }),
  kind: 'feature',
  entryId: entry.id,
});

const featureEntries = (campaign: Campaign) => FEATURES.filter((entry) => canBeMet(entry, sceneOf(campaign)));

const featuresHere = (campaign: Campaign): Meeting[] => featureEntries(campaign).map(feature);

/** Every built-in entry that suits a band, the party and its hex. */
function meetingsHere(campaign: Campaign, band: BandId): Meeting[] {
  const scene = sceneOf(campaign);
  const { budget } = BANDS[band];
  if (!budget) return GOOD_TURNS.filter((entry) => entry.band === band && canBeMet(entry, scene)).map(goodTurn);

  const levels = levelsOf(campaign);
  const xp = xpBudget(budget, levels);
  const hazards = HAZARDS.filter((entry) => !scene.night && entry.budgets.includes(budget) && canBeMet(entry, scene));
  return [
    ...fittingEncounters(scene, campaign.settings.edition, xp).map(({ entry, foes }) => creatures(entry, foes, xp)),
    ...(band === 'brutal-ambush' ? [] : hazards.map((entry) => hazard(entry, budget, levels))),
  ];
}

export function markMet(campaign: Campaign, { entryId }: Meeting, met: boolean): void {
  if (entryId === null) return;
  campaign.met = [...settled(campaign.met).filter((id) => id !== entryId), ...(met ? [entryId] : [])];
}

/** Nothing repeats until its pool is used up, and never twice running where there is a choice. */
function draw(play: Play, pool: Meeting[], key: string, lurkersFirst = false): Meeting | null {
  const { campaign } = play;
  const met = settled(campaign.met);
  let fresh = pool.filter(({ entryId }) => !met.includes(entryId!));
  if (fresh.length === 0) {
    const inPool = (id: string) => pool.some(({ entryId }) => entryId === id);
    const last = met.findLast(inPool);
    campaign.met = met.filter((id) => !inPool(id));
    fresh = pool.length > 1 ? pool.filter(({ entryId }) => entryId !== last) : pool;
  }
  if (fresh.length === 0) return null;
  const lurkers = lurkersFirst ? fresh.filter(({ stealthy }) => stealthy) : [];
  const meeting = pick(play, lurkers.length > 0 ? lurkers : fresh, `${key}|entry`);
  markMet(campaign, meeting, true);
  return meeting;
}

/** The built-in entries, and the GM's own tables where they are in use. */
export const FULL_DECK: Deck = {
  meeting(play, band, key, onTheMove) {
    const own = drawFromOwnTables(play, [band, 'encounters'], key);
    if (own) return own;
    const all = meetingsHere(play.campaign, band);
    const hazards = all.filter(({ kind }) => kind === 'hazard');
    const hazardous = onTheMove && hazards.length > 0 && roll(play, HAZARD_DIE, `${key}|hazard`) === 1;
    return draw(play, hazardous ? hazards : all.filter(({ kind }) => kind !== 'hazard'), key, band === 'brutal-ambush');
  },

  feature(play, key) {
    const own = drawFromOwnTables(play, ['features'], key);
    if (own) return { meeting: { ...own, kind: 'feature', name: UNNAMED.feature, glyph: 'stone-block' }, clues: [] };
    const meeting = draw(play, featuresHere(play.campaign), key);
    return meeting && { meeting, clues: FEATURES.find(({ id }) => id === meeting.entryId)!.clues };
  },
};

/** What else could stand where an encounter does. One with no band of its own is taken as Moderate. */
export const swapsFor = (campaign: Campaign, { kind, band, entryId }: Meeting): Meeting[] =>
  (kind === 'feature' ? featuresHere(campaign) : meetingsHere(campaign, band ?? 'moderate')).filter(
    (other) => other.entryId !== entryId,
  );

/** A meeting's foes in other numbers, and named to suit them. */
export function withCounts(campaign: Campaign, { entryId, foes }: Meeting, counts: readonly number[]): Foe[] {
  const entry = CREATURE_ENTRIES.find(({ id }) => id === entryId);
  const creatures = [entry?.leader, entry?.creature].filter((creature) => creature !== undefined);
  return foes.map((foe, place) => {
    const count = counts[place] ?? foe.count;
    const creature = creatures[place];
    return { ...foe, count, name: creature ? foeOf(creature, campaign.settings.edition, count).name : foe.name };
  });
}
