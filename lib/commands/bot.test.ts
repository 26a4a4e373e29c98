import { describe, expect, it, vi } from 'vitest';
import { terrainAt } from '@/lib/atlas/chunks';
import { recordsOf } from '@/lib/campaign/changes';
import { distance } from '@/lib/hex/hex';
import { believedPosition } from '@/lib/travel/navigation/belief';
import { createViewer } from '@/lib/views/viewer';
import { COMMANDS } from './all';
import { botFor } from './testing/bot';

/** What must hold after any command; gives the first thing that does not. */
function fault({ party, day, map, travellers, chunks }) {
  const { goods, own, ...stores } = party.stores;
  const steps = [believedPosition(party).hex, ...party.route];
  const singles = Object.values(travellers).filter(({ role }) =>
    ['navigator', 'quartermaster', 'cartographer'].includes(role),
  );
  const holds = {
    'stores are never negative': Object.values({ ...stores, ...goods, ...own }).every(
      (amount) => Number.isFinite(amount) && amount >= 0,
    ),
    'water fits its skins': stores.water <= stores.waterCapacity,
    'miles lie within the hex': party.position.miles >= 0 && party.position.miles <= map.hexMiles,
    'the party is on the map': terrainAt(chunks, party.position.hex) !== null,
    'the route is a chain of neighbours': party.route.every((hex, place) => distance(steps[place], hex) === 1),
    'the clock is within the day': day.hours >= 0 && day.hours <= 24,
    'only the dead have six levels': Object.values(travellers).every(
      ({ exhaustion, dead }) => exhaustion >= 0 && (exhaustion < 6 || dead),
    ),
    'a single role has one holder': new Set(singles.map(({ role }) => role)).size === singles.length,
    'a day under way is at a stop': day.phase === 'dawn' || day.stop !== null,
  };
  return Object.keys(holds).find((name) => !holds[name]) ?? null;
}

const withoutHistory = (campaign) =>
  Object.fromEntries(recordsOf(campaign).flatMap(({ key, value }) => (key === 'history' ? [] : [[key, value]])));

describe('a bot playing under random settings', () => {
  it.each([1, 2, 3, 4])('plays 250 days from seed %i without crashing, sticking or breaking an invariant', (seed) => {
    const { table, act } = botFor(seed);
    for (let sinceDawn = 0; table.trek.day.number <= 250;) {
      const { number } = table.trek.day;
      const type = act();
      expect(fault(table.trek), `after ${type} on day ${number}`).toBeNull();
      sinceDawn = table.trek.day.number === number ? sinceDawn + 1 : 0;
      expect(sinceDawn, `commands on day ${number}`).toBeLessThan(200);
    }
    const pages = Object.values(table.journal);
    expect(pages.map(({ day }) => day)).toEqual(pages.map((_, place) => place + 1));
    expect(JSON.stringify(pages)).not.toMatch(/undefined|NaN|Infinity/);
  });

  it.each([5, 6])('has every step undone and redone exactly, from seed %i', async (seed) => {
    const { table, act } = botFor(seed);
    while (table.trek.day.number <= 25) {
      const before = { campaign: table.campaign, journal: { ...table.journal }, sequence: table.sequence };
      if (act() === 'traveller.edit' || table.sequence === before.sequence) continue;
      const after = { campaign: table.campaign, journal: { ...table.journal } };
      await table.undo();
      expect(withoutHistory(table.campaign)).toEqual(withoutHistory(before.campaign));
      expect(table.journal).toEqual(before.journal);
      await table.redo();
      expect(withoutHistory(table.campaign)).toEqual(withoutHistory(after.campaign));
      expect(table.journal).toEqual(after.journal);
    }
  });

  it.each([9, 10])('stores the same whether or not its rolls skip the rest of the trek, from seed %i', (seed) => {
    const entriesOfPlay = () => {
      const { table, act } = botFor(seed);
      while (table.trek.day.number <= 40) act();
      return table.entries;
    };
    using onlyRolls = vi.spyOn(COMMANDS['check.roll'], 'onlyRolls');
    const entries = entriesOfPlay();
    expect(onlyRolls).toHaveReturnedWith(true);
    onlyRolls.mockReturnValue(false);
    expect(entriesOfPlay()).toEqual(entries);
  });

  it.each([7, 8])('is shown the same by a long-lived viewer as by a fresh one, from seed %i', (seed) => {
    const { table, act } = botFor(seed);
    table.send('seat.claim', { traveller: 't1' }, { as: 'player', login: 'phone' });
    while (table.trek.day.number <= 25) {
      act();
      expect(table.gm).toEqual(createViewer().gm(table.campaign));
      expect(table.table).toEqual(createViewer().table(table.campaign, new Set()));
      expect(table.mine('phone')).toEqual(createViewer().mine(table.campaign, 'phone'));
    }
  });
});
