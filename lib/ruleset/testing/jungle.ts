import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRuleset } from '../file/read';

const JUNGLE_FILE = join(import.meta.dirname, '../../../examples/jungle-crawl.yaml');
export const JUNGLE_TEXT = readFileSync(JUNGLE_FILE, 'utf8');
export const JUNGLE = readRuleset(JUNGLE_TEXT);
