import { foundCampaign } from '@/lib/campaign/founding';
import { BLANK_SHEET } from '@/lib/character/blank-sheet';
import { seededRandom } from '@/lib/dice/random';
import { within } from '@/lib/hex/hex';
import { Refused } from '@/lib/input/refusals';
import { RULESET_IDS } from '@/lib/ruleset/built-in/all';
import { withHouseRules } from '@/lib/ruleset/testing/house-rules';
import { GAITS } from '@/lib/terms/animals';
import { WANTED } from '@/lib/terms/calls';
import { ENDINGS, VOTES } from '@/lib/terms/encounter';
import { ENTRY_KINDS, WAYS_FOUND } from '@/lib/terms/key';
import { SPELL_IDS } from '@/lib/terms/supplies';
import { CLIMATES, CONDITION_IDS, SEASONS, WEATHER_IDS } from '@/lib/terms/weather';
import { swapsFor } from '@/lib/views/lookups';
import { entryIn } from './entries';
import { TestTable } from './table';

/** A GM who plays at random: sensibly enough to keep the days turning, and oddly enough to find the corners.
 * Each of `rulesets` is a built-in's id or a document. */
export function botFor(seed, rulesets = RULESET_IDS) {
  const random = seededRandom(seed);
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const chance = (odds) => random() < odds;
  const upTo = (most) => Math.floor(random() * (most + 1));

  let ids = 0;
  const layout = { orientation: oneOf(['pointy', 'flat']), offset: oneOf(['odd', 'even']) };
  const map = { seed: `bot ${seed}`, columns: 24, rows: 18, climate: oneOf(CLIMATES), layout };
  const first = oneOf(rulesets);
  const founding = { name: 'Bot', ruleset: first.id ? 'expedition' : first, edition: '2014', sampleParty: true, map };
  const table = new TestTable(
    foundCampaign(founding, { code: 'BOTBOT', secret: `secret ${seed}`, newId: () => `t${++ids}` }),
  );

  if (first.id) table.send('ruleset.set', { ruleset: first });

  const traveller = () => oneOf(Object.keys(table.campaign.travellers));
  const role = () =>
    oneOf([...Object.keys(table.trek.ruleset.roles), table.trek.ruleset.navigation.role ?? null, null]);
  const animal = () => oneOf(Object.keys(table.trek.animals)) ?? null;
  const vessel = () => oneOf(table.trek.party.vessels ?? [])?.id ?? 'none';
  const nearby = (radius) => oneOf(within(table.trek.party.position.hex, radius));
  const houseRules = ['restlessNights', 'armourExhaustion', 'roadsNeedNoNavigation', 'restNeedsCamp'];
  const rareToggles = ['blindNavigation', 'autoNavigation', 'gmRollsD100', 'tableRollsSaves'];

  const callForARoll = () => [
    'call.make',
    { wanted: oneOf(WANTED), blind: chance(0.5), group: chance(0.2), ...(chance(0.7) && { dc: 5 + upTo(15) }) },
  ];
  function answerTheCall() {
    const call = table.table.call?.token;
    if (!call) return callForARoll();
    if (chance(0.6)) return [oneOf(['call.roll-rest', 'call.roll-rest', 'call.put-away']), { call }];
    return ['call.roll', { call, traveller: traveller(), ...(chance(0.5) && { total: upTo(25) }) }];
  }

  const whims = [
    () => ['settings.set', { edition: oneOf(['2014', '2024']), season: oneOf(SEASONS) }],
    (ruleset = oneOf(rulesets)) =>
      ruleset.id ? ['ruleset.set', { ruleset }] : ['ruleset.choose', { id: ruleset, fresh: chance(0.5) }],
    () => [
      'ruleset.set',
      {
        ruleset: withHouseRules(table.trek.ruleset, {
          [oneOf(houseRules)]: chance(0.5),
          lostDays: chance(0.1),
          extraRoles: [oneOf(['gatherer', 'trailblazer', 'sentinel', 'tracker'])],
        }),
      },
    ],
    () => [
      'role.plan',
      {
        traveller: traveller(),
        period: oneOf(Object.keys(table.trek.ruleset.day.periods)),
        role: chance(0.5) ? role() : undefined,
      },
    ],
    () => [
      'settings.set',
      { weather: chance(0.5), [oneOf(rareToggles)]: chance(0.3), danger: oneOf([100, 50, 25, 0]) },
    ],
    () => ['settings.set', { sight: upTo(2), hexMiles: oneOf([6, 10, 10, 12.5]) }],
    () => [
      'day.plan',
      {
        mode: oneOf(['pass', 'pass', 'explore', 'camp']),
        pace: oneOf(Object.keys(table.trek.ruleset.speed.paces ?? {})),
      },
    ],
    () => ['day.plan', { extraHours: upTo(4), conditions: chance(0.3) ? [oneOf(CONDITION_IDS)] : [] }],
    () => ['weather.set', { weather: oneOf(WEATHER_IDS), when: oneOf(['today', 'tomorrow']) }],
    () => ['role.claim', { traveller: traveller(), role: role() }],
    () => ['check.roll', { traveller: traveller() }],
    () => [
      'check.roll',
      { traveller: traveller(), ...(chance(0.5) ? { faces: [1 + upTo(19)] } : { total: upTo(25) }) },
    ],
    () => ['check.reopen', { traveller: traveller(), reroll: chance(0.5) }],
    () => ['route.set', { via: [nearby(6)], extend: chance(0.2) }],
    () => ['route.propose', { traveller: traveller(), via: [nearby(5)] }],
    () => ['route.vote', { traveller: traveller(), proposal: table.trek.party.proposals[0]?.id ?? null }],
    () => ['route.accept', { proposal: table.trek.party.proposals[0]?.id ?? 'none' }],
    callForARoll,
    answerTheCall,
    answerTheCall,
    () => [
      'traveller.set',
      { traveller: traveller(), away: chance(0.15), armourStowed: chance(0.5), mount: chance(0.5) ? animal() : null },
    ],
    () => ['traveller.correct', { traveller: traveller(), exhaustion: chance(0.8) ? 0 : upTo(5), dead: false }],
    () => [
      'traveller.edit',
      {
        traveller: traveller(),
        sheet: {
          ...BLANK_SHEET,
          name: 'Changeling',
          level: 1 + upTo(19),
          speed: oneOf([25, 30, 35]),
          feedsSix: chance(0.2),
          favouredTerrains: chance(0.3) ? ['hills'] : [],
        },
      },
    ],
    () => [
      'animal.add',
      {
        price: 0,
        animal: {
          name: 'Beast',
          gait: oneOf(GAITS),
          speed: oneOf([30, 40, 60]),
          capacity: 400,
          load: upTo(500),
          feed: 10,
          water: 4,
          away: false,
        },
      },
    ],
    () => ['animal.remove', { id: animal() ?? 'none' }],
    () => ['animal.remove', { id: animal() ?? 'none' }],
    () => ['vessel.buy', { kind: oneOf(['canoe', 'keelboat', 'sailing-ship', 'airship']), price: 0 }],
    () => [oneOf(['vessel.board', 'vessel.board', 'vessel.moor', 'vessel.remove']), { id: vessel() }],
    () => ['river.turn', { hex: nearby(2) }],
    () => ['stores.set', { food: upTo(60), water: upTo(30), feed: upTo(100), parchment: upTo(5) }],
    () => ['rations.set', { food: oneOf([1, 1, 0.5]), water: oneOf([1, 1, 0.5]) }],
    () => ['spell.cast', { spell: oneOf(SPELL_IDS) }],
    () => ['day.spend', { hours: oneOf([0.5, 1, 3]) }],
    () => ['day.camp'],
    () => ['supper.drink-river'],
    () => ['party.move', { hex: nearby(3) }],
    () => ['party.orient', { lost: chance(0.3) }],
    () => ['encounter.call', chance(0.5) ? { script: { name: 'A stranger' } } : {}],
    () => [
      'entry.set',
      entryIn(nearby(1), oneOf(ENTRY_KINDS), 'Keyed', { text: 'Hush', clues: ['A clue'], found: oneOf(WAYS_FOUND) }),
    ],
  ];

  const onTheCard = [
    () => ['encounter.reveal', { stage: oneOf(table.gm.encounter.stages) }],
    () => ['encounter.reroll', chance(0.5) ? { d100: 1 + upTo(99) } : {}],
    () => ['encounter.swap', { entry: oneOf(swapsFor(table.trek).entries)?.id ?? 'none' }],
    () => ['encounter.edit', { counts: [1 + upTo(5)], stealthy: chance(0.5), blank: chance(0.2) }],
    () => ['encounter.vote', { traveller: traveller(), vote: oneOf(Object.keys(VOTES)) }],
    () => ['encounter.bestow'],
    () => ['call.make', { wanted: 'initiative', blind: chance(0.3) }],
    answerTheCall,
    () => [oneOf(['encounter.drop', 'encounter.postpone'])],
  ];

  /** What a GM who wants the day to go on would do. It must never be refused. */
  function nextStep() {
    const { day, travellers } = table.trek;
    if (day.stop?.kind === 'encounter') {
      const next = oneOf(['go-on', 'go-on', 'go-on', 'camp', 'pause']);
      const alone = Object.values(travellers).every(({ away, dead }) => away || dead);
      return [
        'encounter.end',
        {
          ending: oneOf(Object.keys(ENDINGS)),
          hours: upTo(1),
          awardXp: chance(0.5),
          cleared: chance(0.5),
          next: alone ? 'pause' : next,
        },
      ];
    }
    const gone = Object.values(travellers).filter(({ away, dead }) => away || dead);
    if (gone.length > 2) {
      return gone[0].dead
        ? ['traveller.correct', { traveller: gone[0].id, dead: false, exhaustion: 0 }]
        : ['traveller.set', { traveller: gone[0].id, away: false }];
    }
    if (day.stop?.kind === 'death') return ['death.rule', { dies: chance(0.3) }];
    if (day.stop?.kind === 'd100' && chance(0.5)) return ['encounter.d100', { face: 1 + upTo(99) }];
    if (day.stop?.kind === 'shortfall' && chance(0.6)) return ['supper.waive'];
    return chance(0.1) ? ['day.travel'] : ['day.resolve', chance(0.1) ? { until: upTo(8) } : {}];
  }

  /** Sends one command, and gives its type; null if a whim was refused. */
  function act() {
    const { day, party } = table.trek;
    const aimless = party.route.length === 0 && chance(0.6);
    const whim =
      day.stop?.kind === 'encounter' && chance(0.5)
        ? oneOf(onTheCard)
        : aimless
          ? () => ['route.set', { via: [nearby(7)] }]
          : chance(0.45) && oneOf(whims);
    const [type, fields] = whim ? whim() : nextStep();
    try {
      table.send(type, fields);
      return type;
    } catch (error) {
      if (whim && error instanceof Refused) return null;
      throw error;
    }
  }

  return { table, act, chance };
}
