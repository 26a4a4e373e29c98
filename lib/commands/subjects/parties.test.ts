import { describe, expect, test } from 'vitest';
import { read } from '@/lib/atlas/chunks';
import { trekOf } from '@/lib/campaign/treks';
import { BLANK_SHEET } from '@/lib/character/blank-sheet';
import { keyedDice } from '@/lib/dice/keyed';
import { seededRandom } from '@/lib/dice/random';
import { Refused } from '@/lib/input/refusals';
import { trekToForecast } from '../regrouping';
import { at, drawAtlas, happened, player, playDay, SURE_NAVIGATOR, tableOn } from '../testing/table';
import { partyOf } from '../whose-party';

const MULE = { name: 'Mule', gait: 'walker', speed: 40, capacity: 420, load: 0, feed: 0, water: 0, away: false };
const [A, B] = ['first', 'party-1'];

const four = (options = {}) =>
  tableOn('@plains plains plains plains plains plains plains plains plains plains', {
    party: [SURE_NAVIGATOR, { name: 'Pip' }, { name: 'Oda' }, { name: 'Tam' }],
    stores: { food: 41.5, water: 39, waterCapacity: 40, purse: 1001, own: { torches: 7 } },
    ...options,
  });
const apart = (options = {}) => four(options).send('party.split', { party: A, travellers: ['Oda', 'Tam'] });
const trek = (table, id) => trekOf(table.campaign, id);
const names = (table, id) => Object.keys(trek(table, id).travellers).sort();
const run = (table, party) => table.send('party.switch', { party });

/** Every figure of every party's stores, added up, and everyone and everything that there is. */
function stocktake({ campaign }) {
  const totals = {};
  for (const { stores } of Object.values(campaign.parties)) {
    const { goods, own, ...plain } = stores;
    for (const [key, amount] of Object.entries({ ...plain, ...goods, ...own }))
      totals[key] = (totals[key] ?? 0) + amount;
  }
  return {
    totals,
    travellers: Object.keys(campaign.parties)
      .flatMap((id) => Object.keys(trekOf(campaign, id).travellers))
      .sort(),
    animals: Object.values(campaign.animals).flatMap(Object.keys).sort(),
    vessels: Object.values(campaign.parties)
      .flatMap(({ vessels = [] }) => vessels.map(({ id }) => id))
      .sort(),
  };
}

