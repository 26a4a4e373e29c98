import type { DaySummary, Line } from '@/lib/protocol/journal';
import type { TableView } from '@/lib/protocol/views';
import { NIGHTS, type Topic } from '@/lib/terms/topics';
import { counted, listed } from '@/lib/text/figures';

const DAYS_TOLD = 3;

const MEMORABLE: readonly Topic[] = [
  'party.arrived',
  'party.lost',
  'bearings.found',
  'hex.surveyed',
  'hex.explored',
  'encounter.met',
  'food.ran-short',
  'water.ran-short',
  'traveller.died',
];

/** A day without its chores, or the words that were read aloud. Its camp is told after a march, or if that is all. */
function gist(lines: Line[], miles: number): string {
  const withCamp = miles > 0 || !lines.some(({ topic }) => MEMORABLE.includes(topic));
  return lines
    .filter(({ topic, text }) => text && (MEMORABLE.includes(topic) || (withCamp && NIGHTS.includes(topic))))
    .map(({ text }) => text.replace(/(?<=\.) “.*”/s, ''))
    .join(' ');
}

/** The last few days, oldest first, ending with today if it was left part-way. `past` is newest first. */
export function lastDays(past: readonly DaySummary[], { day, log }: Pick<TableView, 'day' | 'log'>) {
  return [{ day: day.number, miles: day.miles, lines: log }, ...past]
    .map(({ day, lines, miles }) => ({ day, told: gist(lines, miles) }))
    .filter(({ told }) => told)
    .slice(0, DAYS_TOLD)
    .reverse();
}

function storesWords(foodDays: number, waterDays: number): string {
  if (foodDays < 1 && waterDays < 1) return 'There is not a full day’s food or water.';
  if (foodDays < 1) return `There is water for ${counted(waterDays, 'day')}, but not a full day’s food.`;
  const water = waterDays < 1 ? ', but not a full day’s water' : ` and water for ${waterDays}`;
  return `There is food for ${counted(foodDays, 'day')}${water}.`;
}

export function howThingsStand({ day, supplies, roster, reveal }: TableView): string {
  const { foodDays, waterDays } = supplies;
  const weary = Object.values(roster).filter(({ exhaustion, status }) => exhaustion > 0 && status !== 'dead');
  return [
    `It is day ${day.number}, and the party is ${day.daysLost === null ? '' : 'lost '}${day.where}.`,
    reveal && 'An encounter is under way.',
    foodDays !== null && waterDays !== null && storesWords(foodDays, waterDays),
    weary.length > 0 && `${listed(weary.map(({ name }) => name))} ${weary.length > 1 ? 'are' : 'is'} exhausted.`,
  ]
    .filter(Boolean)
    .join(' ');
}
