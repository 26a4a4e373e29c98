import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits, editsBetween } from './patch';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, 0, 1, '', 'a'),
    fc.array(tie('value'), { maxLength: 6 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', '1', 'length'), fc.option(tie('value'), { nil: undefined })),
  ),
}));

const overTheWire = (sent) => JSON.parse(JSON.stringify(sent));

test('edits sent as JSON turn any value into any other, and leave the first as it was', async () => {
  await fc.assert(
    fc.property(value, value, (before, after) => {
      const held = overTheWire({ part: before });
      expect(applyEdits(held, overTheWire(editsBetween(before, after, ['part'])))).toEqual(
        overTheWire({ part: after }),
      );
      expect(held).toEqual(overTheWire({ part: before }));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('equal values need no edit, and a line added to a log is sent alone', () => {
  const log = [{ text: 'one' }, { text: 'two' }];
  expect(editsBetween({ log }, overTheWire({ log }), [])).toEqual([]);
  expect(editsBetween({ log }, { log: [...log, { text: 'three' }] }, [])).toEqual([[['log', '2'], { text: 'three' }]]);
});

test('what an edit leaves alone keeps its identity', () => {
  const view = { roster: { rhea: { online: false }, dov: { online: false } }, chart: {} };
  const next = applyEdits(view, [[['roster', 'rhea', 'online'], true]]);
  expect(next.roster.rhea).toEqual({ online: true });
  expect(next.roster.dov).toBe(view.roster.dov);
  expect(next.chart).toBe(view.chart);
});

test('keeps the order of a ruleset’s entries', () => {
  const before = { gm: { ruleset: { paces: { fast: 30, slow: 18 } } } };
  const after = { gm: { ruleset: { paces: { fast: 30, normal: 24, slow: 18 } } } };
  expect(JSON.stringify(applyEdits(before, editsBetween(before, after, [])))).toBe(JSON.stringify(after));
});
