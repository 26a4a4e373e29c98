import type { JournalPage, TravelEvent } from '@/lib/campaign/day';
import type { DaySummary, Line } from '@/lib/protocol/journal';

/** The GM, or the ids of the travellers whose confidences a reader shares. */
export type Reader = 'gm' | readonly string[];

export const THE_TABLE: Reader = [];

export function linesFor(events: readonly TravelEvent[], reader: Reader): Line[] {
  const lines: Line[] = [];
  for (const { type, hours, told, secret, about, confided } of events) {
    if (reader !== 'gm' && (told === undefined || (confided && !reader.includes(about!)))) continue;
    const line: Line = { type, hours, text: told ?? '' };
    if (about !== undefined) line.about = about;
    if (reader === 'gm' && secret !== undefined) line.secret = secret;
    lines.push(line);
  }
  return lines;
}

export const summaryOf = ({ day, weather, where, miles, events }: JournalPage, reader: Reader): DaySummary => ({
  day,
  weather,
  where,
  miles,
  lines: linesFor(events, reader),
});
