import { Parser } from 'htmlparser2';
import { tidy } from '../words';

/** The line of dashes under a table's header. */
export const isHeaderRule = (line: string): boolean =>
  /^[\s|:+\p{Pd}]+$/u.test(line) && line.includes('|') && /\p{Pd}/u.test(line);

/** One past the limit, so that a table that is too wide is still told so. */
const WIDEST = 61;

/** A row with both outer pipes, and with those inside a link or a dice button escaped. */
const closed = (row: string) =>
  `|${row.trim().replace(/^\||(?<!\\)\|$/g, '')}|`.replace(/\[\[[^[\]]{1,500}\]\]|`dice[^`]{1,500}`/g, (span) =>
    span.replace(/(?<!\\)\|/g, '\\|'),
  );

const widthOf = (row: string) => row.split(/(?<!\\)\|/).length - 2;

function squared(typed: readonly string[]): string[] {
  const [header = '||', ...body] = typed.map((row) => closed(row.split(/(?<!\\)\|/, WIDEST * 2).join('|')));
  const width = body.reduce((most, row) => Math.max(most, Math.min(WIDEST, widthOf(row))), widthOf(header));
  return ['', header + ' |'.repeat(width - widthOf(header)), `|${'-|'.repeat(width)}`, ...body, ''];
}

/**
 * Rewrites tables as people type them into tables as Markdown demands them. Its parser would otherwise drop the cells
 * past the header's last, miss a table whose rule is too short, and take the text under a table for a row.
 */
export function withTablesMended(lines: readonly string[]): string[] {
  const mended: string[][] = [];
  const heads = (n: number) =>
    Boolean(lines[n]?.includes('|')) && !isHeaderRule(lines[n]!) && isHeaderRule(lines[n + 1] ?? '');
  const isRow = (n: number) => /^\s*\|.*\|\s*$/.test(lines[n] ?? '');
  let rows: string[] = [];
  [...lines, 'end'].forEach((line, n) => {
    const continues =
      rows.length > 0 && !heads(n) && (line.trim() ? line.includes('|') : isRow(n + 1) || !lines[n + 1]?.trim());
    if (!continues && rows.length > 0) mended.push(squared(rows));
    if (!continues) rows = [];
    if (continues || heads(n) || (isRow(n) && isRow(n + 1))) {
      // A row of dashes further down is a row of empty cells, or only a line across.
      if (line.trim() && !isHeaderRule(line)) rows.push(line);
    } else if (n < lines.length) mended.push([line]);
  });
  return mended.flat();
}

/** Notes use an HTML table where a cell needs several lines. */
export function asPipeTable(html: string): string {
  const rows: string[][] = [];
  new Parser({
    onopentagname(tag) {
      if (tag === 'tr') rows.push([]);
      if (tag === 'td' || tag === 'th') rows.at(-1)?.push('');
      if (/^(?:br|p|li)$/.test(tag)) this.ontext!(' ');
    },
    ontext(text) {
      const row = rows.at(-1);
      if (row?.length) row[row.length - 1] += text.replaceAll('|', '\\|');
    },
  }).end(html);
  const [header = '', ...body] = rows.map((row) => `| ${row.map(tidy).join(' | ')} |`);
  return ['', header, '|-|', ...body, ''].join('\n');
}
