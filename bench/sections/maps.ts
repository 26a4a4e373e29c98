import { generateAtlas } from '@/lib/atlas/generate/generate';
import { hexesOf } from '@/lib/hex/layout';
import { Browser } from '@/server/testing/browser';
import { campaignFile, mapOrder, shelve } from '../campaigns';
import { atMost, type Section } from '../report';
import { KINDS } from '../rig';
import { sitAt } from '../table';
import { ratioOf, timeOf } from '../timing';

const MAPS = 20;
const MOVERS = 100;
const JOINS = 40;
const ACTIONS = 600;

export const maps: Section = async function* (rig) {
  const file = await campaignFile(rig, 10_000, 20);
  const { url } = await rig.hexmarch(KINDS.at(-1)!);
  const pair = await shelve(url, file, 2);
  const tables = await Promise.all(pair.map((campaign) => sitAt(campaign, 1)));
  for (const { seats } of tables) await seats[0]!.must({ type: 'settings.set', danger: 0 });

  const gm = tables[1]!.seats[0]!;
  const hexes = hexesOf(gm.view.table.frame);
  const atlas = generateAtlas(mapOrder(100, 100));
  for (let count = 2; count <= MAPS; count++) {
    await gm.must({ type: 'maps.add', name: `Map ${count}`, atlas });
    const to = { map: gm.view.gm!.openMap!.gm.mapId, hex: atlas.start };
    await gm.must({ type: 'entrance.set', hex: hexes[count * 400]!, name: 'Gate', hidden: false, to, back: true });
  }
  await gm.must({ type: 'maps.open', map: null });
  for (let count = 0; count < MOVERS; count++) {
    const stops = [hexes[count * 100]!, hexes[count * 100 + 30]!];
    const way = { stops, straight: true, milesADay: 12, start: 1, atEnd: 'back', seenFrom: 1, trailDays: 3 } as const;
    await gm.must({ type: 'mover.set', mover: { name: `Band ${count}`, glyph: 'old-wagon', words: '', ...way } });
  }

  const world = `${MAPS} maps and ${MOVERS} movers, to one map`;
  for (const as of ['gm', 'player'] as const) {
    const joining = await ratioOf(pair, JOINS, ({ account, id, code }) =>
      timeOf(async () =>
        (await (as === 'gm' ? account.join({ as, campaign: id }) : new Browser(url).join({ as, code }))).close(),
      ),
    );
    yield atMost(`${as === 'gm' ? 'The GM' : 'A player'}’s join with ${world}`, joining, 1.2, '×');
  }
  yield atMost(`An action with ${world}`, await ratioOf(tables, ACTIONS, (table) => table.act()), 1.2, '×');
};
