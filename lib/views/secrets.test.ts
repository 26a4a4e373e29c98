import { describe, expect, it } from 'vitest';
import { read, write } from '@/lib/atlas/chunks';
import { trekOf } from '@/lib/campaign/treks';
import { botFor } from '@/lib/commands/testing/bot';
import { entryIn } from '@/lib/commands/testing/entries';
import { SAMPLE_CREATURE, SAMPLE_PREPARED } from '@/lib/commands/testing/prepared';
import { at, drawAtlas, NAVIGATOR, playDay, player, tableOn } from '@/lib/commands/testing/table';
import { seededRandom } from '@/lib/dice/random';
import { outsetFor } from '@/lib/forecast/outset';
import { hexesOf } from '@/lib/hex/layout';
import { RULESET_IDS } from '@/lib/ruleset/built-in/all';
import { JUNGLE } from '@/lib/ruleset/testing/jungle';
import { isKnown } from '@/lib/travel/key/entries';
import { driftOf } from '@/lib/travel/navigation/belief';
import { encounterOf } from '@/lib/travel/play';
import { knownEntries, readableAt } from './country';
import { journalDay, journalMarkdown, matches } from './journal';
import { jottingsOn, writingsByDay } from './party-record';
import { taleOf } from './tale';
import { createViewer } from './viewer';

const PHONE = player('phone');
const MARK = 'SECRET';

const OTHER_SECRETS = {
  tried: { total: 1, dc: 99 },
  save: { ability: 'con', total: 1, dc: 99 },
  rate: null,
  doing: MARK,
  foes: [],
  band: 'difficult',
};

const scrambledEvents = (events) =>
  [
    { type: 'party.drifted', hours: 0, tried: null, side: 'left' },
    { type: 'check.made', hours: 0, period: MARK, dice: '1d8', total: 1, result: 'meeting' },
    { type: 'gm.asked', hours: 0, who: { id: 't1', name: MARK }, words: MARK },
    { type: 'encounter.dropped', hours: 0, name: MARK, putOff: false },
    ...events,
  ].map((event) => ({
    ...event,
    ...Object.fromEntries(Object.entries(OTHER_SECRETS).filter(([field]) => field in event)),
    ...(event.type === 'roll.called' &&
      event.blind && { dc: 99, totals: [{ who: { id: 't1', name: MARK }, total: -7 }] }),
    ...(event.type === 'initiative.rolled' && {
      order: event.order.map((place) =>
        event.blind || !place.traveller ? { ...place, name: MARK, total: -7 } : place,
      ),
    }),
    ...(event.type === 'encounter.met' &&
      event.shown?.stage !== 'name' && { verdict: { kind: 'alarm', names: ['Pip'] } }),
    ...(event.type === 'clue.found' && event.who.id !== 't1' && { clue: { kind: 'words', words: MARK } }),
    ...(event.type === 'encounter.met' && event.shown?.stage !== 'name' && { name: MARK }),
  }));