describe('splitting and joining', () => {
  test('a tap that was meant for one party’s dawn does not play another’s', () => {
    const table = run(apart(), A);
    const { turn } = table.gm;
    expect(() => run(table, B).send('day.resolve', { turn })).toThrow('too late');
  });

  test('one party shows nothing of any of this', () => {
    const table = four().send('route.set', { via: [at(2)] });
    expect(table.table.parties).toBeUndefined();
    expect(table.gm.history.undo.label).toBe('Set the route');
  });

  test('half the heads take half of everything, rounded down', () => {
    const table = apart();
    expect(trek(table, B).party.stores).toMatchObject({
      food: 20,
      water: 19,
      waterCapacity: 20,
      purse: 500,
      own: { torches: 3 },
    });
    expect(trek(table, A).party.stores).toMatchObject({
      food: 21.5,
      water: 20,
      waterCapacity: 20,
      purse: 501,
      own: { torches: 4 },
    });
    expect(table.table.parties.all.map(({ name }) => name)).toEqual(['The party', 'Oda’s party']);
  });

  test.each([1, 2, 3, 4])('no regrouping makes or loses anything (seed %i)', async (seed) => {
    const random = seededRandom(seed);
    const oneOf = (items) => items[Math.floor(random() * items.length)];
    const some = (items) => items.filter(() => random() < 0.5);
    const table = four().send('animal.add', { animal: MULE, price: 0, count: 3 });
    for (const name of ['Otter', 'Heron']) table.send('vessel.buy', { kind: 'rowboat', name, price: 0 });
    const start = stocktake(table);
    const done = new Set();
    for (let turn = 0; turn < 150; turn++) {
      const [party, other] = [0, 1].map(() => oneOf(Object.keys(table.campaign.parties)));
      const {
        travellers,
        animals,
        party: { vessels = [] },
      } = trek(table, party);
      const leaving = {
        travellers: some(Object.keys(travellers)),
        animals: some(Object.keys(animals)),
        vessels: some(vessels.map(({ id }) => id)),
      };
      const [type, fields] = oneOf([
        party === 'home' ? ['party.set-out', leaving] : ['party.split', { party, ...leaving }],
        party === 'home' ? ['party.set-out', leaving] : ['party.split', { party, ...leaving }],
        ['party.join', { party, other }],
        ['party.join', { party, other }],
        ['party.come-home', { party }],
        ['undo'],
      ]);
      try {
        if (type !== 'undo') table.send(type, fields);
        else if (table.gm.history.undo.step > 3) await table.undo();
        done.add(type);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
      }
      expect(stocktake(table)).toEqual(start);
      for (const { stores, vessels = [] } of Object.values(table.campaign.parties)) {
        expect(stores.water).toBeLessThanOrEqual(stores.waterCapacity);
        expect(vessels.filter(({ mooring }) => !mooring).length).toBeLessThanOrEqual(1);
      }
    }
    expect(done.size).toBe(5);
  });

  test('they cannot take more than there is, water without skins, or everyone', () => {
    const table = four();
    const { stores } = table.trek.party;
    const split = (fields) => () => table.send('party.split', { party: A, travellers: ['Pip'], ...fields });
    expect(split({ stores: { ...stores, food: 42 } })).toThrow('only 41.5');
    expect(split({ stores: { ...stores, waterCapacity: 5 } })).toThrow('too few waterskins');
    expect(split({ travellers: ['Rhea', 'Pip', 'Oda', 'Tam'] })).toThrow('Somebody has to stay');
  });

  test('a die that has been rolled goes with its traveller', () => {
    const table = four()
      .send('route.set', { via: [at(2)] })
      .load(/^1\|/, 17)
      .load(/^party-1\|/, 2);
    table.send('check.roll', { traveller: 'Rhea' }).send('party.split', { party: A, travellers: ['Rhea'] });
    run(table, B).send('route.set', { via: [at(2)] });
    if (!table.trek.rolls.Rhea) table.send('check.roll', { traveller: 'Rhea' });
    expect(table.trek.rolls.Rhea).toMatchObject({ faces: [17], typed: false });
  });

  test('parties in different hexes cannot join', () => {
    const table = apart().send('party.move', { hex: at(9) });
    expect(() => table.send('party.join', { party: A, other: B })).toThrow('same hex');
  });

  test('the party that is behind waits, and eats while it does', () => {
    const table = playDay(playDay(apart().send('day.plan', { mode: 'camp' })));
    expect([trek(table, A).day.number, trek(table, B).day.number]).toEqual([3, 1]);
    table.send('party.join', { party: A, other: B });
    expect(names(table, A)).toEqual(['Oda', 'Pip', 'Rhea', 'Tam']);
    // Four have eaten a pound a day for two days.
    expect(table.trek).toMatchObject({ day: { number: 3 }, party: { stores: { food: 41.5 - 8 } } });
    expect(Object.keys(table.journal)).toEqual(['1', '2', '100001', '100002', '100003']);
    expect(table.table.parties).toBeUndefined();
  });

  test('a wait that runs out of food stops for the GM, with the parties still apart', () => {
    const table = playDay(playDay(apart().send('day.plan', { mode: 'camp' })));
    run(run(table, B).send('stores.set', { food: 2 }), A).send('party.join', { party: A, other: B });
    expect(table.campaign.spotlight).toBe(B);
    expect(table.trek.day).toMatchObject({ number: 2, stop: { kind: 'shortfall' } });
  });
});

