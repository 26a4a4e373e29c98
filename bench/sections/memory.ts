import { seededRandom } from '@/lib/dice/random';
import { openTable, playDays } from '@/server/testing/play';
import { HEAVY_WORK } from '../heavy-work';
import { atMost, type Section } from '../report';
import { KIND_NAMES, KINDS } from '../rig';

/** Megabytes. */
const MOST = { ordinary: 512, 'at the limits': 1_000 };

/** The most that one server has ever held, from its first start, through play and then each kind of heavy work. */
export const memory: Section = async function* (rig) {
  for (const kind of KINDS)
    for (const [size, most] of Object.entries(MOST)) {
      const server = await rig.hexmarch(kind, 'first start');
      const peakAfter = async (doing: string) =>
        atMost(`Peak memory after ${doing}, ${KIND_NAMES[kind]}`, await server.peak(), most, 'MB');
      const { account, gm, id } = await openTable(server.url);
      for (const page of ['/', `/gm/${id}`]) await account.download(page);
      await playDays(gm, 20, seededRandom(1), true);
      if (size === 'ordinary') yield await peakAfter('a first start and play');
      for (const { name, ready } of HEAVY_WORK.filter((work) => work.size === size)) {
        for (const chore of Object.values(await ready(rig, server))) await chore();
        yield await peakAfter(name);
      }
      await server.stop('SIGKILL');
    }
};
