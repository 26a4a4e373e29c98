import type { Written } from './numbers';

const MONTHS = new Map(
  ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl'].flatMap((language) =>
    (['short', 'long'] as const).flatMap((month) => {
      const format = new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' });
      const nameOf = (n: number) => format.format(Date.UTC(2000, n)).toLowerCase().replace('.', '');
      return Array.from({ length: 12 }, (_, n) => [nameOf(n), n + 1] as const);
    }),
  ),
);

/** Spreadsheets count days from here. */
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY = 86_400_000;

/** The two numbers that were typed, whichever of them the spreadsheet took for the month. */
function typedNumbers(cell: string): number[] | null {
  const date = /^[1-4]\d{4}$/.test(cell) ? new Date(DAY_ZERO + Number(cell) * DAY).toISOString().slice(0, 10) : cell;
  const parts = date
    .toLowerCase()
    .replace(/[ t]0?0:00(?::00)?$/, '')
    .split(/[-/., ]+/)
    .filter(Boolean);
  const numbers = parts.map((part) => MONTHS.get(part) ?? (/^\d{1,4}$/.test(part) ? Number(part) : NaN));
  if (numbers.some(Number.isNaN)) return null;
  if (parts.length === 2) return parts.some((part) => MONTHS.has(part)) ? numbers.map((n) => n % 100) : null;
  if (parts.length !== 3) return null;
  const year = (parts[0]!.length === 4 ? numbers.shift()! : numbers.pop()!) % 100;
  // No month has a 50th, so "1-50" becomes the first of January 1950.
  return year > 31 && numbers.includes(1) ? [Math.max(...numbers), year] : numbers;
}

/** The range behind a date that a spreadsheet made of it: "5-Jan" and "1 May" were both "1-5". */
export function rangeBehindDate(cell: string): Written | null {
  const numbers = cell.length <= 24 ? typedNumbers(cell) : null;
  if (!numbers) return null;
  const [from, to] = [Math.min(...numbers), Math.max(...numbers)];
  return from >= 1 && to < 100 && from <= 31 ? { from, to, noughts: 0, open: null } : null;
}
