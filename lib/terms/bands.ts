export const BAND_IDS = [
  'brutal-ambush',
  'difficult',
  'moderate',
  'easy',
  'nothing',
  'slightly-positive',
  'positive',
  'very-positive',
  'extremely-positive',
] as const;

export type BandId = (typeof BAND_IDS)[number];
export type GoodBandId = Extract<BandId, `${string}positive`>;
export type Budget = 'low' | 'moderate' | 'high';

/** The faces of the d100 that give each band, both ends included. */
export type BandRanges = Record<BandId, { from: number; to: number }>;

export const BAND_RANGES: BandRanges = {
  'brutal-ambush': { from: 1, to: 5 },
  difficult: { from: 6, to: 20 },
  moderate: { from: 21, to: 40 },
  easy: { from: 41, to: 50 },
  nothing: { from: 51, to: 70 },
  'slightly-positive': { from: 71, to: 90 },
  positive: { from: 91, to: 95 },
  'very-positive': { from: 96, to: 99 },
  'extremely-positive': { from: 100, to: 100 },
};

/** A band with a budget is hostile. */
export const BANDS: Record<BandId, { name: string; budget?: Budget }> = {
  'brutal-ambush': { name: 'Brutal ambush', budget: 'high' },
  difficult: { name: 'Difficult', budget: 'high' },
  moderate: { name: 'Moderate', budget: 'moderate' },
  easy: { name: 'Easy', budget: 'low' },
  nothing: { name: 'Nothing' },
  'slightly-positive': { name: 'Slightly positive' },
  positive: { name: 'Positive' },
  'very-positive': { name: 'Very positive' },
  'extremely-positive': { name: 'Extremely positive' },
};

/** XP per character, from level 1. */
export const XP_BUDGETS: Record<Budget, readonly number[]> = {
  low: [50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400],
  moderate: [
    75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200,
  ],
  high: [
    100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800, 9800, 11700, 14200, 17200,
    22000,
  ],
};

export const xpBudget = (budget: Budget, levels: readonly number[]): number =>
  levels.reduce((sum, level) => sum + XP_BUDGETS[budget][level - 1]!, 0);

/** The easiest band whose budget pays for so much XP. */
export function difficultyOf(xp: number, levels: readonly number[]): string {
  const band = (['easy', 'moderate', 'difficult'] as const).find((id) => xp <= xpBudget(BANDS[id].budget!, levels));
  return band ? BANDS[band].name : 'Deadly';
}
