import { quoted, tidy } from '../words';
import type { FoundTable } from './tables-reading';

const ITEM = /^!import-table-item --(.+?) --(.+?)(?: --(\d{0,4})(?: --.*)?)?$/;

export const looksLikeRoll20 = (lines: readonly string[]): boolean =>
  lines.some((line) => /^\s*!import-table-item /.test(line));

/** The chat commands that Roll20's TableExport script writes. Weights become consecutive ranges. */
export function readRoll20(lines: readonly string[], problems: string[]): FoundTable[] {
  const tables = new Map<string, FoundTable>();
  for (const line of lines.map(tidy)) {
    const [, name, text = '', weight] = ITEM.exec(line.slice(0, 5000)) ?? [];
    if (!name || Number(weight || 1) === 0) {
      if (line && !line.startsWith('!import-table '))
        problems.push(`${quoted(line)} is not a row that can be rolled, so it was left out.`);
      continue;
    }
    if (!tables.has(name)) tables.set(name, { name, dice: null, rows: [] });
    const { rows } = tables.get(name)!;
    const last = rows.at(-1)?.to ?? 0;
    // The script spells out the brackets of an inline roll, so that chat does not roll it.
    const words = text.replace(/<%%(\d{2,3})%%>/g, (_, code: string) => String.fromCharCode(Number(code)));
    rows.push({ from: last + 1, to: last + Number(weight || 1), text: tidy(words) });
  }
  return [...tables.values()];
}
