import { terrainCode, write } from '@/lib/atlas/chunks';
import { applyChanges } from '@/lib/campaign/changes';
import { campaignOf } from '@/lib/campaign/founding';
import { trekOf } from '@/lib/campaign/treks';
import { BLANK_SHEET } from '@/lib/character/blank-sheet';
import { keyedDice } from '@/lib/dice/keyed';
import { hexOf } from '@/lib/hex/layout';
import { narrate } from '@/lib/narration/narrator';
import { redoing, undoing } from '@/lib/protocol/rewinds';
import { RULESETS } from '@/lib/ruleset/built-in/all';
import { withHouseRules } from '@/lib/ruleset/testing/house-rules';
import { setHexMiles } from '@/lib/travel/changing-rules';
import { addTraveller, trekOn } from '@/lib/travel/new-trek';
import { DEFAULT_SETTINGS } from '@/lib/travel/records/settings';
import { createViewer } from '@/lib/views/viewer';
import { COMMANDS, parseCommand } from '../all';
import { decide } from '../decide';
import { rewind } from '../history';
import { gmTurn, tableTurn } from '../turn-token';

const GM = { as: 'gm', login: 'gm' };
export const player = (login) => ({ as: 'player', login });

const LAYOUT = { orientation: 'pointy', offset: 'odd' };
export const at = (column, row = 0) => hexOf(LAYOUT, column, row);

/** A map from rows of terrain ids, odd rows shoved right. The party starts in the one marked with `@`, or else the first. */
export function drawAtlas(picture) {
  const rows = picture
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/));
  const chunks = {};
  let start = at(0);
  rows.forEach((row, r) =>
    row.forEach((word, c) => {
      if (word.startsWith('@')) start = at(c, r);
      write(chunks, 'terrain', at(c, r), terrainCode(word.replace('@', '')));
    }),
  );
  const frame = { ...LAYOUT, left: 0, top: 0, columns: Math.max(...rows.map((row) => row.length)), rows: rows.length };
  return { frame, chunks, regions: {}, landmarks: [], start };
}

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

/** A campaign played through real commands, as the server plays it. It is frozen, so a rule that mutates it throws. */
export class TestTable {
  entries = new Map();
  sequence = 0;
  ids = 0;
  viewer = createViewer();
  /** Pairs of a pattern for a die's key and the face that it shows; the last added wins. */
  loaded = [];
  /** The finished days, as the store would hold them. */
  journal = {};

  constructor(campaign) {
    this.campaign = freeze(campaign);
  }

  get trek() {
    return trekOf(this.campaign);
  }

  /** Changes the rules: see `withHouseRules`. */
  rule(changes) {
    return this.send('ruleset.set', {
      ruleset: withHouseRules(this.campaign.nextRuleset ?? this.campaign.ruleset, changes),
    });
  }

  /** Makes every die whose key (`DAY|purpose|subject…`) matches show a face. */
  load(pattern, face) {
    this.loaded.push([pattern, face]);
    return this;
  }

  dice = (sides, key) =>
    this.loaded.findLast(([pattern]) => pattern.test(key))?.[1] ?? keyedDice(this.campaign.room.secret)(sides, key);

  commit(changes) {
    // As the database would: nothing that JSON cannot hold survives.
    const stored = freeze(JSON.parse(JSON.stringify(changes)));
    if (stored.length > 0) this.entries.set(++this.sequence, { sequence: this.sequence, changes: stored });
    for (const { key, after } of stored) {
      if (!key.startsWith('journal/')) continue;
      if (after) this.journal[key.slice(8)] = after;
      else delete this.journal[key.slice(8)];
    }
    this.campaign = freeze(applyChanges(this.campaign, stored));
    return this;
  }

