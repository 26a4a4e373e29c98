import { hexesOf } from '@/lib/hex/layout';
import { hexNumbered, numberOf } from '@/lib/hex/numbers';
import { readFile } from '@/lib/import/read-file';
import { ofKind } from '@/lib/import/reading';
import { unkeyedFile, shelve, type Shelved } from '../campaigns';
import { atMost, figure, type Section } from '../report';
import { KINDS } from '../rig';
import { sitAt } from '../table';
import { ratioOf, timeOf, usualTimeOf } from '../timing';

const ENTRIES = 10_000;
const ACTIONS = 600;
const PROSE = 'A ring of wet stones stands among the alders, and something has been digging under the tallest. '.repeat(
  3,
);

export const key: Section = async function* (rig) {
  const plain = await unkeyedFile(rig, 10_000, 20);
  // Each has a server and a database to itself, so that whatever the key costs those falls on one side only.
  const pair: Shelved[] = [];
  while (pair.length < 2) pair.push(...(await shelve((await rig.hexmarch(KINDS.at(-1)!)).url, plain)));
  const tables = await Promise.all(pair.map((campaign) => sitAt(campaign, 1)));
  for (const { seats } of tables) await seats[0]!.must({ type: 'settings.set', danger: 0 });
  const { account, id } = pair[1]!;
  const gm = tables[1]!.seats[0]!;
  const { frame } = gm.view.table;
  const rows = hexesOf(frame)
    .slice(0, ENTRIES)
    .map((hex, n) => `${numberOf(frame, 1, hex)},Ring ${n},"${PROSE}${n}"`);
  const file = Buffer.from(['Hex,Name,Notes', ...rows].join('\n'));

  const importing = await timeOf(async () => {
    const reading = ofKind(await readFile(file, 'key.csv'), 'key');
    const entries = reading.entries.map((entry) => ({ ...entry, hex: hexNumbered(frame, 1, entry.hex)! }));
    await gm.must({ type: 'key.import', entries, first: 1, prune: false });
  });
  const size = `${figure(rows.length)} entries`;
  yield atMost(`Importing a key of ${size}`, importing / 1000, 3, 's');
  const search = () => account.api('GET', `/api/campaigns/${id}/key/search?as=gm&search=tallest+9999`);
  yield { measure: `The first search of a key of ${size}`, ours: `${figure(await timeOf(search))} ms` };
  yield atMost(`Searching a key of ${size}`, await usualTimeOf(search), 50, 'ms');
  yield atMost(
    'An action with that key, to one without',
    await ratioOf(tables, ACTIONS, (table) => table.act()),
    1.2,
    '×',
  );
};