/** The same campaign as far as the holder of t1 may know, with every secret changed. */
function withOtherSecrets(original, random) {
  const campaign = structuredClone(original);
  for (const kind of ['key', 'finds', 'regions']) campaign[kind].first ??= {};
  const trek = trekOf(campaign);
  const { chunks, party, day, key, finds } = trek;
  const sketched = new Set(driftOf(party)?.sketches.flatMap(({ hex, believed }) => [hex, believed]));
  const unknown = hexesOf(trek.map.frame).filter((hex) => !read(chunks, 'known', hex) && !sketched.has(hex));
  for (const hex of unknown) {
    for (const [layer, most] of Object.entries({
      terrain: 20,
      road: 63,
      highway: 63,
      river: 63,
      lake: 1,
      giant: 1,
      region: 3,
    })) {
      if (random() < 0.3) write(chunks, layer, hex, 1 + Math.floor(random() * most));
    }
  }
  // Of what the party knows, only the GM's part differs. Of the rest, everything does that would not have it found.
  const secret = { name: MARK, glyph: 'castle', picture: MARK, text: MARK, players: MARK, clues: [MARK], chance: 99 };
  for (const listed of Object.entries(key))
    Object.assign(listed[1], isKnown(trek, listed) ? { text: MARK, clues: [MARK] } : secret);
  for (const find of Object.values(finds)) find.happened = MARK;
  const here = party.position.hex;
  const plant = (id, hex, found, kind?) => (key[id] = { ...secret, hex, found, range: 0, ...(kind && { kind }) });
  plant('far-town', unknown[0], 'charted', 'settlement');
  plant('far-spire', unknown[0], 'landmark');
  plant('ambush', here, 'obvious', 'encounter');
  for (const found of ['hidden', 'secret'])
    for (const kind of [undefined, 'settlement', 'feature', 'lair']) plant(`${found}-${kind}`, here, found, kind);
  plant('cleared', here, 'charted', 'lair');
  finds.cleared = { day: 1, visits: [], happened: MARK, over: 1 };
  const unvisited = { map: 'unvisited', hex: party.position.hex };
  campaign.openMap = unvisited.map;
  campaign.maps.unvisited = { ...structuredClone(trek.map), name: MARK, hexMiles: 1 };
  campaign.chunks.unvisited = structuredClone(chunks);
  campaign.key.unvisited = { town: { ...key['far-town'], hex: unvisited.hex } };
  campaign.pins.unvisited = { rumour: { hex: unvisited.hex, text: MARK, traveller: null, by: null } };
  trek.map.entrances = {
    [party.position.hex]: { name: MARK, hidden: true, to: unvisited },
    [unknown[0]]: { name: MARK, hidden: false, to: unvisited },
  };
  trek.regions[900] = { name: MARK, hex: unknown[0], angle: 0 };
  for (const survey of Object.values(trek.surveys))
    Object.assign(survey, { clues: [MARK], feature: null, inhabitants: null });

  Object.assign(campaign.room, { secret: MARK, removed: [MARK], screens: [MARK] });
  Object.assign(campaign.settings, {
    danger: 25,
    tones: { plain: 0, grim: 4, wondrous: 0, wry: 0 },
    gmRollsD100: !campaign.settings.gmRollsD100,
  });
  Object.assign(campaign, { met: [MARK], throws: {}, history: { ...campaign.history, undo: null } });
  for (const check of Object.values(campaign.ruleset.encounters.checks))
    check.inRegions = [{ region: MARK, chance: 'always' }];
  campaign.seats.t2.key = MARK;
  campaign.prepared.own = { ...SAMPLE_PREPARED, name: MARK, hazard: null, boons: [] };
  campaign.creatures.own = { ...SAMPLE_CREATURE, name: MARK };
  for (const traveller of ['t2', null])
    campaign.writings[`of-${traveller}`] = {
      traveller,
      by: MARK,
      party: 'first',
      day: 1,
      order: 0,
      text: MARK,
      private: true,
    };
  campaign.tables.own = { name: MARK, dice: '1d1', rows: [{ from: 1, to: 1, text: MARK }] };
  Object.assign(party, { nextWeather: 'hurricane', postponed: null });
  Object.assign(day, { events: scrambledEvents(day.events), stops: day.stops + 3, due: [], checks: [] });
  if (day.phase === 'dawn') day.stop ??= { kind: 'clock', clocks: [{ name: MARK, words: MARK, secret: true }] };
  if (trek.yesterday) trek.yesterday.events = scrambledEvents(trek.yesterday.events);
  for (const roll of Object.values(trek.rolls))
    if (roll.role === 'navigator' && campaign.settings.blindNavigation) Object.assign(roll, { faces: [1], total: -7 });
  for (const roll of [...day.rolls, ...(trek.yesterday?.rolls ?? [])])
    if (roll.blind) Object.assign(roll, { faces: [1], total: -7 });
  if (day.call) {
    for (const { result } of day.call.blind ? day.call.asked : [])
      if (result) Object.assign(result, { faces: [1], total: -7 });
    if (day.call.blind) day.call.dc = 99;
    for (const place of day.call.placed) if (!place.traveller) place.name = MARK;
  }

  const encounter = encounterOf(trek);
  if (encounter) {
    const shown =
      { sign: ['sign'], sighting: ['sighting'], name: ['name', 'readAloud', 'glyph'] }[encounter.stage] ?? [];
    if (encounter.shown.includes('clue') && encounter.opening.spotters.includes('t1')) shown.push('clue');
    for (const field of ['name', 'glyph', 'clue', 'sign', 'sighting', 'readAloud', 'doing', 'wants', 'wayThrough']) {
      if (!shown.includes(field)) encounter[field] = MARK;
    }
    Object.assign(encounter, {
      d100: 1,
      foes: encounter.foes.map((foe) => ({ ...foe, name: MARK, xp: 1, hp: 1 })),
      budget: 1,
      boons: [],
    });
    Object.assign(encounter.opening, { distance: 5, stealth: 99 });
  }
  return campaign;
}

