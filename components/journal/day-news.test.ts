import { expect, test } from 'vitest';
import type { Line } from '@/lib/protocol/journal';
import { headlineOf, marchOf } from './day-news';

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
  expect(summed(0, line('party.lost'))).toBe('lost in the hills');
  expect(summed(0, line('hex.surveyed'))).toBe('exploring in the hills');
  expect(summed(0)).toBe('no miles made, in the hills');
});
