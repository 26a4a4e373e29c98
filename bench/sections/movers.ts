import { distance } from '@/lib/hex/hex';
import { hexesOf } from '@/lib/hex/layout';
import { undoing } from '@/lib/protocol/rewinds';
import type { Seat } from '@/server/testing/browser';
import { campaignFile, shelve } from '../campaigns';
import { atMost, figure, type Section } from '../report';
import { KINDS } from '../rig';
import { median, timeOf } from '../timing';

const MOVERS = 100;
const ROUNDS = 151;

/** The dearest case: every route ends at the party, so each is looked at after every step, and none is near enough to stop the day. */
async function addMovers(gm: Seat): Promise<void> {
  const party = gm.view.gm!.party.hex;
  const far = hexesOf(gm.view.table.frame).filter((hex) => distance(hex, party) >= 30);
  for (let place = 0; place < MOVERS; place++) {
    const stops = [far[Math.floor((place * far.length) / MOVERS)]!, party];
    const looks = { name: `Band ${place}`, glyph: 'bandit', words: '', seenFrom: 2, trailDays: 3 };
    const start = gm.view.table.day.number;
    await gm.must({
      type: 'mover.set',
      mover: { ...looks, stops, straight: true, milesADay: 18, start, atEnd: 'back' },
    });
  }
}

export const movers: Section = async function* (rig) {
  const { url } = await rig.hexmarch(KINDS.at(-1)!);
  const tables = [];
  for (const { account, id } of await shelve(url, await campaignFile(rig, 10_000, 20), 2)) {
    const join = () => account.join({ as: 'gm', campaign: id });
    tables.push({
      join,
      gm: await join(),
      times: { 'An action': [], 'Resolving a day': [], 'The GM’s join': [] } as Record<string, number[]>,
    });
  }
  await addMovers(tables[1]!.gm);

  // The two tables take turns, so that a busy moment slows both alike.
  for (let round = 0; round < ROUNDS; round++)
    for (const { gm, join, times } of tables) {
      const weather = round % 2 ? 'clear' : 'rain';
      times['An action']!.push(await timeOf(() => gm.must({ type: 'weather.set', weather, when: 'today' })));
      times['Resolving a day']!.push(await timeOf(() => gm.must({ type: 'day.resolve', turn: gm.view.gm!.turn })));
      await gm.must(undoing(gm.view.gm!.history, 'step'));
      times['The GM’s join']!.push(await timeOf(async () => (await join()).close()));
    }
  for (const what in tables[0]!.times) {
    const [without, among] = tables.map(({ times }) => median(times[what]!)) as [number, number];
    yield {
      ...atMost(`${what} with ${MOVERS} movers, to one without`, among / without, 1.2, '×'),
      ours: `${figure(among / without)} × (${figure(among)} ms, ${figure(without)} ms)`,
    };
  }
};