describe('parties on different dates', () => {
  test('one party’s play changes no die of another’s', () => {
    const daysOfB = (daysOfA) => {
      const table = apart({ settings: { danger: 100, weather: true } });
      run(table, B).send('role.claim', { traveller: 'Oda', role: 'forager' });
      const cast = [];
      const { dice } = table;
      for (let day = 0; day < 4; day++) {
        for (let each = 0; each < daysOfA; each++) playDay(run(table, A));
        table.dice = (sides, key) => (!key.includes(`${A}|`) && cast.push([key, dice(sides, key)]), dice(sides, key));
        playDay(run(table, B));
        table.dice = dice;
      }
      const { weather, rolls } = table.trek.yesterday;
      return {
        d20s: cast.filter(([key]) => /check|weather|d100/.test(key)),
        weather,
        rolls,
        stores: table.trek.party.stores,
      };
    };
    const alone = daysOfB(0);
    expect(alone.d20s.length).toBeGreaterThan(8);
    expect(daysOfB(2)).toEqual(alone);
  });

  test('undo takes back the last step whoever made it, and shows that party', async () => {
    const table = playDay(playDay(apart()));
    playDay(run(table, B));
    await run(table, A).undo();
    expect(table.campaign.spotlight).toBe(B);
    expect([trek(table, A).day.number, trek(table, B).day.number]).toEqual([3, 1]);
    expect(Object.keys(table.journal)).toEqual(['1', '2']);
    await table.redo();
    expect([trek(table, A).day.number, trek(table, B).day.number]).toEqual([3, 2]);
  });

  describe('a whole day that another party has moved since', () => {
    const travel = (table, party, column) => playDay(run(table, party).send('route.set', { via: [at(column)] }));
    const midway = () =>
      tableOn('plains plains plains plains @plains plains plains plains plains', {
        party: [SURE_NAVIGATOR, { ...SURE_NAVIGATOR, name: 'Oda' }],
        stores: { food: 40, water: 40, waterCapacity: 40 },
      }).send('party.split', { party: A, travellers: ['Oda'] });
    const known = (table) => [0, 1, 2, 3, 4, 5, 6, 7, 8].map((n) => read(table.trek.chunks, 'known', at(n))).join('');

    test('is undone by itself, as a step that can be undone in turn', async () => {
      const table = travel(travel(midway(), A, 2), B, 6);
      const { parties, days } = table.campaign;
      expect(known(table)).toBe('012222210');
      await run(table, A).undo('day');
      expect(table.trek).toMatchObject({
        day: { number: 1 },
        party: { position: { hex: at(4) }, stores: { food: 20 } },
      });
      expect([trek(table, B).party, trek(table, B).day]).toEqual([parties[B], days[B]]);
      expect([known(table), Object.keys(table.journal)]).toEqual(['000122210', ['100001']]);
      await table.undo();
      expect(table.campaign).toMatchObject({ parties, days });
      expect([known(table), Object.keys(table.journal)]).toEqual(['012222210', ['1', '100001']]);
      await table.undo('day');
      await run(table, B).undo('day');
      expect([known(table), table.journal]).toEqual(['000121000', {}]);
    });

    test('stays if the other party has been in what it explored', async () => {
      const table = travel(travel(midway(), A, 2), B, 3);
      await expect(run(table, A).undo('day')).rejects.toThrow(
        'Oda’s party has since been in or seen country that was explored',
      );
    });
  });

  test.each([1, 2, 3])('they have one weather on each date, whenever each set out (seed %i)', (seed) => {
    const table = four({
      settings: { weather: true, climate: 'tropical', season: 'autumn' },
      stores: { food: 999, water: 999, waterCapacity: 999 },
    });
    table.dice = keyedDice(`sky ${seed}`);
    table.send('party.come-home', { party: A }).send('party.set-out', { travellers: ['Pip'] });
    const skies = Array.from({ length: 24 }, () => playDay(table).trek.day.weather);
    expect(new Set(skies).size).toBeGreaterThan(2);
    for (let days = 0; days < 24; days += 4) {
      run(table, 'home').send('days.pass', { days: 1 });
      const party = table.send('party.set-out', { travellers: ['Oda'] }).campaign.spotlight;
      const seen = [table.trek.day.weather, ...[1, 2, 3].map(() => playDay(table).trek.day.weather)];
      expect(seen).toEqual(skies.slice(days, days + 4));
      table.send('party.come-home', { party });
    }
  });

  test('undoing a join puts back both dates, and the pages of the wait', async () => {
    const table = playDay(playDay(apart()));
    const { parties, days } = table.campaign;
    await table.send('party.join', { party: A, other: B }).undo();
    expect(table.campaign).toMatchObject({ parties, days });
    expect(Object.keys(table.journal)).toEqual(['1', '2']);
  });

  test('undoing a split strands nobody who was added since', async () => {
    const table = run(apart(), B).send('traveller.add', { sheet: { ...BLANK_SHEET, name: 'New' } });
    await table.undo();
    expect(names(table, A)).toHaveLength(5);
    expect(table.campaign.spotlight).toBe(A);
  });

  test('a clock falls due for each party at its own dawn, and interrupts a wait', () => {
    const clock = { name: 'The ritual', words: '', day: 2, every: null, secret: false };
    const table = playDay(playDay(apart().send('clock.set', { clock })));
    expect(table.table.time.clocks ?? []).toEqual([]);
    expect(run(table, B).table.time.clocks).toMatchObject([{ days: 1 }]);
    table.send('party.join', { party: A, other: B });
    expect(table.campaign.spotlight).toBe(B);
    expect(table.trek.day).toMatchObject({ number: 2, events: [{ type: 'clock.due' }] });
    expect(table.send('party.join', { party: A, other: B }).trek.day.number).toBe(3);
  });

  test('a mover is met only by the party that is there when it is, and the news comes home with it', () => {
    const mover = { name: 'the warband', glyph: 'bandit', words: '', stops: [at(0), at(9)], straight: true };
    const going = { milesADay: 100, start: 3, atEnd: 'stay', seenFrom: 0, trailDays: 0 };
    const table = apart().send('mover.set', { mover: { ...mover, ...going } });
    playDay(playDay(playDay(run(table, B))));
    playDay(run(table, A));
    expect(Object.values(trek(table, B).party.sightings)).toMatchObject([{ how: 'met', day: 3 }]);
    expect(trek(table, A).party.sightings).toBeUndefined();
    table.send('party.come-home', { party: B }).send('party.come-home', { party: A });
    // Pip sets out on day 2, before there was any news.
    expect(table.send('party.set-out', { travellers: ['Pip'] }).trek.party.sightings).toBeUndefined();
    table.send('party.set-out', { travellers: ['Oda'] });
    expect(Object.values(table.trek.party.sightings)).toMatchObject([{ how: 'met', day: 3 }]);
  });

  test('a tap meant for one party does not play the other’s day', () => {
    const table = apart();
    const { turn } = table.gm;
    expect(() => run(table, B).send('day.resolve', { turn })).toThrow('too late');
  });

  test('new rules wait for every party’s dawn, and then reach them all', () => {
    const table = apart();
    run(table, B).send('role.claim', { traveller: 'Oda', role: 'forager' });
    run(table, A)
      .send('route.set', { via: [at(1)] })
      .send('day.resolve');
    expect(table.trek.day.phase).toBe('march');
    run(table, B).send('ruleset.change', {
      changes: [{ path: ['roles', 'forager'], from: table.campaign.ruleset.roles.forager }],
      heir: { kind: 'role', from: 'forager', to: 'scout' },
    });
    expect(table.campaign.ruleset.roles.forager).toBeDefined();
    playDay(run(table, A));
    expect(table.campaign.ruleset.roles.forager).toBeUndefined();
    expect(table.campaign.travellers.Oda.role).toBe('scout');
    expect(trek(table, B).party.heirs).toBeUndefined();
  });

  test('a change of scale leaves the other party as far across its hex', () => {
    const table = apart().send('settings.set', { hexMiles: 24 });
    expect(trek(table, B).party.position.miles).toBe(24);
  });
});

