import { describe, expect, it } from 'vitest';
import { read } from '@/lib/atlas/chunks';
import { entryIn } from '@/lib/commands/testing/entries';
import {
  at,
  happened,
  NAVIGATOR,
  playDay,
  player,
  rolls,
  SURE_NAVIGATOR,
  tableOn,
  trained,
  tripAcross,
} from '@/lib/commands/testing/table';

const PLAINS = 'plains plains plains plains plains';
const travelling = (pip, settings = {}, others = []) =>
  tripAcross(PLAINS, { ruleset: 'expedition', settings, party: [SURE_NAVIGATOR, { name: 'Pip', ...pip }, ...others] });
const camping = (pip, settings?) => travelling(pip, settings).send('day.plan', { mode: 'camp' });
const layer = (table, name, columns) => columns.map((column) => read(table.trek.chunks, name, at(column)));
const checkOf = (table) => table.gm.travellers.Pip.check;

/** Meets something written, with passive Perception 10 and, if it lies in wait, Stealth 15. */
function meet(table, stealthy) {
  table.load(/stealth/, 15).send('encounter.call', { script: { clue: 'Tracks' } });
  return table.send('encounter.edit', { stealthy }).gm.encounter.opening;
}

describe('checks', () => {
  it.each([
    ['the major skill', { abilities: { int: 2, wis: 3 } }, 'Nature', 2, 0],
    ['the minor skill at −2', { abilities: { wis: 3 } }, 'Survival', 1, 0],
    ['the tool’s proficiency without the skill', { tools: ['cook'] }, 'Nature', 2, 0],
    ['the tool’s advantage with the skill', { tools: ['cook'], skills: { nature: trained() } }, 'Nature', 2, 1],
  ])('take %s', (_, sheet, name, bonus, advantages) => {
    const check = checkOf(travelling({ role: 'quartermaster', ...sheet }));
    expect([check.name, check.parts.reduce((sum, { value }) => sum + value, 0), check.advantages.length]).toEqual([
      name,
      bonus,
      advantages,
    ]);
  });

  it.each(['forager', 'cartographer'])('a Fast pace leaves no time for a %s', (role) => {
    expect(checkOf(travelling({ role, gear: ['cartographer'] }).send('day.plan', { pace: 'fast' }))).toBeNull();
  });

  it.each([
    ['trailblazer', /slashing melee weapon/],
    ['cartographer', /cartographer’s tools/],
    ['scout', /faster than the slowest/],
  ])('tell a player why %s is closed, and let the GM overrule it', (role, reason) => {
    const table = travelling({}).send('seat.claim', { traveller: 'Pip' }, player('phone'));
    expect(table.mine('phone').Pip.options.find((option) => option.role === role).closed).toMatch(reason);
    expect(() => table.send('role.claim', { traveller: 'Pip', role }, player('phone'))).toThrow(reason);
    expect(checkOf(table.send('role.claim', { traveller: 'Pip', role }))).not.toBeNull();
  });
});

describe('the Navigator', () => {
  it('in camp takes bearings, which end a drift and give advantage on the next check only', () => {
    const row = 'plains plains plains plains plains';
    const table = tableOn(`${row}\n@${row}\n${row}`, { ruleset: 'expedition', party: [NAVIGATOR] }).send('route.set', {
      via: [1, 2, 3, 4].map((column) => at(column, 1)),
    });
    rolls(table, 'Rhea', 1).send('day.resolve', { until: 1 }).send('day.camp');
    expect(table.gm.party.believed).not.toBeNull();
    playDay(rolls(table.send('day.plan', { mode: 'camp' }), 'Rhea', 12));
    expect(table.gm.party.believed).toBeNull();
    expect(table.gm.travellers.Rhea.check.advantages).toEqual(['Bearings taken']);
    expect(
      playDay(table.send('day.plan', { mode: 'pass' }).load(/check/, 20)).gm.travellers.Rhea.check.advantages,
    ).toEqual([]);
  });
});

