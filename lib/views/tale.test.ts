import { describe, expect, it } from 'vitest';
import { at, playDay, rolls, SURE_NAVIGATOR, tableOn } from '@/lib/commands/testing/table';
import { bestMoment, closestCall } from '@/lib/narration/highlights';
import { pageSoFar } from '@/lib/travel/day/dawn';
import { journeyIn, taleOf } from './tale';

// At a normal pace the party makes 24 miles a day, which is four of these hexes.
const onThePlains = () =>
  tableOn('plains '.repeat(30).trim(), {
    ruleset: 'standard-2014',
    settings: { hexMiles: 6 },
    party: [SURE_NAVIGATOR, { name: 'Pip', role: 'forager' }],
    stores: { food: 90, water: 90, waterCapacity: 90 },
  });

function travelTo(table, column) {
  table.send('route.set', { via: [at(column)] });
  do table.send('day.resolve');
  while (table.trek.day.stop?.kind !== 'arrived');
  const pages = journeyIn([...Object.values(table.journal), pageSoFar(table.trek)]);
  return pages && taleOf(table.trek, pages);
}
const columns = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => at(from + step));

describe('a journey’s tale', () => {
  it('runs from setting out to arriving', () => {
    const table = playDay(onThePlains());
    expect(travelTo(rolls(table, 'Pip', 25, { food: [6], water: [1] }), 10)).toMatchObject({
      firstDay: 2,
      lastDay: 4,
      miles: 60,
      way: columns(0, 10),
      camps: [
        { hex: at(4), night: 2 },
        { hex: at(8), night: 3 },
      ],
      closestCall: null,
      moments: [{ name: 'Rhea' }, { name: 'Pip', day: 2, words: expect.stringMatching(/^found 6 lb/) }],
    });
  });

  it('is not told of a short trip, and begins where the last one ended, even at midday', () => {
    const table = onThePlains();
    expect(travelTo(table, 6)).toBeNull();
    expect(travelTo(table, 14)).toMatchObject({ firstDay: 2, lastDay: 4, miles: 48, way: columns(6, 14) });
  });
});

describe('its highlights', () => {
  const PIP = { id: 'pip', name: 'Pip' };
  const page = (day, events, rolls = []) => ({ day, events, rolls });
  const met = (name, ending, more = {}) => ({
    ...{ type: 'encounter.met', hours: 1, kind: 'creatures', name, band: 'easy', doing: '', foes: [], atNight: true },
    ...{ verdict: { kind: 'none', names: [] }, shown: { stage: 'name', words: 'Howls' }, ending, xp: 0, ...more },
  });

  it('take flight for a closer call than a fight or hunger, and pass over what the table never saw', () => {
    const pages = [
      page(1, [met('A Dragon', 'fled', { unnoticed: true }), { type: 'food.ran-short', hours: 9, share: 0 }]),
      page(2, [met('Bandits', 'fought', { band: 'brutal-ambush' })]),
      page(3, [met('Wolves', 'fled')]),
    ];
    expect([1, 2, 3].map((days) => closestCall(pages.slice(0, days)).words)).toEqual([
      'The party had nothing to eat.',
      'In the night they met Bandits. It came to a fight.',
      'In the night they met Wolves. They fled.',
    ]);
  });

  it('take a deed before a roll, and never a failure or a blind roll', () => {
    const roll = (total, blind) => ({ traveller: 'pip', purpose: 'Stealth', total, blind });
    const failed = { type: 'food.foraged', hours: 9, who: PIP, tried: null, found: null };
    const pages = [
      page(1, [failed], [roll(12, false), roll(25, true)]),
      page(2, [met('Wolves', 'fled', { verdict: { kind: 'alarm', names: ['Pip'] } })]),
    ];
    expect([bestMoment(pages.slice(0, 1), PIP), bestMoment(pages, PIP)]).toEqual([
      { day: 1, words: 'rolled 12 (Stealth)' },
      { day: 2, words: 'raised the alarm: Wolves' },
    ]);
  });
});