describe('phones', () => {
  test('each is shown its own traveller’s party, and its commands go there', () => {
    const table = apart().send('seat.claim', { traveller: 'Oda' }, player('oda'));
    expect(partyOf(table.campaign, player('oda'))).toBe(B);
    expect(Object.keys(table.mine('oda'))).toEqual(['Oda']);
    table.send('traveller.add', { sheet: { ...BLANK_SHEET, name: 'Squire' } }, player('oda'));
    expect([names(table, A).length, names(table, B).length]).toEqual([2, 3]);
    expect(() => table.send('traveller.transfer', { traveller: 'Oda', to: A }, player('oda'))).toThrow('Only the GM');
  });

  test('someone who was left behind cannot rejoin from afar, unless the GM says so', () => {
    const table = four().send('seat.claim', { traveller: 'Pip' }, player('pip'));
    const away = (away, actor) => table.send('traveller.set', { traveller: 'Pip', away }, actor);
    away(true, player('pip')).send('party.move', { hex: at(9) });
    expect(() => away(false, player('pip'))).toThrow('moved on');
    table.send('party.move', { hex: at(0) });
    away(false, player('pip'));
    away(true, player('pip')).send('party.move', { hex: at(9) });
    expect(away(false).campaign.travellers.Pip.away).toBe(false);
  });
});

