import { generateAtlas } from '@/lib/atlas/generate/generate';
import { toAtlas } from '@/lib/import/maps/to-atlas';
import { readFile } from '@/lib/import/read-file';
import { undoing } from '@/lib/protocol/rewinds';
import { campaignFile, mapOrder, shelve } from '../campaigns';
import { IMPORT_FILES } from '../import-files';
import { scaled, type Section } from '../report';
import { KIND_NAMES, KINDS } from '../rig';
import { median, timeOf, usualTimeOf } from '../timing';

function timeImport(bytes: Uint8Array, name: string): Promise<number> {
  return usualTimeOf(async () => {
    const reading = await readFile(bytes, name);
    if (reading.kind === 'map')
      toAtlas(
        reading,
        reading.terrains.map(({ suggested }) => suggested),
      );
  });
}

async function timeChores(url: string, file: Buffer): Promise<Record<string, number>> {
  const { account, id } = (await shelve(url, file))[0]!;
  const get = (path: string) => usualTimeOf(() => account.download(`/api/campaigns/${id}/${path}`));
  const gm = await account.join({ as: 'gm', campaign: id });
  const undos: number[] = [];
  while (undos.length < 5) undos.push(await timeOf(() => gm.must(undoing(gm.view.gm!.history, 'day'))));
  return {
    'Undoing a day': median(undos),
    'Searching the journal in vain': await get('journal?as=gm&search=zeppelin'),
    'The journal as Markdown': await get('journal.md?as=gm'),
    'Exporting a campaign': await get('export'),
    'Importing a campaign': await usualTimeOf(() => account.api('POST', '/api/import', file), 3),
  };
}

export const rest: Section = async function* (rig) {
  const generating = (side: number) => usualTimeOf(() => generateAtlas(mapOrder(side, side)));
  yield scaled('Generating a map of 4,000 hexes', await generating(63), await generating(200));
  for (const { kind, name, make } of IMPORT_FILES)
    yield scaled(`Reading ${kind}`, await timeImport(make(1), name), await timeImport(make(10), name));

  const [usualFile, tenfoldFile] = [await campaignFile(rig, 1_000, 100), await campaignFile(rig, 10_000, 1_000)];
  for (const kind of KINDS) {
    const { url } = await rig.hexmarch(kind);
    const [usual, tenfold] = [await timeChores(url, usualFile), await timeChores(url, tenfoldFile)];
    for (const chore in usual) yield scaled(`${chore}, 100 days, ${KIND_NAMES[kind]}`, usual[chore]!, tenfold[chore]!);
  }
};