  /** Sends a command, with the present turn token if it needs one and has none. Throws its refusal. */
  send(type, fields = {}, actor = GM) {
    const wantsTurn = COMMANDS[type].fields.shape.turn;
    const turn = wantsTurn
      ? { turn: type === 'check.roll' ? tableTurn(this.trek) : gmTurn(this.trek, this.campaign) }
      : {};
    const context = {
      sequence: this.sequence + 1,
      dice: this.dice,
      newId: () => `id${++this.ids}`,
      newCode: () => `CODE${++this.ids}`,
    };
    return this.commit(decide(this.campaign, actor, parseCommand({ type, ...turn, ...fields }), context));
  }

  async rewind(command) {
    return this.commit(
      await rewind(
        this.campaign,
        GM,
        command,
        { sequence: this.sequence + 1, dice: this.dice },
        async (sequence) => this.entries.get(sequence) ?? null,
      ),
    );
  }

  undo = (whole: 'step' | 'day' = 'step') => this.rewind(undoing(this.gm.history, whole));
  redo = () => this.rewind(redoing(this.gm.history));

  get table() {
    return this.viewer.table(this.campaign, new Set());
  }

  get gm() {
    return this.viewer.gm(this.campaign);
  }

  mine = (login) => this.viewer.mine(this.campaign, login);
}

/**
 * A table on a drawn map, with no encounters and no weather unless the settings say otherwise. Each traveller is
 * given as the fields of a sheet and of a traveller, mixed; its name is its id. `ruleset` is a built-in's id or a
 * document, and `settings` may also hold the changes that `withHouseRules` takes.
 */
export function tableOn(picture, { ruleset = 'journey', settings = {}, party = [{ name: 'Rhea' }], stores = {} } = {}) {
  const { hexMiles, climate, ...rest } = settings;
  const [own, houseRules] = [true, false].map((isSetting) =>
    Object.fromEntries(Object.entries(rest).filter(([key]) => key in DEFAULT_SETTINGS === isSetting)),
  );
  const document = withHouseRules(typeof ruleset === 'string' ? RULESETS[ruleset] : ruleset, houseRules);
  const edition = document.edition ?? '2014';
  const trek = trekOn(
    drawAtlas(picture),
    document,
    { ...DEFAULT_SETTINGS, edition, danger: 0, weather: false, ...own },
    climate,
  );
  if (hexMiles) setHexMiles(trek, hexMiles);
  for (const given of party) {
    const traveller = addTraveller(trek, given.name, structuredClone(BLANK_SHEET));
    for (const [field, value] of Object.entries(given)) {
      if (field === 'abilities' || field === 'skills') Object.assign(traveller.sheet[field], value);
      else (field in BLANK_SHEET ? traveller.sheet : traveller)[field] = value;
    }
  }
  Object.assign(trek.party.stores, stores);
  return new TestTable(campaignOf(trek, { name: 'Test', code: 'TESTER', secret: 'secret' }));
}

/** A row of hexes, eastwards from a start on the plains, with the whole row as the route. */
export function tripAcross(terrains, options = {}) {
  const table = tableOn(`plains ${terrains}`, options);
  return table.send('route.set', { via: terrains.split(' ').map((_, place) => at(place + 1)) });
}

/** Types a traveller's total, as the GM may. */
export const rolls = (table, traveller, total, yields?) => table.send('check.roll', { traveller, total, yields });

/** Resolves the day through every stop, suffering any shortfall, up to the next dawn. */
export function playDay(table) {
  const { number } = table.trek.day;
  while (table.trek.day.number === number) {
    if (table.gm.encounter) table.send('encounter.drop');
    else table.send('day.resolve');
  }
  return table;
}

/** Yesterday's events on one topic, each with its words. */
export function happened({ trek: { yesterday } }, wanted) {
  return narrate(yesterday.day, yesterday.events).flatMap(({ event, ...words }) =>
    words.topic === wanted ? { ...event, ...words } : [],
  );
}

export const trained = (training = 1, extra = 0) => ({ training, extra });
export const NAVIGATOR = { name: 'Rhea', role: 'navigator' };
/** Never fails, whatever the die. */
export const SURE_NAVIGATOR = { ...NAVIGATOR, skills: { survival: trained(0, 20) } };
