import { expect, test } from 'vitest';
import type { DaySummary, Line } from '@/lib/protocol/journal';
import type { DayView } from '@/lib/protocol/views';
import { howThingsStand, lastDays } from './recap-words';

const linesOf = (texts: Partial<Record<Line['topic'], string>>) =>
  Object.entries(texts).map(([topic, text]) => ({ topic, text, hours: 0 }) as Line);
const page = (day: number, miles: number, texts: Parameters<typeof linesOf>[0]) =>
  ({ day, miles, lines: linesOf(texts) }) as DaySummary;

const PAST = [
  page(3, 0, { 'hex.surveyed': 'They surveyed.', 'camp.made': 'They camped.', 'food.foraged': 'They ate.' }),
  page(2, 0, { 'camp.made': 'They stayed in camp.' }),
  page(1, 10, { 'party.lost': 'They got lost.', 'camp.made': 'After 10 miles they camped.' }),
];
const day = { number: 4, miles: 0 } as DayView;

test('at dawn the last three days are told, without their chores', () => {
  expect(lastDays(PAST, { day, log: [] })).toEqual([
    { day: 1, told: 'They got lost. After 10 miles they camped.' },
    { day: 2, told: 'They stayed in camp.' },
    { day: 3, told: 'They surveyed.' },
  ]);
});

test('a day that was left part-way is told last, without what was read aloud', () => {
  const log = linesOf({ 'encounter.met': 'They met griffons. “Wings unfold.” They fled.' });
  const told = lastDays(PAST, { day, log });
  expect(told.map(({ day }) => day)).toEqual([2, 3, 4]);
  expect(told[2]!.told).toBe('They met griffons. They fled.');
});

test.each([
  [6, 4, 'There is food for 6 days and water for 4.'],
  [6, 0, 'There is food for 6 days, but not a full day’s water.'],
  [0, 1, 'There is water for 1 day, but not a full day’s food.'],
  [0, 0, 'There is not a full day’s food or water.'],
])('%i days of food and %i of water are put as a GM would say it', (foodDays, waterDays, words) =>
  expect(howThingsStand({ day, supplies: { foodDays, waterDays }, roster: {} })).toContain(words),
);
