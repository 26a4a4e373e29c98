import { icons } from '@iconify-json/game-icons/icons.json';
import { describe, expect, it } from 'vitest';
import { seededDice } from '@/lib/dice/dice';
import { BAND_IDS, BAND_RANGES, BANDS, xpBudget } from '@/lib/terms/bands';
import { EDITIONS } from '@/lib/terms/characters';
import { creaturesOf, drawEncounter, drawFeature, remember, writtenEncounters, writtenFeatures } from './draw';
import { HABITATS } from './habitats';
import { plainEncounter } from './plain/encounter';
import { CREATURE_TYPES } from './plain/types';
import { DEFAULT_TONES } from '@/lib/terms/tones';

const STRAIGHT = { ...DEFAULT_TONES, wry: 0 };
const xpOf = (foes) => foes.reduce((sum, foe) => sum + foe.xp * foe.count, 0);

function askFor(habitat, band, level, more = {}) {
  const { budget } = BANDS[band];
  const xp = budget ? xpBudget(budget, Array(4).fill(level)) : 0;
  const usual = { night: false, edition: '2014', tones: STRAIGHT, recent: [], onTheMove: true };
  return { ...usual, habitats: [habitat], band, budget: xp, ...more };
}

/** Everything that so many rolls of the d100 bring a party of four. */
function journey(habitat, level, rolls, dice, more = {}) {
  const met = [];
  let recent = [];
  for (let roll = 0; roll < rolls; roll++) {
    const face = dice(100, 'd100');
    const band = BAND_IDS.find((id) => face <= BAND_RANGES[id].to);
    if (band === 'nothing') continue;
    const drawn = drawEncounter(askFor(habitat, band, level, { ...more, recent }), dice);
    recent = remember(recent, drawn.entry.id);
    met.push(drawn);
  }
  return met;
}

describe('sixty days with no wry entries', () => {
  // The quickest way to travel without wings is a sailing ship, at 48 miles a day. Each 10-mile hex rolls the d100.
  it.each(HABITATS)('repeat nothing in %s, even at a ship’s pace', (habitat) => {
    const level = 1 + ((HABITATS.indexOf(habitat) * 7) % 20);
    const met = journey(habitat, level, (60 * 48) / 10, seededDice(level));
    expect(new Set(met.map(({ entry }) => entry.id)).size).toBe(met.length);
    expect(met.filter(({ entry }) => entry.tone === 'wry' || !entry.habitats.includes(habitat))).toEqual([]);
  });
});

describe('the tone mix', () => {
  /** How many faces of the entry's die give each entry, by its tone. */
  function chancesByTone(tones) {
    const ask = askFor('hills', 'slightly-positive', 1, { tones });
    let faces = 0;
    drawEncounter(ask, (sides) => ((faces = sides), 1));
    const drawn = Array.from({ length: faces }, (_, face) => drawEncounter(ask, () => face + 1).entry);
    return Object.fromEntries(drawn.map((entry) => [entry.tone, drawn.filter((other) => other === entry).length]));
  }

  it('gives each entry the chances of its tone, and none to a tone that is off', () => {
    expect(chancesByTone({ plain: 1, grim: 0, wondrous: 3, wry: 0 })).toEqual({ plain: 1, wondrous: 3 });
  });

  it('favours no joke over a straight entry by default', () => {
    const { wry, ...straight } = chancesByTone(DEFAULT_TONES);
    expect(wry).toBeGreaterThan(0);
    expect(wry).toBeLessThan(Math.min(...Object.values(straight)));
  });

  it('falls back on plain encounters and straight features when every tone is off', () => {
    const ask = askFor('moor', 'easy', 3, { tones: { plain: 0, grim: 0, wondrous: 0, wry: 0 } });
    expect(drawEncounter(ask, () => 1).entry.id).toMatch(/^plain\//);
    expect(['plain', 'grim', 'wondrous']).toContain(drawFeature(ask, () => 1).tone);
  });
});

describe('a hazard', () => {
  const kindOf = (face, band, more) =>
    drawEncounter(askFor('hills', band, 3, more), (_, key) => (key === 'hazard' ? face : 1)).kind;

  it('comes on a 1, but only by day, on the move and in no ambush', () => {
    expect(kindOf(1, 'moderate')).toBe('hazard');
    expect(kindOf(2, 'moderate')).toBe('creatures');
    expect(kindOf(1, 'moderate', { night: true })).toBe('creatures');
    expect(kindOf(1, 'moderate', { onTheMove: false })).toBe('creatures');
    expect(kindOf(1, 'brutal-ambush')).toBe('creatures');
  });
});

describe('what is recent', () => {
  it('is the last 300 ids, each once', () => {
    const ids = Array.from({ length: 301 }, (_, id) => `${id}`);
    expect(ids.reduce(remember, [])).toEqual(ids.slice(1));
    expect(remember(['a', 'b'], 'a')).toEqual(['b', 'a']);
  });

  it('brings back the feature found longest ago, once all have been found', () => {
    const ask = askFor('swamp', 'easy', 1);
    const recent = writtenFeatures(ask)
      .map(({ id }) => id)
      .reverse();
    expect(drawFeature({ ...ask, recent }, () => 1).id).toBe(recent[0]);
  });
});

describe('the plain source', () => {
  it('is used only when no written entry is left', () => {
    const ask = askFor('moor', 'moderate', 5, { onTheMove: false });
    const [last, ...others] = writtenEncounters(ask).map(({ entry }) => entry.id);
    expect(drawEncounter({ ...ask, recent: others }, () => 1).entry.id).toBe(last);
    expect(drawEncounter({ ...ask, recent: [last, ...others] }, () => 1).entry.id).toMatch(/^plain\//);
  });

  it.each(HABITATS)('fits 60–100%% of every budget of a party of four in %s, by day and by night', (habitat) => {
    const dice = seededDice(1);
    for (const edition of EDITIONS)
      for (const band of ['easy', 'moderate', 'brutal-ambush'])
        for (let level = 1; level <= 20; level++) {
          const ambush = band === 'brutal-ambush';
          const ask = { ...askFor(habitat, band, level, { edition, night: level % 2 === 0 }), ambush };
          const { entry, foes } = plainEncounter(ask, dice);
          expect(xpOf(foes) / ask.budget, entry.id).toSatisfy((share) => share >= 0.6 && share <= 1);
          expect(creaturesOf(entry.id)).toEqual([entry.creature]);
          if (ambush) expect(entry.liesInWait, entry.id).toBe(true);
        }
  });

  it('names one creature or several in a whole sentence', () => {
    const met = (habitat, budget) =>
      plainEncounter({ ...askFor(habitat, 'easy', 1), budget, ambush: false }, () => 1).entry;
    expect(met('sea', 200)).toMatchObject({
      name: 'Giant Octopus',
      readAloud: expect.stringMatching(/^You see a giant octopus, .*\.$/),
    });
    expect(met('moor', 200)).toMatchObject({
      name: 'Wolves',
      readAloud: expect.stringMatching(/^You see wolves, .*\.$/),
    });
  });

  it('uses glyphs that exist', () => {
    expect(Object.values(CREATURE_TYPES).filter(({ glyph }) => !Object.hasOwn(icons, glyph))).toEqual([]);
  });
});
