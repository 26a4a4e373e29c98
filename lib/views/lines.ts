import { narrate } from '@/lib/narration/narrator';
import { whereWords } from '@/lib/narration/places';
import type { DaySummary, Line } from '@/lib/protocol/journal';
import type { JournalPage } from '@/lib/travel/records/day';
import type { TravelEvent } from '@/lib/travel/records/event';

/** The GM, or the ids of the travellers whose confidences a reader shares. */
export type Reader = 'gm' | readonly string[];

export const THE_TABLE: Reader = [];

export function linesFor(day: number, events: readonly TravelEvent[], reader: Reader): Line[] {
  const lines: Line[] = [];
  for (const { topic, event, told, secret, about, confided, gist, fruitless } of narrate(day, events)) {
    if (reader !== 'gm' && (told === undefined || (confided && !reader.includes(about!)))) continue;
    const line: Line = { topic, hours: event.hours, text: told ?? '' };
    if (told !== undefined && gist !== undefined) line.gist = gist;
    if (fruitless) line.fruitless = true;
    if (about !== undefined) line.about = about;
    if (reader === 'gm' && secret !== undefined) line.secret = secret;
    lines.push(line);
  }
  return lines;
}

export const summaryOf = ({ day, weather, where, miles, events }: JournalPage, reader: Reader): DaySummary => ({
  day,
  weather,
  where: whereWords(where),
  miles,
  lines: linesFor(day, events, reader),
});
