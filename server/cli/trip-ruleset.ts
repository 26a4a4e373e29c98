import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { RULESET_WANTED } from '@/lib/forecast/trip-file';
import { ofKind } from '@/lib/import/reading';
import { readRuleset } from '@/lib/ruleset/file/read';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { reasonOf } from '../failure';
import { Fatal } from '../fatal';
import { readPath } from './read-path';

/** A path in a trip file starts from that file's own folder. */
export async function rulesetAt(path: string, tripFile: string): Promise<Ruleset> {
  const file = resolve(dirname(tripFile), path);
  if (!existsSync(file)) throw new Fatal(`The field “ruleset” ${RULESET_WANTED}. There is no file at ${file}.`);
  try {
    return readRuleset(ofKind(await readPath(file, 'ruleset'), 'ruleset').text);
  } catch (error) {
    throw new Fatal(`The ruleset in ${file} cannot be used. ${reasonOf(error)}`);
  }
}