describe('home', () => {
  const atHome = () => four().send('party.come-home', { party: A });

  test('the 21st character starts at home, and the 61st is refused', () => {
    const table = four();
    const add = () => table.send('traveller.add', { sheet: { ...BLANK_SHEET, name: 'More' } });
    for (let count = 4; count < 60; count++) add();
    expect([names(table, A).length, names(table, 'home').length]).toEqual([20, 40]);
    expect(add).toThrow('at most 60');
  });

  test('no day is played there, and nobody comes home from afar', () => {
    const table = atHome();
    expect(() => table.send('day.resolve')).toThrow('Set out first');
    table.send('party.set-out', { travellers: ['Pip'] }).send('party.move', { hex: at(9) });
    expect(() => table.send('party.come-home', { party: B })).toThrow('travel to the home hex');
  });

  test('each rests there for the nights between its coming home and its setting out', () => {
    const table = four({ party: [{ name: 'Pip' }, { name: 'Oda', exhaustion: 5, hungerLevels: 5 }] });
    table.send('party.come-home', { party: A }).send('party.set-out', { travellers: ['Pip'] });
    playDay(playDay(table)).send('party.come-home', { party: B });
    expect(trekToForecast(table.campaign, { as: 'gm', login: 'gm' }, at(3)).travellers.Oda.exhaustion).toBe(3);
    expect(table.send('party.set-out', { travellers: ['Pip', 'Oda'] }).trek.travellers.Oda.exhaustion).toBe(3);
    expect(happened(playDay(table), 'exhaustion.rested')[0].told).toContain('Oda');
  });

  test('days pass there without touching the stores, as far as a clock', async () => {
    const clock = { name: 'The tax', words: 'HIDDEN', day: 4, every: null, secret: true };
    const table = four({ party: [{ name: 'Oda', exhaustion: 5 }] }).send('party.come-home', { party: A });
    table.send('clock.set', { clock }).send('days.pass', { days: 10 });
    expect(table.trek).toMatchObject({
      day: { number: 4, stop: { kind: 'clock' } },
      travellers: { Oda: { exhaustion: 2 } },
      party: { stores: { food: 41.5 } },
    });
    expect(JSON.stringify(table.table)).not.toMatch(/HIDDEN|tax/);
    table
      .send('day.resolve')
      .send('days.pass', { days: 1 })
      .send('party.set-out', { travellers: ['Oda'] });
    expect(table.trek).toMatchObject({ day: { number: 5 }, travellers: { Oda: { exhaustion: 1 } } });
    for (let steps = 0; steps < 4; steps++) await table.undo();
    expect(table.trek).toMatchObject({ day: { number: 1 }, travellers: { Oda: { exhaustion: 5, homeSince: 1 } } });
  });

  test('a party sets out on the latest date of its members', () => {
    const table = playDay(playDay(atHome().send('party.set-out', { travellers: ['Pip'] })));
    table.send('party.come-home', { party: B });
    expect(table.send('party.set-out', { travellers: ['Oda'] }).trek.day.number).toBe(1);
    expect(table.send('party.set-out', { travellers: ['Tam', 'Pip'] }).trek.day.number).toBe(3);
  });
});

