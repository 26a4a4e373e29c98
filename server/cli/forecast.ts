import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { reportOn, summaryOf } from '@/lib/forecast/report';
import { readTrip, RULESET_WANTED, rulesetPathIn } from '@/lib/forecast/trip-file';
import { ofKind } from '@/lib/import/reading';
import { nearLine } from '@/lib/import/json';
import { refuseSize } from '@/lib/import/refusal';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { Fatal, reasonOf } from '../failure';

async function textIn(file: string): Promise<string> {
  try {
    const found = await stat(file);
    if (found.isFile()) refuseSize(found.size);
    return legacyHookDecode(await readFile(file));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw new Fatal(`There is no file at ${file}.`);
    throw new Fatal(`${file} cannot be read: ${reasonOf(error)}`);
  }
}

async function jsonIn(file: string): Promise<unknown> {
  const text = await textIn(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Fatal(`${file} is not JSON: it is cut short or damaged${nearLine(text, error)}.`);
  }
}

/** A path in a trip file starts from that file's own folder. */
async function rulesetAt(path: string, tripFile: string): Promise<Ruleset> {
  const file = resolve(dirname(tripFile), path);
  if (!existsSync(file)) throw new Fatal(`The field “ruleset” ${RULESET_WANTED}. There is no file at ${file}.`);
  // The readers of files take longer to load than a forecast takes to run.
  const [{ readRuleset }, { readPath }] = await Promise.all([import('@/lib/ruleset/file/read'), import('./read-path')]);
  try {
    return readRuleset(ofKind(await readPath(file, 'ruleset'), 'ruleset').text);
  } catch (error) {
    throw new Fatal(`The ruleset in ${file} cannot be used. ${reasonOf(error)}`);
  }
}

/** The forecast of the trip in a file, ready to print. */
export async function forecast(file: string, json: boolean): Promise<string> {
  const written = await jsonIn(file);
  const path = rulesetPathIn(written);
  const trip = readTrip(written, path ? await rulesetAt(path, file) : undefined);
  return json ? JSON.stringify(reportOn(trip), null, 2) : summaryOf(trip);
}