function sentTo(campaign) {
  const viewer = createViewer();
  const trek = trekOf(campaign);
  const journal = trek.yesterday && journalDay(trek.yesterday, ['t1']);
  const written = [[...writingsByDay(campaign, 'first', ['t1'])], jottingsOn(campaign, 'first')];
  const tale = trek.yesterday && taleOf(trek, [trek.yesterday]);
  const lookups = [knownEntries(trek).map(({ hex }) => readableAt(trek, hex)), outsetFor(trek, false).key];
  return JSON.stringify([
    viewer.table(campaign, new Set()),
    viewer.mine(campaign, 'phone'),
    journal,
    lookups,
    written,
    tale,
  ]);
}

describe('campaigns that differ only in secrets', () => {
  it.each([
    ['changing rules', 11, RULESET_IDS],
    ...RULESET_IDS.map((id, place) => [id, 12 + place, [id]]),
    ['the jungle crawl', 17, [JUNGLE]],
  ])('give a player the same bytes all through a game under %s', (_, seed, rulesets) => {
    const { table, act } = botFor(seed, rulesets);
    const random = seededRandom(seed);
    table.send('seat.claim', { traveller: 't1' }, PHONE).send('seat.offer', { traveller: 't2' });
    for (const own of [true, false]) table.send('writing.add', { text: 'Mine', private: own }, PHONE);
    while (table.trek.day.number <= 16) {
      act();
      expect(sentTo(withOtherSecrets(table.campaign, random))).toBe(sentTo(table.campaign));
    }
  });

  it.each([15, 16])('give a player the same bytes as unseen work is done, undone and redone, seed %i', async (seed) => {
    const { table, act } = botFor(seed);
    table.send('seat.claim', { traveller: 't1' }, PHONE);
    for (let turn = 0; table.trek.day.number <= 12; turn++) {
      act();
      const { chunks, map, party } = table.trek;
      const sketched = new Set(driftOf(party)?.sketches.flatMap(({ hex, believed }) => [hex, believed]));
      const hex = hexesOf(map.frame).find((each) => !read(chunks, 'known', each) && !sketched.has(each));
      const name = `${MARK} ${turn}`;
      const writing = { text: name, players: name, clues: [name] };
      const entry = (at, kind, found) => entryIn(at, kind, name, { ...writing, found });
      const work = [
        ['map.mark', { hexes: [hex], layer: 'giant', value: 1 - read(chunks, 'giant', hex) }],
        ['entry.set', entry(hex, 'settlement', 'charted')],
        ['entry.set', entry(party.position.hex, 'lair', 'hidden')],
        ['entry.set', entry(party.position.hex, 'settlement', 'secret')],
        ['key.import', { entries: [entry(party.position.hex, undefined, 'secret').entry], first: 1, prune: false }],
        ['maps.add', { name, atlas: drawAtlas('caverns caverns') }],
        ['prepared.set', { encounter: { ...SAMPLE_PREPARED, name } }],
        ['creature.set', { creature: { ...SAMPLE_CREATURE, name } }],
        ['region.set', { number: 900, region: { name, hex, angle: 0 } }],
        ['tables.add', { tables: [{ name, dice: '1d1', rows: [{ from: 1, to: 1, text: name }] }] }],
      ];
      const before = sentTo(table.campaign);
      expect(sentTo(table.send(...work[turn % work.length]).campaign)).toBe(before);
      for (const rewind of [table.undo, table.redo, table.undo]) expect(sentTo((await rewind()).campaign)).toBe(before);
    }
  });

  it.each(['stealth', 'initiative'])('give a player the same bytes at each step of a blind call for %s', (wanted) => {
    const { table } = botFor(11);
    table.send('seat.claim', { traveller: 't1' }, PHONE).send('seat.offer', { traveller: 't2' }).send('encounter.call');
    table.send('call.make', { wanted, blind: true, ...(wanted === 'stealth' && { dc: 3, group: true }) });
    const call = table.table.call.token;
    for (const step of [
      () => table.send('call.roll', { call, traveller: 't1' }, PHONE),
      () => table.send('call.roll-rest', { call }),
      () => table.send('call.put-away', { call }),
      () => playDay(table),
    ])
      expect(sentTo(withOtherSecrets(step().campaign, seededRandom(1)))).toBe(sentTo(table.campaign));
  });

  it('give the Navigator the same proposal, across country that is really sea', () => {
    const proposals = ['plains', 'water'].map((unseen) => {
      const table = tableOn(`plains plains ${unseen} ${unseen}`, { party: [NAVIGATOR] }).send(
        'seat.claim',
        { traveller: 'Rhea' },
        PHONE,
      );
      return table.send('route.propose', { traveller: 'Rhea', via: [at(3)] }, PHONE).table.proposals[0].route;
    });
    expect(proposals).toEqual([
      [at(1), at(2), at(3)],
      [at(1), at(2), at(3)],
    ]);
  });
});

