import { describe, expect, it } from 'vitest';
import { playDay, rolls, SURE_NAVIGATOR, tableOn, tripAcross } from '@/lib/commands/testing/table';
import { storyOf } from './story';

const story = (table) => storyOf(playDay(table).trek.yesterday);
const alike = (fields, ...names) => names.map((name) => ({ name, ...fields }));

describe('a day’s story', () => {
  it('says once what several foragers did alike, and finds water once', () => {
    const table = tableOn('plains', { party: alike({ role: 'forager' }, 'Ada', 'Bo', 'Cy', 'Di') });
    for (const name of ['Ada', 'Cy']) rolls(table, name, 1);
    rolls(rolls(table, 'Bo', 20, { food: [4] }), 'Di', 20, { food: [2] });
    expect(story(table)).toContain(
      'Bo found 4 lb of food, and water for everyone. Di found 2 lb of food. Ada and Cy foraged in vain.',
    );
  });

  it('gives one sentence to armour that is slept off, while the summary keeps each level', () => {
    const table = tripAcross('mountains', { party: [SURE_NAVIGATOR, ...alike({ armour: 'heavy' }, 'Ada', 'Bo')] });
    expect(story(table)).toMatch(/there\. Ada and Bo felt the weight of armour by dusk, but slept it off\.$/);
    expect(table.table.yesterday.lines.map(({ text }) => text).slice(-4)).toEqual([
      'Ada gained a level of exhaustion from a day in armour.',
      'Bo gained a level of exhaustion from a day in armour.',
      'Ada slept off a level.',
      'Bo slept off a level.',
    ]);
  });

  it('does not praise the Navigator on a day that ends lost', () => {
    const table = rolls(tripAcross('plains hills', { party: [{ name: 'Ada', role: 'navigator' }] }), 'Ada', 12);
    expect(story(table)).toContain('lost its way');
    expect(storyOf(table.trek.yesterday)).not.toContain('Ada');
  });

  it('counts each failed save of a forced march', () => {
    const table = tripAcross('mountains mountains', { party: [SURE_NAVIGATOR, { name: 'Ada' }] });
    table
      .load(/save/, 1)
      .load(/save\|Ada.*\|11\|/, 20)
      .send('day.plan', { extraHours: 2 });
    expect(story(table)).toContain('Rhea (twice) and Ada gained a level of exhaustion from the forced march.');
  });

  it.each([
    [1, 'After 1¼ miles'],
    [0.8, 'After a mile'],
    [0.5, 'After less than a mile'],
    [3.1, 'After about 4 miles'],
  ])('rounds what %d hours in the mountains made', (until, words) => {
    const table = tripAcross('mountains', { party: [SURE_NAVIGATOR] }).send('day.resolve', { until });
    expect(storyOf(table.send('day.camp').trek.yesterday)).toContain(`${words} the party camped`);
  });

  it('counts a spell that is cast again', () => {
    const table = tableOn('plains')
      .send('spell.cast', { spell: 'goodberry' })
      .send('spell.cast', { spell: 'goodberry' });
    expect(story(table)).toMatch(/^Goodberry was cast \(twice\)\./);
  });
});

it('says once what happened four days running, and each time what happened only twice', () => {
  const table = tripAcross(Array(12).fill('hills').join(' '), {
    party: [SURE_NAVIGATOR, { name: 'Dov', role: 'forager' }],
    stores: { water: 40, waterCapacity: 40 },
  });
  for (const total of [1, 1, 1, 1, 20]) playDay(rolls(table, 'Dov', total));
  const stories = (days) =>
    days.map((day) => storyOf(table.journal[day], (other) => days.includes(other) && table.journal[other]));
  const inVain = (story) => story.match(/Dov foraged in vain[^.]*/)?.[0];
  expect(stories([1, 2, 3, 4, 5]).map(inVain)).toEqual([
    undefined,
    undefined,
    undefined,
    'Dov foraged in vain, for four days running',
    undefined,
  ]);
  expect(stories([1, 2]).map(inVain)).toEqual(['Dov foraged in vain', 'Dov foraged in vain']);
});

const wood = { kind: 'region', name: 'Boar Wood' };
const pageWith = (day, ...events) => ({ day, where: wood, events });
const camp = { type: 'camp.made', where: wood, miles: 10 };
const entered = { type: 'hex.entered', where: wood };

it.each([
  [[entered, camp], 'The way led into Boar Wood. After 10 miles the party camped there.'],
  [
    [entered, { type: 'party.arrived', where: wood }, camp],
    'The way led into Boar Wood. The party reached the end of its route. After 10 miles the party camped there.',
  ],
  [
    [entered, { type: 'time.spent', length: 1 }, camp],
    'The way led into Boar Wood. The party stopped for an hour. After 10 miles the party camped.',
  ],
  [
    [entered, { ...camp, where: { kind: 'settlement', name: 'Ash Cross' } }],
    'The way led into Boar Wood. After 10 miles the party camped at Ash Cross.',
  ],
])('names a place once in a day: %#', (events, words) => expect(storyOf(pageWith(1, ...events))).toBe(words));

it.each([
  [{ type: 'hex.mapped', hexes: 1 }, 'Ines mapped a hex'],
  [{ type: 'hex.scouted' }, 'Ines scouted the way ahead'],
  [{ type: 'goods.gathered', found: { goods: 'brew' } }, 'Ines gathered the makings of a gallon of liquor'],
])('says once what went well three days running: %o', (event, words) => {
  const pages = [1, 2, 3].map((day) => pageWith(day, { ...event, who: { id: 't1', name: 'Ines' } }));
  expect(pages.map((page) => storyOf(page, (day) => pages[day - 1]))).toEqual([
    '',
    '',
    `${words}, for three days running.`,
  ]);
});
