import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { Parser } from 'htmlparser2';

// A workbook holds a cell that shows 100% as the number 1, and only the cell's style tells the two apart.

const STYLES = 'xl/styles.xml';
/** The ids of 0% and 0.00%, which a workbook uses without spelling them out. */
const BUILT_IN = ['9', '10'];

const withoutPrefix = (tag: string) => tag.slice(tag.indexOf(':') + 1);

/** A percent sign that is quoted, escaped or only padding does not multiply the figure by 100. */
const isPercentFormat = (code: string) => code.replace(/"[^"]*"|[\\_*]./g, '').includes('%');

/** For each style that a cell can name by its place in the list, whether it shows a percentage. */
function percentStyles(xml: string): boolean[] {
  const formats = new Map(BUILT_IN.map((id) => [id, true]));
  const used: string[] = [];
  const open: string[] = [];
  new Parser(
    {
      onopentag(tag, { numFmtId = '', formatCode = '' }) {
        if (open.at(-1) === 'numFmts') formats.set(numFmtId, isPercentFormat(formatCode));
        if (open.at(-1) === 'cellXfs') used.push(numFmtId);
        open.push(withoutPrefix(tag));
      },
      onclosetag: () => open.pop(),
    },
    { xmlMode: true },
  ).end(xml);
  return used.map((id) => formats.get(id) ?? false);
}

function withPercentText(xml: string, isPercent: boolean[]): string {
  let [written, copiedTo, inValue] = ['', 0, false];
  let cell: { start: number; place: string; value: string } | null = null;
  const parser: Parser = new Parser(
    {
      onopentag(tag, { r = '', s = '0', t = 'n' }) {
        inValue = withoutPrefix(tag) === 'v';
        if (withoutPrefix(tag) !== 'c' || t !== 'n' || !isPercent[Number(s)]) return;
        cell = { start: parser.startIndex, place: /^\w+$/.test(r) ? ` r="${r}"` : '', value: '' };
      },
      ontext(text) {
        if (cell && inValue) cell.value += text;
      },
      onclosetag(tag) {
        inValue = false;
        if (!cell || withoutPrefix(tag) !== 'c') return;
        const percent = Number((parseFloat(cell.value) * 100).toFixed(3));
        if (Number.isFinite(percent)) {
          written += `${xml.slice(copiedTo, cell.start)}<c${cell.place} t="str"><v>${percent}%</v></c>`;
          copiedTo = xml.indexOf('>', parser.endIndex) + 1;
        }
        cell = null;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return written + xml.slice(copiedTo);
}

/** The workbook with each cell that shows a percentage turned into that text, as saving it as CSV would do. */
export function withPercentsAsShown(workbook: Uint8Array): Uint8Array {
  const styles = unzipSync(workbook, { filter: ({ name }) => name === STYLES })[STYLES];
  const isPercent = styles ? percentStyles(strFromU8(styles)) : [];
  if (!isPercent.includes(true)) return workbook;
  const files = unzipSync(workbook, { filter: ({ name }) => /\.(?:xml|rels)$/.test(name) });
  for (const [path, bytes] of Object.entries(files))
    if (path.startsWith('xl/worksheets/')) files[path] = strToU8(withPercentText(strFromU8(bytes), isPercent));
  return zipSync(files, { level: 0 });
}