describe('the Trailblazer', () => {
  const blazer = { role: 'trailblazer', gear: ['slashing-weapon'] };

  it('halves the rate once however many there are, and adds one level to each hex crossed', () => {
    const table = travelling(blazer, {}, [{ name: 'Brann', ...blazer }]);
    expect(table.gm.rate.milesAnHour).toBe(1.125);
    expect(layer(playDay(playDay(table)), 'trail', [1, 2])).toEqual([1, 0]);
  });

  it.each([
    [12, null],
    [11, 'hazard'],
  ])('with %i against DC 12 leaves the hazard on the card as %s', (total, kind) => {
    const table = travelling(blazer, { danger: 100 })
      .load(/d100/, 30)
      .load(/hazard/, 1);
    expect(rolls(table, 'Pip', total).send('day.resolve').gm.encounter?.kind ?? null).toBe(kind);
  });

  it('in camp adds a level, up to a trail that counts as a road', () => {
    const table = travelling(blazer);
    expect([1, 2, 3].map(() => layer(table.send('day.camp'), 'trail', [0])[0])).toEqual([1, 2, 2]);
    table.send('role.claim', { traveller: 'Pip', role: null }).send('party.move', { hex: at(1) });
    expect(table.send('route.set', { via: [at(0)] }).gm.rate.milesAnHour).toBe(3);
  });
});

describe('the Sentinel', () => {
  it.each([
    [16, 'both', []],
    [15, 'foes', ['Rhea', 'Pip']],
  ])('with %i against Stealth 15 leaves the advantage with %s', (total, first, surprised) => {
    expect(meet(rolls(travelling({ role: 'sentinel' }), 'Pip', total), true)).toMatchObject({ first, surprised });
  });

  it('notices 5 less at a Fast pace', () => {
    const table = travelling({ role: 'sentinel' })
      .send('day.plan', { pace: 'fast' })
      .send('check.roll', { traveller: 'Pip', faces: [12] });
    expect([table.trek.rolls.Pip.total, table.gm.travellers.Rhea.passivePerception]).toEqual([7, 5]);
  });

  it('in camp keeps the night watch with the day’s roll; after a march, passive Perception does', () => {
    const night = (table) => {
      rolls(
        table
          .load(/restless/, 1)
          .load(/d100/, 60)
          .load(/night\|d100/, 1),
        'Pip',
        60,
      ).send('day.resolve');
      return table.gm.encounter.opening.lookouts.map(({ role, total }) => [role, total]);
    };
    expect(night(camping({ role: 'sentinel' }, { danger: 100 }))).toContainEqual(['Sentinel', 60]);
    expect(night(travelling({ role: 'sentinel' }, { danger: 100 }))).toEqual([['On watch', 10]]);
  });
});

describe('the Scout', () => {
  const scout = { role: 'scout', speed: 35 };

  it.each([
    [11, false, { first: 'party', initiativeBonus: 2, alone: null }],
    [11, true, { first: 'party', initiativeBonus: 0, surprised: [] }],
    [10, false, { first: 'both', initiativeBonus: 0, alone: null }],
    [6, false, { alone: null }],
    [5, false, { alone: 'Pip' }],
  ])('with %i against passive Perception 10 (stealthy: %s) gives %j', (total, stealthy, opening) => {
    expect(meet(rolls(travelling(scout), 'Pip', total), stealthy)).toMatchObject(opening);
  });

  it('can be anyone at a Slow pace', () => {
    expect(checkOf(travelling({ role: 'scout' }))).toBeNull();
    expect(checkOf(travelling({ role: 'scout' }).send('day.plan', { pace: 'slow' })).name).toBe('Stealth');
  });

  it('in camp sees the next hex, and keeps the benefit there tomorrow', () => {
    const table = rolls(camping(scout, { sight: 0 }), 'Pip', 20).send('day.resolve');
    expect(layer(table, 'known', [1, 2])).toEqual([1, 0]);
    table
      .send('role.claim', { traveller: 'Pip', role: null })
      .send('day.plan', { mode: 'pass' })
      .send('day.resolve', { until: 1 });
    expect(meet(table, false)).toMatchObject({ first: 'party', initiativeBonus: 2 });
  });
});

