import { expect, it } from 'vitest';
import { ALMANACS } from '@/lib/terms/almanacs';
import { readMonths, readMoons, writeMonths } from './calendar-text';

it('reads back what it writes', () => {
  const { months } = ALMANACS.ours.almanac;
  expect(readMonths(writeMonths(months))).toEqual({ months });
});

it('carries a season on, and round the turn of the year', () => {
  const { months } = readMonths('Ice\t30 days\n\nThaw, 31, Spring\nBeltane, feast\nDark, 29, winter');
  expect(months.map(({ days, season, feast }) => [days, season, feast])).toEqual([
    [30, 'winter', false],
    [31, 'spring', false],
    [1, 'spring', true],
    [29, 'winter', false],
  ]);
});

it('names the line that it cannot read', () => {
  expect(readMonths('Thaw, 30, sprang').fault).toContain('“sprang”');
  expect(readMonths('Thaw').fault).toContain('“Thaw” needs its number of days');
  expect(readMoons('Luna').fault).toContain('“Luna”');
});
