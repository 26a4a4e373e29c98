import type { DaySummary, Line } from '@/lib/protocol/journal';
import type { Topic } from '@/lib/terms/topics';
import { listed, milesTold } from '@/lib/text/figures';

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

/** Lines that say the same of several travellers, as one: "Rhea and Pip gained a level of exhaustion from thirst." */
export function saidOnce(lines: readonly Line[], nameOf: (traveller: string) => string | undefined): Line[] {
  const groups = new Map<string | Line, { line: Line; rest: string; names: string[] }>();
  for (const line of lines) {
    const name = (line.about && nameOf(line.about)) || '';
    const rest = line.text.slice(name.length);
    const alike = name && line.text.startsWith(`${name} `) && `${line.topic}${rest}`;
    // What befell one traveller twice is told twice.
    const key = alike && !groups.get(alike)?.names.includes(name) ? alike : line;
    groups.set(key, { line, rest, names: [...(groups.get(key)?.names ?? []), name] });
  }
  return [...groups.values()].map(({ line, rest, names }) =>
    names.length > 1 ? { ...line, text: listed(names) + rest } : line,
  );
}

export const gistOf = ({ gist, text }: Line): string => gist ?? text;

/** "20 miles, then camp in the Tumbledowns", or how a day with no miles went. */
export function marchOf({ miles, where, lines }: DaySummary): string {
  const had = (topic: Topic) => lines.some((line) => line.topic === topic);
  const night = had('night.sailed') ? 'still under way' : had('night.aboard') ? 'then a night aboard' : 'then camp';
  if (miles > 0) return `${milesTold(miles)}, ${night} ${where}`;
  return `${had('hex.surveyed') ? 'exploring' : had('party.lost') ? 'lost' : 'no miles made,'} ${where}`;
}