describe('the Quartermaster', () => {
  const quartermaster = { role: 'quartermaster' };

  it.each([
    [15, { food: 36, improvedFood: 3 }],
    [14, { food: 38, improvedFood: 0 }],
  ])('with %i against DC 15 leaves %j', (total, stores) => {
    expect(playDay(rolls(travelling(quartermaster), 'Pip', total, { food: [4] })).trek.party.stores).toMatchObject(
      stores,
    );
  });

  it('may edit the stores and call half rations, as no other player may', () => {
    const table = travelling(quartermaster)
      .send('seat.claim', { traveller: 'Pip' }, player('cook'))
      .send('seat.claim', { traveller: 'Rhea' }, player('guide'));
    table.send('stores.set', { food: 7 }, player('cook')).send('rations.set', { food: 0.5 }, player('cook'));
    expect(table.table.supplies).toMatchObject({ food: 7, foodDays: 7 });
    expect(() => table.send('stores.set', { food: 9 }, player('guide'))).toThrow(/Quartermaster/);
  });

  it('in camp has advantage', () => expect(checkOf(camping(quartermaster)).advantages).toEqual(['Camp day']));
});

describe('the Forager', () => {
  it('finds a pound more with a ranged weapon', () => {
    const table = rolls(travelling({ role: 'forager', gear: ['ranged-weapon'] }), 'Pip', 12, { food: [3] });
    expect(happened(playDay(table), 'food.foraged')[0].found.pounds).toBe(4);
  });

  it('may take herbs in place of food with a herbalism kit', () => {
    const table = travelling({ gear: ['herbalism'] }).send('role.claim', {
      traveller: 'Pip',
      role: 'forager',
      craft: 'herbalism',
    });
    expect(playDay(rolls(table, 'Pip', 12, { goods: [1, 2, 3] })).trek.party.stores).toMatchObject({
      food: 38,
      goods: { herbalism: 6 },
    });
  });

  it('in camp has advantage', () => expect(checkOf(camping({ role: 'forager' })).advantages).toEqual(['Camp day']));
});

describe('the Cartographer', () => {
  const cartographer = { role: 'cartographer', gear: ['cartographer'] };

  it.each([
    [12, [1, 0]],
    [11, [0, 0]],
  ])('with %i against DC 12 maps %j of the hexes crossed and entered, for one parchment', (total, mapped) => {
    const table = playDay(rolls(travelling(cartographer), 'Pip', total));
    expect([layer(table, 'mapped', [1, 2]), table.trek.party.stores.parchment]).toEqual([mapped, 19]);
  });

  it('shows up a drift at dusk', () => {
    const row = 'plains plains plains plains';
    const table = tableOn(`${row}\n@${row}\n${row}`, {
      ruleset: 'expedition',
      party: [NAVIGATOR, { name: 'Pip', ...cartographer }],
    });
    rolls(rolls(table.send('route.set', { via: [at(1, 1), at(2, 1)] }), 'Rhea', 1), 'Pip', 12).send('day.resolve', {
      until: 1,
    });
    expect(table.send('day.camp').gm.stop).toEqual({ kind: 'corrected' });
  });

  it('is idle without parchment', () =>
    expect(checkOf(travelling(cartographer).send('stores.set', { parchment: 0 }))).toBeNull());

  it('in camp maps this hex and sees one further', () => {
    const table = playDay(rolls(camping(cartographer), 'Pip', 12));
    expect([layer(table, 'mapped', [0]), layer(table, 'known', [2, 3])]).toEqual([[1], [1, 0]]);
  });
});

describe('the Tracker', () => {
  const tracker = { role: 'tracker' };
  const lair = (hex) => entryIn(hex, 'lair', 'Ogres', { clues: ['Huge footprints.'] });
  const clues = (table) => table.gm.travellers.Pip.clues.map(({ text }) => text);

  it.each([
    [12, ['Pip']],
    [11, []],
  ])('with %i against DC 12 gets the next encounter’s clue for %j', (total, spotters) => {
    expect(meet(rolls(travelling(tracker), 'Pip', total), false).spotters).toEqual(spotters);
  });

  it('gets a clue to a lair next door', () => {
    expect(clues(playDay(rolls(travelling(tracker).send('entry.set', lair(at(3))), 'Pip', 12)))).toEqual([
      expect.stringContaining('Huge footprints.'),
    ]);
  });

  it('in camp learns what lives in this hex, and exploring then finds the same', () => {
    const table = playDay(rolls(camping(tracker, { danger: 100, restlessNights: false }).load(/d100/, 30), 'Pip', 12));
    const [clue] = clues(table);
    table.send('day.plan', { mode: 'explore' }).send('day.resolve').send('day.resolve').send('encounter.drop');
    expect(clue).toContain(table.gm.encounter.name);
  });
});