describe('the way home', () => {
  const TAX = { name: 'The tax', words: 'HIDDEN', day: 2, every: null, secret: true };
  const homeAtNoon = (table) => table.send('day.spend', { hours: 4 }).send('party.come-home', { party: A });

  test('those who come home during a day have that night’s rest', () => {
    const table = homeAtNoon(four({ party: [{ name: 'Oda', exhaustion: 3, daysWithoutFood: 2 }] }));
    expect(table.send('party.set-out', { travellers: ['Oda'] }).trek).toMatchObject({
      day: { number: 2 },
      travellers: { Oda: { exhaustion: 2, daysWithoutFood: 0 } },
    });
  });

  test('a clock that falls due the next morning is not missed, and its card goes with a party that sets out', () => {
    const table = homeAtNoon(four().send('clock.set', { clock: TAX }));
    expect(table.gm.stop).toMatchObject({ kind: 'clock', clocks: [{ name: 'The tax' }] });
    expect(table.table).toEqual(homeAtNoon(four()).table);
    table.send('party.set-out', { travellers: ['Oda'] });
    expect([table.gm.stop.kind, trek(table, 'home').day.stop]).toEqual(['clock', null]);
  });

  test('a second “Go on” for a clock’s card does not play the day', () => {
    const table = playDay(four().send('clock.set', { clock: TAX }));
    const { turn } = table.gm;
    expect(() => table.send('day.resolve', { turn }).send('day.resolve', { turn })).toThrow('too late');
    expect(table.trek.day).toMatchObject({ number: 2, phase: 'dawn', stop: null });
  });

  test('a card at home can be put away when nobody is there', () => {
    const table = homeAtNoon(apart().send('clock.set', { clock: TAX }));
    for (const traveller of ['Rhea', 'Pip']) table.send('traveller.transfer', { traveller, to: B });
    expect(table.send('day.resolve').trek.day).toMatchObject({ number: 2, stop: null });
  });

  test('the next party does not inherit the half rations and slowness of the last', () => {
    const table = four().send('day.plan', { speedFactor: 0.5 }).send('rations.set', { food: 0.5 });
    expect(homeAtNoon(table).send('party.set-out', { travellers: ['Oda'] }).trek.party).toMatchObject({
      speedFactor: 1,
      rations: { food: 1, water: 1 },
    });
  });

  test('a character who is moved out of the home has rested, and one who is moved in never goes back in time', () => {
    const table = four({ party: [{ name: 'Pip' }, { name: 'Tam' }, { name: 'Oda', exhaustion: 5 }] });
    table.send('party.come-home', { party: A }).send('party.set-out', { travellers: ['Pip'] });
    playDay(playDay(playDay(table))).send('traveller.transfer', { traveller: 'Oda', to: B });
    expect(table.trek.travellers.Oda.exhaustion).toBe(2);
    run(table.send('traveller.transfer', { traveller: 'Oda', to: 'home' }), 'home').send('days.pass', { days: 1 });
    expect(table.send('party.set-out', { travellers: ['Oda'] }).trek).toMatchObject({
      day: { number: 4 },
      travellers: { Oda: { exhaustion: 2 } },
    });
  });

  test('days at home end at the dawn after a mover comes near, and until then it changes nothing', () => {
    const mover = { name: 'the raiders', glyph: 'bandit', words: 'HIDDEN', stops: [at(3), at(0)], straight: true };
    const going = { milesADay: 6, start: 1, atEnd: 'stay', seenFrom: 0, trailDays: 0 };
    const [table, quiet] = [0, 1].map(() => four({ settings: { hexMiles: 6 } }).send('party.come-home', { party: A }));
    table.send('mover.set', { mover: { ...mover, ...going, creatures: [{ name: 'Bandit', count: 9 }] } });
    expect(table.send('days.pass', { days: 2 }).table).toEqual(quiet.send('days.pass', { days: 2 }).table);
    // Three hexes at a hex a day bring it to the home on day 3.
    expect(table.send('days.pass', { days: 10 }).trek.day).toMatchObject({
      number: 4,
      stop: { kind: 'mover', how: 'met', words: 'HIDDEN' },
    });
    expect(table.table.time.sightings).toMatchObject([{ name: 'the raiders', hex: at(0), day: 3 }]);
    expect(JSON.stringify(table.table)).not.toContain('HIDDEN');
    expect(table.send('day.resolve').send('days.pass', { days: 10 }).trek.day).toMatchObject({
      number: 14,
      stop: null,
    });
  });

  test('a secret clock that falls due along with a mover’s news changes nothing that the table sees', () => {
    const mover = { name: 'the raiders', glyph: 'bandit', words: '', stops: [at(0)], straight: true, milesADay: 6 };
    const [table, clockless] = [0, 1].map(() =>
      four()
        .send('party.come-home', { party: A })
        .send('mover.set', { mover: { ...mover, start: 1, atEnd: 'stay', seenFrom: 0, trailDays: 0 } }),
    );
    table.send('clock.set', { clock: TAX });
    expect(table.send('days.pass', { days: 5 }).table).toEqual(clockless.send('days.pass', { days: 5 }).table);
    expect(table.send('day.resolve').table).toEqual(clockless.send('day.resolve').table);
    expect(table.gm.stop).toMatchObject({ kind: 'clock' });
  });

  test('a home that a 21st character founded outlasts the undoing of its map', async () => {
    const table = four().send('map.replace', { atlas: drawAtlas('hills hills') });
    for (let count = 4; count < 21; count++) table.send('traveller.add', { sheet: { ...BLANK_SHEET, name: 'More' } });
    expect(run(await table.undo(), 'home').trek.party).toMatchObject({ map: 'first', position: { hex: at(0) } });
  });
});

