import { hexesOf } from '@/lib/hex/layout';
import { within } from '@/lib/hex/hex';
import { seededRandom } from '@/lib/dice/random';
import { WAYS_FOUND } from '@/lib/terms/key';
import { ROUTE_ENDS } from '@/lib/terms/movers';
import { botFor } from './bot';
import { withWhims } from './bot-whims';
import { drawAtlas } from './table';

/** Whatever is for the GM alone has this word in it. */
export const SECRET = 'Hush';

/** The bot as the GM of a whole world: several maps with keys, clocks and movers, and several parties with a home. */
export function worldBotFor(seed) {
  const bot = botFor(seed);
  const { table, chance } = bot;
  const random = seededRandom(seed + 0.5);
  const upTo = (most) => Math.floor(random() * (most + 1));
  const oneOf = (items) => items[upTo(items.length - 1)];
  const anyOf = (records) => oneOf(Object.keys(records ?? {})) ?? 'none';

  const party = () => anyOf(table.campaign.parties);
  const map = () => anyOf(table.campaign.maps);
  const here = () => table.trek.party.position.hex;
  const hexOn = (id) =>
    id === table.trek.party.map && chance(0.7)
      ? oneOf(within(here(), 2))
      : oneOf([...hexesOf(table.campaign.maps[id].frame)]);
  const end = (id = map()) => ({ map: id, hex: hexOn(id) });
  const member = () => anyOf(table.trek.travellers);
  const terrain = () => oneOf(['plains', 'plains', 'hills', 'forest', 'water']);
  const row = () => ['plains', ...Array.from({ length: 6 }, terrain)].join(' ');
  const atlas = () => drawAtlas(Array.from({ length: 7 }, row).join('\n'));
  const cut = () => (chance(0.4) ? 1 + upTo(1) : 0);
  const name = (what) => `${what} ${table.sequence}`;

  const mapWork = [
    () => ['map.shrink', { left: cut(), right: cut(), top: cut(), bottom: cut() }],
    () => ['map.grow', { left: cut(), right: cut(), top: cut(), bottom: cut(), terrain: 'plains' }],
    () => ['map.describe', { name: name('Land'), climate: table.trek.map.climate, hexMiles: oneOf([1, 6, 24]) }],
    () => (chance(0.4) ? ['map.replace', { atlas: atlas(), keepKey: chance(0.5) }] : ['maps.remove', { map: map() }]),
    (on) => ['entrance.set', { hex: hexOn(on), name: 'A door', hidden: chance(0.3), to: end(), back: chance(0.7) }],
    (on) => {
      const entry = {
        hex: hexOn(on),
        name: name('Cairn'),
        found: oneOf(WAYS_FOUND.filter((way) => way !== 'charted')),
        range: 2,
        chance: 30,
      };
      return ['entry.set', { entry: { ...entry, text: SECRET, players: '', clues: [] } }];
    },
    (on) => ['entry.remove', { id: anyOf(table.campaign.key[on]) }],
    (on) => {
      const mover = { name: name('Band'), glyph: 'castle', words: SECRET, stops: [hexOn(on), hexOn(on)] };
      const going = { straight: true, milesADay: 12, start: 1, atEnd: anyOf(ROUTE_ENDS), seenFrom: 1, trailDays: 3 };
      return ['mover.set', { mover: { ...mover, ...going } }];
    },
    (on) => ['mover.remove', { id: anyOf(table.campaign.movers[on]) }],
  ];
  function workOnAMap() {
    const on = map();
    const [type, fields] = oneOf(mapWork)(on);
    return [type, type === 'maps.remove' ? fields : { ...fields, onMap: on }];
  }

  const whims = [
    ...Array(7).fill(workOnAMap),
    () => ['maps.add', { name: name('Land'), atlas: atlas(), hexMiles: oneOf([1, 6]) }],
    () => ['maps.open', { map: map() }],
    () => ['entrance.set', { hex: here(), name: 'A door', hidden: chance(0.3), to: end(), back: true }],
    () => ['party.enter', { from: table.trek.party.map }],
    () => ['party.transfer', end()],
    () => ['party.transfer', (({ map, position }) => ({ map, hex: position.hex }))(table.campaign.parties[party()])],
    () => ['party.move', { hex: table.campaign.parties[party()].position.hex }],
    () => ['party.split', { party: table.campaign.spotlight, travellers: [member()] }],
    () => ['party.switch', { party: party() }],
    () => ['party.join', { party: party(), other: party() }],
    () => ['party.come-home', { party: party() }],
    () => ['party.set-out', { travellers: [anyOf(table.campaign.travellers)] }],
    () => ['traveller.transfer', { traveller: anyOf(table.campaign.travellers), to: party() }],
    () => ['trip.post', { traveller: member(), name: 'A trip', via: [oneOf(within(here(), 3))] }],
    () => ['trip.set-out', { trip: anyOf(table.campaign.trips) }],
    () => ['days.pass', { days: 1 + upTo(5) }],
    () => {
      const clock = { name: SECRET, words: SECRET, day: table.trek.day.number + 1 + upTo(4), secret: true };
      return ['clock.set', { clock: { ...clock, every: oneOf([null, 3]) } }];
    },
  ];

  return withWhims(bot, { share: 0.5, whim: () => oneOf(whims)(), forgiving: true });
}
