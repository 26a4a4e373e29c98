import { describe, expect, it } from 'vitest';
import { OPEN_COUNTRY } from '../habitats';
import { GOOD_TURNS } from './all';

describe('good turns', () => {
  it.each([
    ['slightly-positive', 36, 8],
    ['positive', 18, 5],
    ['very-positive', 13, 4],
    ['extremely-positive', 9, 3],
  ])('that are %s number at least %i, with %i for every land terrain', (band, inAll, each) => {
    const turns = GOOD_TURNS.filter((turn) => turn.band === band);
    expect(turns.length).toBeGreaterThanOrEqual(inAll);
    expect(
      OPEN_COUNTRY.filter((terrain) => turns.filter(({ habitats }) => habitats.includes(terrain)).length < each),
    ).toEqual([]);
  });

  it('mostly give boons, in whole amounts and one of a kind', () => {
    expect(GOOD_TURNS.filter(({ boons }) => boons.length > 0).length / GOOD_TURNS.length).toBeGreaterThan(0.6);
    for (const { id, boons } of GOOD_TURNS) {
      expect(new Set(boons.map(({ kind }) => kind)).size, id).toBe(boons.length);
      expect(
        boons.filter(({ amount }) => !Number.isInteger(amount) || amount < 1),
        id,
      ).toEqual([]);
    }
  });
});