describe('a party that has died in camp', () => {
  function wipedOut() {
    const table = apart({ stores: { food: 0 } }).send('day.resolve');
    expect(table.gm.stop.kind).toBe('shortfall');
    for (const traveller of ['Rhea', 'Pip']) table.send('traveller.correct', { traveller, dead: true });
    return table;
  }

  test('is taken in by one that finds it later, which keeps its own name and hour', () => {
    const table = playDay(playDay(run(wipedOut(), B)));
    const before = stocktake(table);
    table.send('party.join', { party: B, other: A });
    expect([Object.keys(table.campaign.parties), stocktake(table)]).toEqual([[B], before]);
    expect(table.trek.day).toMatchObject({ number: 3, phase: 'dawn', hours: 0 });
  });

  test('can be brought home', () => {
    expect(names(wipedOut().send('party.come-home', { party: A }), 'home')).toEqual(['Pip', 'Rhea']);
  });
});

describe('a group of vessels', () => {
  function paddling() {
    const table = four().send('vessel.buy', { kind: 'canoe', count: 3, price: 0 });
    const { id } = table.trek.party.vessels[0];
    return { table: table.send('vessel.board', { id }), id };
  }
  const fleet = (table, party) => trek(table, party).party.vessels.map(({ count, mooring }) => [count, !mooring]);

  test('is divided by a split, and made whole by a join', () => {
    const { table, id } = paddling();
    table.send('party.split', { party: A, travellers: ['Oda'], vessels: [id], counts: { [id]: 1 } });
    expect([fleet(table, A), fleet(table, B)]).toEqual([[[2, true]], [[1, true]]]);
    expect(fleet(table.send('party.join', { party: A, other: B }), A)).toEqual([[3, true]]);
  });

  test('stays in two parts if one was left elsewhere', () => {
    const { table, id } = paddling();
    table.send('party.split', { party: A, travellers: ['Oda'], vessels: [id], counts: { [id]: 1 } });
    table.send('vessel.moor', { id }).send('party.move', { hex: at(2) });
    run(table, B).send('party.move', { hex: at(2) });
    table.send('party.join', { party: A, other: B });
    expect(fleet(table, A)).toEqual([
      [2, false],
      [1, true],
    ]);
    expect(new Set(stocktake(table).vessels).size).toBe(2);
  });

  test('is carried from home by those who take it', () => {
    const { table, id } = paddling();
    table.send('party.come-home', { party: A });
    table.send('party.set-out', { travellers: ['Oda'], vessels: [id], counts: { [id]: 1 } });
    expect([fleet(table, 'home'), fleet(table, B)]).toEqual([[[2, false]], [[1, true]]]);
    expect(fleet(table.send('party.come-home', { party: B }), 'home')).toEqual([[3, false]]);
  });
});

