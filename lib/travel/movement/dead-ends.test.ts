import { expect, test } from 'vitest';
import { takeRoute } from '@/lib/commands/subjects/route';
import { at, SURE_NAVIGATOR, tableOn } from '@/lib/commands/testing/table';

const plains = () => tableOn('plains plains plains', { party: [SURE_NAVIGATOR], settings: { hexMiles: 3 } });
const waiting = (table) => [table.gm.stop.kind, table.table.day.waiting];

test('the end of the route gives way to a new route, and comes back if that is cleared', () => {
  const table = plains()
    .send('route.set', { via: [at(1)] })
    .send('day.resolve');
  expect(waiting(table)).toEqual(['arrived', 'arrived']);
  expect(waiting(table.send('route.set', { via: [at(2)] }))).toEqual(['paused', 'gm']);
  expect(waiting(table.send('route.set', { via: [] }))).toEqual(['arrived', 'arrived']);
  table.send('route.set', { via: [at(2)] }).send('day.resolve');
  expect([table.gm.party.hex, table.gm.stop.kind]).toEqual([at(2), 'arrived']);
});

test('the old route’s end does not stop a party that was given a new route while it was due', () => {
  const table = plains()
    .send('route.set', { via: [at(1)] })
    .send('day.resolve');
  const trek = structuredClone(table.trek);
  trek.day.due = [{ kind: 'river' }, { kind: 'stop', stop: { kind: 'arrived' } }];
  takeRoute(trek, [], false);
  expect(trek.day.due).toHaveLength(2);
  takeRoute(trek, [at(2)], false);
  expect(trek.day.due).toEqual([{ kind: 'river' }]);
});

test('a barred way gives way to a new route', () => {
  const table = plains()
    .send('route.set', { via: [at(2)] })
    .send('map.paint', { hexes: [at(2)], terrain: 'water' });
  expect(waiting(table.send('day.resolve'))).toEqual(['blocked', 'blocked']);
  expect(waiting(table.send('route.set', { via: [at(0)] }))).toEqual(['paused', 'gm']);
});
