import { hexesOf } from '@/lib/hex/layout';
import { hexNumbered, numberOf } from '@/lib/hex/numbers';
import { readFile } from '@/lib/import/read-file';
import { ofKind } from '@/lib/import/reading';
import { campaignFile, shelve } from '../campaigns';
import { atMost, figure, type Section } from '../report';
import { KINDS } from '../rig';
import { timeOf, usualTimeOf } from '../timing';

const ENTRIES = 10_000;
const PROSE = 'A ring of wet stones stands among the alders, and something has been digging under the tallest. '.repeat(
  3,
);

export const key: Section = async function* (rig) {
  const { url } = await rig.hexmarch(KINDS.at(-1)!);
  const { account, id } = (await shelve(url, await campaignFile(rig, 10_000, 20)))[0]!;
  const gm = await account.join({ as: 'gm', campaign: id });
  const { frame } = gm.view.table;
  const rows = hexesOf(frame)
    .slice(0, ENTRIES)
    .map((hex, n) => `${numberOf(frame, 1, hex)},Ring ${n},"${PROSE}${n}"`);
  const file = Buffer.from(['Hex,Name,Notes', ...rows].join('\n'));
  let turns = 0;
  const action = () =>
    usualTimeOf(() => gm.must({ type: 'weather.set', weather: turns++ % 2 ? 'clear' : 'rain', when: 'today' }), 101);
  await action();
  const without = await action();

  const importing = await timeOf(async () => {
    const reading = ofKind(await readFile(file, 'key.csv'), 'key');
    const entries = reading.entries.map((entry) => ({ ...entry, hex: hexNumbered(frame, 1, entry.hex)! }));
    await gm.must({ type: 'key.import', entries, first: 1, prune: false });
  });
  const size = `${figure(rows.length)} entries`;
  yield atMost(`Importing a key of ${size}`, importing / 1000, 3, 's');
  const search = () => account.api('GET', `/api/campaigns/${id}/key/search?as=gm&search=tallest+9999`);
  yield atMost(`Searching a key of ${size}`, await usualTimeOf(search), 50, 'ms');
  yield atMost('An action with that key, to one without', (await action()) / without, 1.2, 'times');
};
