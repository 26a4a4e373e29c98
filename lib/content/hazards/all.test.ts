import { describe, expect, it } from 'vitest';
import { OPEN_COUNTRY } from '../habitats';
import { HAZARDS } from './all';

describe('hazards', () => {
  it('number at least 34', () => {
    expect(HAZARDS.length).toBeGreaterThanOrEqual(34);
  });

  it.each(['low', 'moderate', 'high'])('give every land terrain three on a %s budget', (budget) => {
    const fitting = (terrain) =>
      HAZARDS.filter(({ habitats, budgets }) => habitats.includes(terrain) && budgets.includes(budget));
    expect(OPEN_COUNTRY.filter((terrain) => fitting(terrain).length < 3)).toEqual([]);
  });

  it('each say who rolls what, against which DC, at what cost', () => {
    for (const { id, check } of HAZARDS) {
      expect(check.roll, id).toMatch(
        /makes an? (Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma) (save|\(\w+\) check)$/,
      );
      expect(check.cost, id).toMatch(/^\{damage\} \w+ damage[^{}]*$/);
      expect(check.dc, id).toBeGreaterThanOrEqual(10);
      expect(check.dc, id).toBeLessThanOrEqual(20);
      expect([0, 1, 2, 3, 4], id).toContain(check.hours);
    }
  });
});
