import { expect, test } from 'vitest';
import { RULESETS } from './built-in/all';
import { sheetNeedsOf } from './sheet-needs';

test('by the book, a player is asked for two skills, two abilities and no kit', () =>
  expect(sheetNeedsOf(RULESETS['standard-2014'])).toEqual({
    abilities: ['con', 'wis'],
    skills: ['perception', 'survival'],
    saves: ['con'],
    tools: [],
    gear: [],
  }));

test('the 2024 rules also ask about skis', () =>
  expect(sheetNeedsOf(RULESETS['standard-2024']).gear).toEqual(['skis']));

test('Expedition asks for its minor skills, and for the gear that its roles and its foraging use', () =>
  expect(sheetNeedsOf(RULESETS.expedition)).toEqual({
    abilities: ['dex', 'con', 'int', 'wis'],
    skills: ['investigation', 'nature', 'perception', 'stealth', 'survival'],
    saves: ['con'],
    tools: ['cartographer', 'navigator', 'herbalism', 'cook', 'woodcarver'],
    gear: ['cartographer', 'herbalism', 'slashing-weapon', 'ranged-weapon'],
  }));

test('Journey asks for the tools of every craft', () =>
  expect(sheetNeedsOf(RULESETS.journey).tools).toEqual([
    'cartographer',
    'herbalism',
    'cook',
    'woodcarver',
    'alchemist',
    'brewer',
    'poisoner',
  ]));

test('a GM’s own role and affliction bring their skill, abilities and saves', () => {
  const busk = { text: 'Sing.', failure: [{ do: 'tire', levels: 1, save: { ability: 'dex', dc: 10 } }] };
  const ruleset = {
    ...RULESETS['standard-2014'],
    roles: { busker: { name: 'Busker', glyph: 'lyre', check: { skills: ['performance', 'str'] }, camp: busk } },
    afflictions: { dread: { name: 'Dread', endingSave: { ability: 'wis', dc: 12 } } },
  };
  expect(sheetNeedsOf(ruleset)).toMatchObject({
    abilities: ['str', 'dex', 'con', 'wis', 'cha'],
    skills: ['perception', 'performance'],
    saves: ['dex', 'con', 'wis'],
  });
});
