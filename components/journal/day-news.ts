import type { DaySummary, Line } from '@/lib/protocol/journal';
import type { Topic } from '@/lib/terms/topics';
import { milesTold } from '@/lib/text/figures';

/** What a table would most want to hear of a day, first to last. */
const NEWSWORTHY: readonly Topic[] = [
  'traveller.died',
  'party.lost',
  'bearings.found',
  'water.ran-short',
  'food.ran-short',
  'hex.explored',
  'party.arrived',
  'course.missed',
  'food.foraged',
  'goods.gathered',
];

export const headlineOf = (lines: readonly Line[]): Line | undefined =>
  NEWSWORTHY.flatMap((topic) => lines.findLast((line) => line.topic === topic && !line.fruitless) ?? [])[0];

export const gistOf = ({ gist, text }: Line): string => gist ?? text;

/** "20 miles, then camp in the Tumbledowns", or how a day with no miles went. */
export function marchOf({ miles, where, lines }: DaySummary): string {
  const had = (topic: Topic) => lines.some((line) => line.topic === topic);
  if (miles > 0) return `${milesTold(miles)}, ${had('night.sailed') ? 'still under way' : 'then camp'} ${where}`;
  return `${had('hex.surveyed') ? 'exploring' : had('party.lost') ? 'lost' : 'no miles made,'} ${where}`;
}
