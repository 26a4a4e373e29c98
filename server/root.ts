import { join } from 'node:path';

/** The package's folder. This file and the bundle that it is built into both lie one level down. */
export const ROOT = join(import.meta.dirname, '..');
