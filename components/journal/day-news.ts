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

/** A search that found something gives its amount. */
const isFruitless = ({ topic, text }: Line) =>
  (topic === 'food.foraged' || topic === 'goods.gathered') && !/\d/.test(text);

export const headlineOf = (lines: readonly Line[]): Line | undefined =>
  NEWSWORTHY.flatMap((topic) => lines.findLast((line) => line.topic === topic && !isFruitless(line)) ?? [])[0];

/** An encounter's line goes on to its read-aloud, which the table has just heard. */
export const gistOf = ({ topic, text }: Line): string =>
  topic === 'encounter.met' ? text.split(/(?<=\.) /)[0]! : text;

/** "20 miles, then camp in the Tumbledowns", or how a day with no miles went. */
export function marchOf({ miles, where, lines }: DaySummary): string {
  if (miles > 0) return `${milesTold(miles)}, then camp ${where}`;
  const had = (topic: Topic) => lines.some((line) => line.topic === topic);
  return `${had('hex.surveyed') ? 'exploring' : had('party.lost') ? 'lost' : 'no miles made,'} ${where}`;
}