it('shows the GM’s route only as far as the party knows the country, and a rumour without its terrain', () => {
  const table = tableOn('plains plains hills swamp')
    .send('route.set', { via: [at(3)] })
    .send('pin.add', { hex: at(3), text: 'A tower' });
  expect(table.table.party).toMatchObject({ route: [at(1)], destination: at(3) });
  expect([Object.values(table.table.pins), read(table.table.chart, 'terrain', at(3))]).toEqual([
    [{ hex: at(3), text: 'A tower', traveller: null, by: null }],
    0,
  ]);
});

describe('the journal', () => {
  const events = [
    {
      type: 'words.written',
      topic: 'encounter.met',
      hours: 1,
      told: 'They met <b>Zoë</b> at [the ford](x).',
      secret: 'A spy',
    },
    {
      type: 'clue.found',
      hours: 2,
      who: { id: 'Pip', name: 'Pip' },
      tried: null,
      clue: { kind: 'words', words: 'Wet boots' },
    },
  ];
  const page = { day: 3, weather: 'clear', where: { kind: 'settlement', name: 'Ford' }, miles: 4, events, rolls: [] };

  it('is searched only as far as its reader may read it, whatever the case and accents', () => {
    const found = (reader) => ['ZOE ford', 'spy', 'boots'].map((search) => matches(journalDay(page, reader), search));
    expect([found('gm'), found(['Pip']), found([])]).toEqual([
      [true, true, true],
      [true, false, true],
      [true, false, false],
    ]);
  });

  it('exports users’ text as text, with secrets only in the GM’s version', () => {
    const players = journalMarkdown('# Trip', [journalDay(page, [])]);
    expect(players).toBe('# \\# Trip\n\n## Day 3, at Ford\n\nThey met \\<b\\>Zoë\\</b\\> at \\[the ford\\](x).\n');
    expect(journalMarkdown('Trip', [journalDay(page, 'gm')])).toMatch(/A spy[^]*Wet boots/);
  });
});
