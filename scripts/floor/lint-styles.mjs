import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shortfallsOf } from './styles.mjs';

/** A page works and reads as well without these, whatever their values. */
const DISPENSABLE = new Set([
  ...['cursor', 'resize', 'scrollbar-width', '-webkit-tap-highlight-color'],
  ...['field-sizing', 'text-decoration', 'text-wrap'],
  // The build writes these beside a form that older browsers know.
  ...['mask-composite', '-webkit-mask-composite', ':open', ':popover-open'],
]);

const sheets = ['app', 'components']
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)))
  .filter((file) => file.endsWith('.css'));

for (const sheet of sheets) {
  for (const [name, message] of await shortfallsOf(readFileSync(sheet, 'utf8'), sheet)) {
    if (DISPENSABLE.has(name.replace(/: .*/, ''))) continue;
    console.error(`${sheet}: ${message}`);
    process.exitCode = 1;
  }
}
