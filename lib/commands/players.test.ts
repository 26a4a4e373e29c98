import { describe, expect, it } from 'vitest';
import { BLANK_SHEET } from '@/lib/character/blank-sheet';
import { admit } from './admission';
import { at, NAVIGATOR, playDay, player, rolls, trained, tripAcross } from './testing/table';

const [PIP, RHEA, STRANGER] = [player('one'), player('two'), player('three')];
const seated = (options = {}, pip = {}) =>
  tripAcross('plains plains plains plains', { party: [NAVIGATOR, { name: 'Pip', role: 'scout', ...pip }], ...options })
    .load(/check/, 15)
    .send('seat.claim', { traveller: 'Pip' }, PIP)
    .send('seat.claim', { traveller: 'Rhea' }, RHEA);
const rolled = (...given) => seated(...given).send('check.roll', { traveller: 'Pip' }, PIP);
const sheet = (fields) => ({ traveller: 'Pip', sheet: { ...BLANK_SHEET, name: 'Pip', ...fields } });

describe('a character file that fills in an existing traveller', () => {
  const filled = (exhaustion) => ({ ...sheet({}), exhaustion });
  const tired = () => seated().send('traveller.edit', filled(2), PIP);

  it('brings its exhaustion, which an ordinary edit then leaves alone', () => {
    expect(tired().campaign.travellers.Pip.exhaustion).toBe(2);
    expect(tired().send('traveller.edit', sheet({ level: 4 }), PIP).campaign.travellers.Pip.exhaustion).toBe(2);
  });

  it('lowers exhaustion only for the GM', () => {
    expect(() => tired().send('traveller.edit', filled(0), PIP)).toThrow('Only the GM');
    expect(tired().send('traveller.edit', filled(0)).campaign.travellers.Pip.exhaustion).toBe(0);
  });
});

describe('a player who has seen their roll', () => {
  it('cannot raise it by editing the sheet, but can change their name', () => {
    const better = sheet({ skills: { ...BLANK_SHEET.skills, perception: trained(0, 5) } });
    expect(() => rolled().send('traveller.edit', better, PIP)).toThrow(/You have rolled/);
    expect(rolled().send('traveller.edit', sheet({ name: 'Pippa' }), PIP).table.roster.Pip.name).toBe('Pippa');
    expect(rolled().send('traveller.edit', better).trek.rolls.Pip.total).toBe(20);
  });

  it('cannot erase the roll by stepping away', () => {
    expect(() => rolled().send('traveller.set', { traveller: 'Pip', away: true }, PIP)).toThrow(/has rolled for today/);
  });

  it('cannot try again with a twin until tomorrow', () => {
    const table = rolled();
    table.send('traveller.add', { sheet: { ...table.campaign.travellers.Pip.sheet, name: 'Pop' } }, PIP);
    const claim = () => table.send('role.claim', { traveller: 'id1', role: 'forager' }, PIP);
    expect(claim).toThrow(/Pop takes a role tomorrow/);
    playDay(table);
    expect(claim().table.roster.id1.role).toBe('forager');
  });

  it('cannot make the role impossible, though the GM can', () => {
    const mule = { name: 'Mule', gait: 'mule', speed: 40, capacity: 420, load: 0, feed: 0, water: 0, away: false };
    const table = seated({ ruleset: 'expedition' }).send('animal.add', { animal: mule, price: 0 });
    table.send('traveller.set', { traveller: 'Pip', mount: 'id1' }, PIP).send('check.roll', { traveller: 'Pip' }, PIP);
    expect(() => table.send('traveller.set', { traveller: 'Pip', mount: null }, PIP)).toThrow(/has rolled for today/);
    expect(() => table.send('role.claim', { traveller: 'Pip', role: 'forager' }, PIP)).toThrow(/You have rolled/);
    table
      .send('traveller.set', { traveller: 'Pip', mount: null })
      .send('role.claim', { traveller: 'Pip', role: 'sentinel' }, PIP);
    expect(table.table.roster.Pip.role).toBe('sentinel');
  });

  it('cannot leave off navigating when asked for the next hex', () => {
    const table = seated({ ruleset: 'expedition' }).send('day.resolve');
    expect(table.gm.stop.kind).toBe('navigation');
    expect(() => table.send('role.claim', { traveller: 'Rhea', role: 'forager' }, RHEA)).toThrow(/You have rolled/);
  });
});

describe('a player', () => {
  it.each([{ armourStowed: true }, { away: true }])('needs the GM for %o once the day is under way', (change) => {
    const table = seated({}, { armour: 'heavy' }).send('day.resolve', { until: 7 });
    expect(() => table.send('traveller.set', { traveller: 'Pip', ...change }, PIP)).toThrow(/under way/);
    expect(table.send('traveller.set', { traveller: 'Pip', ...change }).campaign.travellers.Pip).toMatchObject(change);
  });

  it('is named for each spell, and cannot fill the day’s record with them', () => {
    const table = seated();
    for (let cast = 0; cast < 20; cast++) table.send('spell.cast', { spell: 'goodberry' }, PIP);
    expect(table.table.log[0].text).toBe('Pip cast goodberry.');
    expect(() => table.send('spell.cast', { spell: 'goodberry' }, PIP)).toThrow(/Ask the GM/);
  });

  it('casts nothing, proposes nothing and has no vote from away', () => {
    const table = rolls(seated({ settings: { danger: 100 } }).load(/d100/, 30), 'Pip', 40);
    table.send('traveller.set', { traveller: 'Rhea', away: true }).send('day.resolve');
    table.send('encounter.reveal', { stage: 'name' });
    for (const [type, fields] of [
      ['spell.cast', { spell: 'goodberry' }],
      ['route.propose', { traveller: 'Rhea', via: [at(3)] }],
      ['encounter.vote', { traveller: 'Rhea', vote: 'avoid' }],
    ])
      expect(() => table.send(type, fields, RHEA)).toThrow('Rhea is not with the party.');
  });

  it('cannot take out another’s pin by taking their name, nor pin anything off the map', () => {
    const table = seated().send('pin.add', { hex: at(1), text: 'Mine' }, RHEA);
    table.send('traveller.edit', sheet({ name: 'Rhea' }), PIP);
    expect(() => table.send('pin.remove', { pin: 'id1' }, PIP)).toThrow(/someone else’s/);
    expect(() => table.send('pin.add', { hex: at(9, 9), text: 'Lost' }, PIP)).toThrow(/off the map/);
  });
});

describe('a locked room', () => {
  const locked = () => seated().send('room.lock', { locked: true });

  it('gives a seat to the phone that brings its key, once, and nothing else', () => {
    const table = locked().send('seat.offer', { traveller: 'Pip' });
    const key = table.gm.seatKeys.Pip;
    expect(table.table.roster.Pip).toMatchObject({ seated: true, online: false });
    expect(() => table.send('traveller.add', { sheet: sheet({}).sheet }, STRANGER)).toThrow(/locked/);
    expect(Object.keys(table.send('seat.claim', { key }, STRANGER).mine('three'))).toEqual(['Pip']);
    expect(() => table.send('seat.claim', { key }, PIP)).toThrow(/locked/);
    expect(() => table.send('seat.claim', { key }, RHEA)).toThrow(/has been used/);
  });

  it('no longer admits the phone of a character who was removed', () => {
    const { campaign } = locked().send('traveller.remove', { traveller: 'Pip' });
    expect(() => admit(campaign, 'one', { as: 'player', code: 'TESTER' })).toThrow(/locked/);
  });
});
