import type { Month } from '@/lib/terms/calendar';
import { SEASONS, type Season } from '@/lib/terms/weather';
import { decimal } from '@/lib/text/figures';

// A calendar's months and moons are typed one to a line, so that a whole year can be pasted in.

const linesOf = (text: string) => text.split('\n').filter((line) => line.trim());
const partsOf = (line: string) =>
  line
    .split(/[,;\t]/)
    .map((part) => part.trim())
    .filter(Boolean);

export const writeMonths = (months: readonly Month[]): string =>
  months.map(({ name, days, season, feast }) => `${name}, ${days}, ${season}${feast ? ', feast' : ''}`).join('\n');

/** Reads lines such as "Thaw, 30, spring" and "Midsummer, feast". A season lasts until another is named. */
export function readMonths(text: string): { months: Month[]; fault?: string } {
  const read: (Omit<Month, 'season'> & { season: Season | undefined })[] = [];
  const failing = (fault: string) => ({ months: [], fault });
  for (const line of linesOf(text)) {
    const [name = '', ...rest] = partsOf(line);
    const parts = rest.map((part) =>
      part
        .toLowerCase()
        .replace(/ days?$/, '')
        .replace(/^fall$/, 'autumn'),
    );
    const days = parts.find((part) => /^\d+$/.test(part));
    const season = SEASONS.find((each) => parts.includes(each));
    const feast = parts.includes('feast');
    const stray = parts.find((part) => part !== days && part !== season && part !== 'feast');
    if (stray) return failing(`In “${line}”, “${stray}” is not a number of days, a season or the word “feast”.`);
    if (!days && !feast) return failing(`“${line}” needs its number of days after a comma, as in “Thaw, 30”.`);
    read.push({ name, days: Number(days ?? 1), season, feast });
  }
  // The year's first months are in the season that its last ones were.
  let season = read.findLast((month) => month.season)?.season;
  if (!season) return failing('Give at least one month its season, as in “Thaw, 30, spring”.');
  return { months: read.map((month) => ({ ...month, season: (season = month.season ?? season!) })) };
}

interface TypedMoon {
  name: string;
  days: number;
  fullIn: number;
}

export const writeMoons = (moons: readonly TypedMoon[]): string =>
  moons.map(({ name, days, fullIn }) => `${name}, ${days}, ${decimal(fullIn)}`).join('\n');

export function readMoons(text: string): { moons: TypedMoon[]; fault?: string } {
  const moons: TypedMoon[] = [];
  for (const line of linesOf(text)) {
    const [name = '', days, fullIn = '0', ...more] = partsOf(line);
    const moon = { name, days: Number(days), fullIn: Number(fullIn) };
    if (more.length > 0 || Number.isNaN(moon.days + moon.fullIn))
      return { moons: [], fault: `“${line}” should be a name and two numbers, as in “The moon, 28, 3”.` };
    moons.push(moon);
  }
  return { moons };
}

export const readWeekdays = (text: string): string[] => partsOf(text);
