import { generateAtlas } from '@/lib/atlas/generate/generate';
import { BLANK_SHEET } from '@/lib/character/blank-sheet';
import type { Command, CommandType } from '@/lib/commands/all';
import type { Hex } from '@/lib/hex/hex';
import { RULESETS } from '@/lib/ruleset/built-in/all';
import { GAITS } from '@/lib/terms/animals';
import { GOODS_IDS } from '@/lib/terms/crafts';
import { BLANK_WRITING } from '@/lib/terms/key';
import { SPELL_IDS } from '@/lib/terms/supplies';
import { WEATHER_IDS } from '@/lib/terms/weather';
import { FOUNDING } from './browser';

export const SAMPLE_TABLE = { name: 'Roadside', dice: '1d2', rows: [{ from: 1, to: 2, text: 'A milestone' }] };

const atlas = generateAtlas({ ...FOUNDING.map, columns: 8, rows: 8 });
const sheet = { ...BLANK_SHEET, name: 'Newcomer' };
const animal = { name: 'Mule', gait: GAITS[0], speed: 40, capacity: 420, load: 0, feed: 10, water: 4, away: false };

/** One well-formed command of every type. */
export function sampleCommands(traveller: string, hex: Hex, turn: string) {
  const [id, hexes] = ['absent', [hex, hex + 1]];
  const place = {
    hex,
    kind: 'lair',
    name: 'Den',
    glyph: 'castle',
    text: '',
    secret: '',
    clues: ['Bones'],
    hidden: true,
  };
  const fields: Record<CommandType, object> = {
    'room.rename': { name: 'Renamed' },
    'room.lock': { locked: false },
    'room.recode': {},
    'seat.claim': { traveller },
    'seat.leave': { traveller },
    'seat.offer': { traveller },
    'player.remove': { traveller },
    'screen.attach': {},
    'pin.add': { hex, text: 'Here' },
    'pin.remove': { pin: id },
    'writing.add': { text: 'Wet feet', private: false, day: 1 },
    'writing.edit': { id, text: 'Dry feet', private: true },
    'writing.remove': { id },
    'writer.clear': { writer: id },
    'lead.add': { text: 'A bell under the lake', hex },
    'lead.edit': { id, done: true },
    'lead.remove': { id },
    'hex.name': { hex, name: null },
    'traveller.add': { sheet, exhaustion: 1 },
    'traveller.edit': { traveller, sheet },
    'traveller.set': { traveller, armourStowed: true, mount: null },
    'traveller.correct': { traveller, exhaustion: 1, xp: 10 },
    'traveller.remove': { traveller },
    'animal.add': { animal, price: 0, count: 2 },
    'animal.edit': { id, animal },
    'animal.remove': { id },
    'vessel.buy': { kind: 'canoe', name: 'Otter', count: 2, price: 0 },
    'vessel.edit': { id, name: 'Otter', count: 1 },
    'vessel.board': { id },
    'vessel.moor': { id },
    'vessel.remove': { id },
    'river.turn': { hex },
    'stores.set': { food: 12, water: 3, goods: {} },
    'stores.buy': { wares: {} },
    'goods.relabel': { goods: GOODS_IDS[0] },
    'map.sell': {},
    'rations.set': { food: 0.5 },
    'spell.cast': { spell: SPELL_IDS[0] },
    'role.claim': { traveller, role: 'forager' },
    'roles.assign': { roles: [{ traveller, role: 'scout' }] },
    'check.roll': { traveller, turn, faces: [12] },
    'call.make': { wanted: 'stealth', travellers: [traveller], dc: 12, group: true, blind: false, edge: 'advantage' },
    'call.roll': { call: '1.0.stealth', traveller, total: 12 },
    'call.roll-rest': { call: '1.0.stealth' },
    'call.put-away': { call: '1.0.stealth' },
    'check.roll-rest': { turn },
    'check.reopen': { traveller, reroll: true },
    'check.correct-dice': { turn, subject: 'night|d100', shows: [50] },
    'day.plan': { mode: 'pass', extraHours: 1, conditions: [], speedFactor: 2 },
    'weather.set': { weather: WEATHER_IDS[0], when: 'today' },
    'day.resolve': { turn, until: 4 },
    'day.travel': { turn },
    'day.camp': { turn },
    'day.spend': { turn, hours: 1 },
    'supper.waive': { turn },
    'death.rule': { turn, dies: false },
    'route.set': { via: hexes, extend: false },
    'route.take': { via: hexes, whatIf: { pace: 'slow' } },
    'route.propose': { traveller, via: hexes },
    'route.vote': { traveller, proposal: null },
    'route.accept': { proposal: 'none' },
    'route.decline': { proposal: 'none' },
    'party.move': { hex, miles: 1 },
    'party.orient': { lost: true },
    'history.undo': { whole: 'step', step: 1 },
    'history.redo': { step: 1 },
    'encounter.d100': { turn, face: 50 },
    'encounter.call': { script: { name: 'A stranger' } },
    'encounter.reveal': { stage: 'name' },
    'encounter.reroll': { d100: 10 },
    'encounter.swap': { entry: id },
    'encounter.edit': { counts: [2], stealthy: true },
    'encounter.postpone': { turn },
    'encounter.drop': { turn },
    'encounter.vote': { traveller, vote: 'avoid' },
    'encounter.choose': { vote: 'avoid' },
    'encounter.bestow': {},
    'encounter.end': { turn, ending: 'talked', hours: 1, awardXp: true, next: 'pause' },
    'map.paint': { hexes, terrain: 'hills' },
    'map.fill': { hex, terrain: 'moor' },
    'map.link': { hexes, link: 'road' },
    'map.mark': { hexes, layer: 'known', value: 1 },
    'map.grow': { left: 1, right: 0, top: 0, bottom: 1, terrain: 'hills' },
    'map.replace': { atlas },
    'map.backdrop': { backdrop: null },
    'region.set': { region: { name: 'The Downs', hex, angle: 0 } },
    'region.remove': { number: 1 },
    'entry.set': { entry: { ...BLANK_WRITING, hex, name: 'Eel Weir' } },
    'entry.remove': { id },
    'entry.reveal': { id },
    'entry.remember': { id, happened: 'They paid the toll.' },
    'key.import': { entries: [{ ...BLANK_WRITING, hex, name: 'Old kiln' }], first: 1, prune: false },
    'map.number': { first: 0, shared: true },
    'place.set': { place },
    'place.remove': { hex, kind: 'lair' },
    'tables.add': { tables: [SAMPLE_TABLE] },
    'table.edit': { id, use: null },
    'table.remove': { id },
    'role.plan': { traveller, period: 'night', role: null },
    'supper.drink-river': { turn },
    'ruleset.set': { ruleset: RULESETS.journey },
    'ruleset.change': { changes: [{ path: ['sustenance', 'water'], from: 1, to: 2 }] },
    'ruleset.choose': { id: 'expedition' },
    'settings.set': { hexMiles: 6, danger: 50 },
  };
  return Object.entries(fields).map(([type, rest]) => ({ type, ...rest }) as Command);
}
