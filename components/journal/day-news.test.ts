import { expect, test } from 'vitest';
import type { Line } from '@/lib/protocol/journal';
import { headlineOf, marchOf, saidOnce } from './day-news';

const line = (topic: Line['topic'], text = ''): Line => ({ topic, text, hours: 8 });

test('a find makes the headline, and a search in vain does not', () => {
  const [found, inVain] = [
    line('food.foraged', 'Ines found 5 lb of food.'),
    { ...line('food.foraged', 'Dov foraged in vain.'), fruitless: true },
  ];
  expect(headlineOf([found, inVain])).toBe(found);
  expect(headlineOf([inVain])).toBeUndefined();
});

test('a day is summed up by its miles, or else by what it went on', () => {
  const summed = (miles: number, ...lines: Line[]) =>
    marchOf({ day: 1, weather: 'clear', where: 'in the hills', miles, lines });
  expect(summed(10, line('party.lost'))).toBe('10 miles, then camp in the hills');
  expect(summed(10, line('night.aboard'))).toMatch(/^10 miles, then a night aboard /);
  expect(summed(0, line('party.lost'))).toBe('lost in the hills');
  expect(summed(0, line('hex.surveyed'))).toBe('exploring in the hills');
  expect(summed(0)).toBe('no miles made, in the hills');
});

test('what befell several travellers alike is one line', () => {
  const tired = (about: string, cause: string) => ({
    ...line('exhaustion.gained', `${about} gained a level from ${cause}.`),
    about,
  });
  const lines = [
    tired('Rhea', 'thirst'),
    tired('Brann', 'armour'),
    line('water.ran-short', 'There was no water.'),
    tired('Pip', 'thirst'),
    tired('Brann', 'armour'),
  ];
  expect(saidOnce(lines, (id) => id).map(({ text }) => text)).toEqual([
    'Rhea and Pip gained a level from thirst.',
    'Brann gained a level from armour.',
    'There was no water.',
    'Brann gained a level from armour.',
  ]);
});
