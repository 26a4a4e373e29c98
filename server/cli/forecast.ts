import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { reportOn, summaryOf } from '@/lib/forecast/report';
import { readTrip, rulesetPathIn } from '@/lib/forecast/trip-file';
import { nearLine } from '@/lib/import/json';
import { refuseSize } from '@/lib/import/refusal';
import { Fatal } from '../fatal';

function textIn(file: string): string {
  try {
    const found = statSync(file);
    if (found.isFile()) refuseSize(found.size);
    return legacyHookDecode(readFileSync(file));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw new Fatal(`There is no file at ${file}.`);
    throw new Fatal(`${file} cannot be read: ${(error as Error).message}`);
  }
}

function jsonIn(file: string): unknown {
  const text = textIn(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Fatal(`${file} is not JSON: it is cut short or damaged${nearLine(text, error)}.`);
  }
}

/** The forecast of the trip in a file, ready to print. `beforePlay` is told how many hexes its trips come to. */
export async function forecast(file: string, json: boolean, beforePlay?: (hexes: number) => void): Promise<string> {
  const written = jsonIn(file);
  const path = rulesetPathIn(written);
  // The readers of ruleset files are slow to load, so they are no part of this command's bundle.
  const own = path ? await (await import('./trip-ruleset.js')).rulesetAt(path, file) : undefined;
  const trip = readTrip(written, own);
  beforePlay?.(trip.runs * trip.route.length);
  return json ? JSON.stringify(reportOn(trip), null, 2) : summaryOf(trip);
}