describe('trips', () => {
  const [PIP, ODA] = [player('pip'), player('oda')];
  function posted() {
    const table = four().send('party.come-home', { party: A });
    table.send('seat.claim', { traveller: 'Pip' }, PIP).send('seat.claim', { traveller: 'Oda' }, ODA);
    table.send('trip.post', { traveller: 'Pip', name: 'East', via: [at(3)] }, PIP);
    return { table, trip: table.table.parties.trips[0].id };
  }

  test('those who sign up set out on the posted route with their share, and undo posts it again', async () => {
    const { table, trip } = posted();
    table.send('trip.sign', { traveller: 'Oda', trip, going: true }, ODA).send('trip.set-out', { trip });
    expect(names(table, table.campaign.spotlight)).toEqual(['Oda', 'Pip']);
    expect(table.trek.party).toMatchObject({ route: [at(1), at(2), at(3)], stores: { food: 20, purse: 500 } });
    expect(() => table.send('trip.set-out', { trip })).toThrow('has set out');
    expect(() => table.send('trip.post', { traveller: 'Pip', name: 'On', via: [at(4)] }, PIP)).toThrow('not at home');
    await table.undo();
    expect(table.table.parties.trips).toMatchObject([{ name: 'East', travellers: ['Pip', 'Oda'] }]);
  });

  test('they take their share of the pack animals, or those that the GM picks', async () => {
    const { table, trip } = posted();
    table.send('animal.add', { animal: MULE, price: 0, count: 5 }).send('trip.set-out', { trip });
    expect(Object.keys(table.trek.animals)).toHaveLength(1);
    const animals = Object.keys((await table.undo()).trek.animals).slice(2);
    table.send('trip.set-out', { trip, party: { travellers: ['Pip'], animals } });
    expect([Object.keys(table.trek.animals), table.trek.party.route.length]).toEqual([animals, 3]);
  });

  test('a forecast from home is for those who would go, with what they would take', () => {
    const { table } = posted();
    const [alone, together] = [at(5), at(3)].map((hex) => trekToForecast(table.campaign, ODA, hex));
    expect([Object.keys(alone.travellers), alone.party.stores.food]).toEqual([['Oda'], 10]);
    expect([Object.keys(together.travellers), together.party.stores.food]).toEqual([['Pip', 'Oda'], 20]);
  });

  test('cannot be posted by a player who has no map, since a refusal would tell of it', () => {
    const table = posted().table.send('settings.set', { noMap: true });
    expect(() => table.send('trip.post', { traveller: 'Pip', name: 'On', via: [at(4)] }, PIP)).toThrow('without a map');
  });

  test('a trip comes down when the last traveller drops out', () => {
    const { table, trip } = posted();
    expect(table.send('trip.sign', { traveller: 'Pip', trip, going: false }, PIP).campaign.trips).toEqual({});
  });
});
