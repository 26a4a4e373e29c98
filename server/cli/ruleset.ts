import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { builtInNamed, RULESET_IDS } from '@/lib/ruleset/built-in/all';
import { SCHEMA_FILE, writeRuleset } from '@/lib/ruleset/file/write';
import { listed } from '@/lib/text/figures';
import { Fatal } from '../fatal';
import { ROOT } from '../root';

/** A built-in ruleset as a file to edit. */
export function ruleset(id: string): string {
  const found = builtInNamed(id);
  if (!found) throw new Fatal(`There is no built-in ruleset “${id}”: there are ${listed(RULESET_IDS)}.`);
  return writeRuleset(found, pathToFileURL(join(ROOT, 'public', SCHEMA_FILE)).href);
}
