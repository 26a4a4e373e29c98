import type { Odds, Spread } from '@/lib/protocol/forecast';
import { BAND_IDS, BANDS } from '@/lib/terms/bands';
import { counted } from '@/lib/text/figures';

/** Rounding never turns a small risk into none, or a likely one into a certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return 'under 1%';
  return chance > 0.99 && chance < 1 ? 'over 99%' : `${Math.round(chance * 100)}%`;
}

/** A mean, to the one decimal place that it deserves. */
export const about = (mean: number): string =>
  mean > 0 && mean < 0.05 ? 'under 0.1' : String(Math.round(mean * 10) / 10);

/** "6 to 9 days", or "6 days". */
export const dayRange = ({ p10, p90 }: Spread): string => `${p10 === p90 ? '' : `${p10} to `}${counted(p90, 'day')}`;

export const hostileEncounters = ({ encounters }: Odds): number =>
  BAND_IDS.reduce((sum, band) => sum + (BANDS[band].budget ? encounters[band] : 0), 0);
