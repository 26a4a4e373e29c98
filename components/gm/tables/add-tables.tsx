import { useEffect, useEffectEvent } from 'react';
import { DropZone } from '@/components/import/drop-zone';
import { FileButton } from '@/components/import/file-button';
import { readChosen, readPastedTables } from '@/components/import/read-chosen';
import { ThingsToCheck } from '@/components/import/things-to-check';
import { useReading } from '@/components/import/use-reading';
import { Button } from '@/components/ui/button';
import { TextArea } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Problem } from '@/components/ui/problem';
import { Section } from '@/components/ui/section';
import { useCommand } from '@/components/ui/use-command';
import { useDraft } from '@/lib/client/drafts';
import { linksTo, loopAmong, loopText, replaceTableLinks } from '@/lib/dice/table-links';
import { suggestedUses } from '@/lib/import/tables/suggested-use';
import type { TablesReading } from '@/lib/import/tables/tables-reading';
import { counted } from '@/lib/text/figures';
import type { RollTable } from '@/lib/travel/records/random-table';
import { OfferedUses } from './offered-uses';
import { TablePreview } from './table-preview';
import { usePaintedRegions } from './use-painted-regions';

const EXAMPLE = 'd6 Moor encounters\n1-3 2d4 wolves\n4-5 A shepherd looking for a lost ram\n6 A barrow, freshly opened';

async function readFiles(files: File[]): Promise<TablesReading> {
  const readings = await Promise.all(
    files.map((file) =>
      readChosen(file, 'tables').catch((error: Error) => {
        throw new Error(`${file.name}: ${error.message}`);
      }),
    ),
  );
  const problems = [...new Set(readings.flatMap((reading) => reading.problems))];
  return { kind: 'tables', tables: readings.flatMap((reading) => reading.tables), problems };
}

type Amendment = Partial<RollTable> & { skipped?: boolean; used?: boolean };

interface Offered {
  text: string;
  /** A file cannot be opened again after a reload, so what was read from it is kept. */
  fromFiles: TablesReading | null;
  amendments: Record<number, Amendment>;
}

const NOTHING: Offered = { text: '', fromFiles: null, amendments: {} };

/** Takes pasted text or files, and shows what was understood before anything is kept. */
export function AddTables({ onAdded }: { onAdded: () => void }) {
  const draft = useDraft('new tables', NOTHING);
  const { text, fromFiles, amendments } = draft.value;
  const { result, refusal, busy, start } = useReading<TablesReading>();
  const adding = useCommand(onAdded, draft);
  const regions = usePaintedRegions();

  const read = useEffectEvent(() =>
    start(text.trim() ? readPastedTables(text) : Promise.resolve(fromFiles ?? undefined)),
  );
  useEffect(() => void read(), [text, fromFiles]);

  function offer(offered: Partial<Offered>) {
    draft.change({ ...NOTHING, ...offered });
    adding.dismiss();
  }
  const paste = (typed: string) => offer({ text: typed });
  async function choose(files: File[]) {
    const reading = await start(readFiles(files));
    if (reading) offer({ fromFiles: reading });
  }

  const previews = (result?.tables ?? []).map((found, n) => {
    const { skipped = false, used = false, ...changes } = amendments[n] ?? {};
    return { place: n, table: { ...found, ...changes }, skipped, used };
  });
  const kept = previews.filter((preview) => !preview.skipped);
  const tables = kept.map((preview) => preview.table);
  const uses = suggestedUses(tables, regions);
  const offers = kept.flatMap(({ place, table, used }, n) =>
    uses[n] ? { place, name: table.name, use: uses[n], used } : [],
  );
  const loop = loopAmong(tables);

  function amend(places: number[], change: Amendment) {
    const changed = places.map((place) => [place, { ...amendments[place], ...change }]);
    draft.change({ amendments: { ...amendments, ...Object.fromEntries(changed) } });
  }
  function add() {
    const placed = kept.map(({ table, used }, n) => (used && uses[n] ? { ...table, use: uses[n] } : table));
    adding.run({ type: 'tables.add', tables: placed });
  }
  /** The last table of a loop keeps the name of the first, as plain words. */
  function breakLoop(way: RollTable[]) {
    const { place, table } = kept.find((preview) => preview.table === way.at(-1))!;
    const unlink = (name: string) => (linksTo(name, way[0]!.name) ? name : `[[${name}]]`);
    amend([place], { rows: table.rows.map((row) => ({ ...row, text: replaceTableLinks(row.text, unlink) })) });
  }

  return (
    <DropZone onFiles={choose}>
      <Section
        title="Add tables"
        action={
          <FileButton multiple onFiles={choose}>
            Choose files
          </FileButton>
        }
      >
        <TextArea
          label="Paste a table, or drop files here"
          hint="From a book, a spreadsheet, Markdown notes or a Foundry export. Dice in a row, such as 2d4 wolves, are rolled in play."
          rows={result && !text ? 2 : 7}
          spellCheck={false}
          placeholder={result ? '' : EXAMPLE}
          value={text}
          onChange={(event) => paste(event.target.value)}
        />
        <Problem>{refusal}</Problem>
        <p role="status" className="capitals text-muted empty:hidden">
          {result ? `${counted(previews.length, 'table')} found` : busy && 'Reading…'}
        </p>
        {result && (
          <Form onSubmit={add}>
            <ThingsToCheck sentences={result.problems} />
            {loop && (
              <ThingsToCheck sentences={[loopText(loop)]}>
                <Button onClick={() => breakLoop(loop)}>
                  Unlink {loop[0]!.name} in {loop.at(-1)!.name}
                </Button>
              </ThingsToCheck>
            )}
            <OfferedUses offers={offers} onChange={(places, used) => amend(places, { used })} />
            {previews.map(({ table, skipped }, n) => (
              <TablePreview
                key={n}
                {...{ table, skipped }}
                alone={previews.length === 1}
                onChange={(change) => amend([n], change)}
              />
            ))}
            <div className="sticky bottom-0 flex flex-wrap justify-end gap-2 border-t border-line bg-table py-3">
              <Problem className="mr-auto">{adding.refusal}</Problem>
              <Button onClick={() => paste('')}>Discard</Button>
              <Button type="submit" look="primary" disabled={tables.length === 0 || adding.pending}>
                {adding.pending ? 'One moment…' : `Add ${counted(tables.length, 'table')}`}
              </Button>
            </div>
          </Form>
        )}
      </Section>
    </DropZone>
  );
}
