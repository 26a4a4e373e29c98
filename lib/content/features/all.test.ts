import { describe, expect, it } from 'vitest';
import { OPEN_COUNTRY } from '../habitats';
import { FEATURES } from './all';

describe('hex features', () => {
  it('number at least 64', () => {
    expect(FEATURES.length).toBeGreaterThanOrEqual(64);
  });

  it.each(OPEN_COUNTRY)('give %s six or more, some obvious and some hidden', (terrain) => {
    const suited = FEATURES.filter(({ habitats }) => habitats.includes(terrain));
    expect(suited.length).toBeGreaterThanOrEqual(6);
    expect(new Set(suited.map(({ hidden }) => hidden))).toEqual(new Set([true, false]));
  });
});
