import { readFile, stat } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { reportOn, summaryOf } from '@/lib/forecast/report';
import { readTrip } from '@/lib/forecast/trip-file';
import { refuseSize } from '@/lib/import/refusal';
import { Fatal, reasonOf } from '../failure';

async function jsonIn(file: string): Promise<unknown> {
  try {
    const found = await stat(file);
    if (found.isFile()) refuseSize(found.size);
    return JSON.parse(legacyHookDecode(await readFile(file)));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw new Fatal(`There is no file at ${file}.`);
    throw new Fatal(`${file} ${error instanceof SyntaxError ? 'is not JSON' : 'cannot be read'}: ${reasonOf(error)}`);
  }
}

/** The forecast of the trip in a file, ready to print. */
export async function forecast(file: string, json: boolean): Promise<string> {
  const trip = readTrip(await jsonIn(file));
  return json ? JSON.stringify(reportOn(trip), null, 2) : summaryOf(trip);
}
