import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { MapMatcher } from '@/components/import/map-matcher';
import { ThingsToCheck } from '@/components/import/things-to-check';
import { useReading } from '@/components/import/use-reading';
import { Button } from '@/components/ui/button';
import { Tick } from '@/components/ui/field';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { replyTo } from '@/lib/client/api';
import { useGm, useTable } from '@/lib/client/store';
import { tableApi } from '@/lib/client/table-api';
import { inFrame, type Layout } from '@/lib/hex/layout';
import { hexNumbered } from '@/lib/hex/numbers';
import { readSheet } from '@/lib/import/key/columns';
import type { KeyReading } from '@/lib/import/key/key-reading';
import { countsFromZero, mapOfKey } from '@/lib/import/key/to-map';
import type { MapReading } from '@/lib/import/maps/map-reading';
import { keyChanges } from '@/lib/terms/key-changes';
import { counted } from '@/lib/text/figures';
import { LayoutSelect } from '@/components/gm/campaign/layout-select';
import { ColumnMatcher } from './column-matcher';
import { SORTS } from './sorts';
import { useTerrainPainting } from './use-terrain-painting';
import { WAYS } from './ways';

const MOST_SHOWN = 50;

/** What importing a key will do, before it is done. */
export function KeyPreview({ read, onDone }: { read: KeyReading; onDone: () => void }) {
  const frame = useTable((table) => table.frame);
  const stamp = useGm((gm) => gm.keyStamp);
  const written = useGm((gm) => gm.keyWritten);
  const mapFirst = useGm((gm) => gm.firstNumber);
  const rematched = useReading<KeyReading>();
  const map = useReading<{ reading: MapReading; layout: Layout }>();
  // Once the map has been made, it is not offered again.
  const [opening] = useState(frame);
  const [prune, setPrune] = useState(false);
  const { run, pending, refusal } = useCommand(onDone);
  const now = useQuery({ queryKey: ['key', stamp], queryFn: () => replyTo(tableApi().key.$get()), gcTime: 0 });

  const reading = rematched.result ?? read;
  // Once a key has been written, its numbers stand.
  const first = !written && frame.left >= 0 && frame.top >= 0 && countsFromZero(reading) ? 0 : mapFirst;
  const { entries, numbers, outside } = useMemo(() => {
    const placed = reading.entries.map((entry) => ({ entry, hex: hexNumbered(frame, first, entry.hex) }));
    const inside = placed.filter(({ hex }) => hex !== null && inFrame(frame, hex));
    return {
      entries: inside.map(({ entry, hex }) => ({ ...entry, hex: hex! })),
      numbers: new Map(inside.map(({ entry, hex }) => [hex, entry.hex])),
      outside: placed.length - inside.length,
    };
  }, [reading, frame, first]);
  const painting = useTerrainPainting(reading, first);
  const changes = useMemo(() => now.data && keyChanges(now.data.key, entries), [now.data, entries]);
  const staying = new Set(now.data?.staying);
  const missing = changes?.missing.filter((id) => !staying.has(id)).length ?? 0;
  const shown = changes ? [...changes.changed.map(([, entry]) => entry), ...changes.added].slice(0, MOST_SHOWN) : [];
  const makeMap = (layout: Layout) =>
    map.start(Promise.resolve().then(() => ({ reading: mapOfKey(reading, layout, first), layout })));
  const backToKey = () => void map.start(Promise.resolve(undefined));

  if (map.result)
    return (
      <>
        <LayoutSelect value={map.result.layout} onChange={makeMap} />
        <MapMatcher key={JSON.stringify(map.result.layout)} reading={map.result.reading} onDone={backToKey} />
      </>
    );

  const offMap = `${counted(outside, 'entry is', 'entries are')} outside this map of ${frame.columns} × ${frame.rows} hexes, and will be left out. Make or grow the map first.`;
  return (
    <>
      {reading.sheet && (
        <ColumnMatcher
          sheet={reading.sheet}
          onChange={(sheet) => rematched.start(Promise.resolve(sheet).then(readSheet))}
        />
      )}
      <ThingsToCheck sentences={[...(outside > 0 ? [offMap] : []), ...reading.problems]} />
      {Object.keys(reading.terrains).length > 0 && frame === opening && !painting.isImage && (
        <Button onClick={() => makeMap({ orientation: 'flat', offset: 'odd' })}>
          Make the map from its terrains first
        </Button>
      )}
      <ul
        aria-label="Entries"
        tabIndex={0}
        className="max-h-60 divide-y divide-line overflow-y-auto rounded-lg bg-table px-3 empty:hidden"
      >
        {shown.map(({ hex, name, kind, found, text, players }, n) => (
          <li key={n} className="py-1.5">
            <span className="text-muted">{numbers.get(hex)}</span> <b className="font-serif text-[17px]">{name}</b>{' '}
            <span className="text-sm text-muted">
              {[kind && SORTS[kind].name, WAYS[found].name].filter(Boolean).join(' · ')}
            </span>
            {players && <p className="truncate text-sm italic">Players read: {players}</p>}
            <p className="truncate text-sm text-muted">{text}</p>
          </li>
        ))}
      </ul>
      {painting.fields}
      {missing > 0 && (
        <Tick
          label={`Remove the ${counted(missing, 'entry', 'entries')} that this file does not have`}
          hint="Your notes, and whatever the party knows of, stay either way."
          checked={prune}
          onChange={({ target }) => setPrune(target.checked)}
        />
      )}
      <div className="sticky -bottom-5 -mx-5 -mb-5 flex flex-wrap items-center justify-end gap-2 border-t border-line bg-panel px-5 py-3">
        <Problem className="w-full">{refusal ?? rematched.refusal ?? map.refusal ?? now.error?.message}</Problem>
        <p role="status" className="min-w-0 flex-1 basis-52 text-sm text-muted">
          {changes && `This adds ${counted(changes.added.length, 'entry', 'entries')}`}
          {changes &&
            (written || changes.changed.length > 0
              ? `, changes ${changes.changed.length} and leaves ${changes.same} the same.`
              : '.')}{' '}
          Players read an entry’s name once they find it.
        </p>
        <Button onClick={onDone}>Cancel</Button>
        <Button
          look="primary"
          disabled={!changes || entries.length + Object.keys(painting.paint).length === 0 || pending}
          onClick={() => run({ type: 'key.import', entries, first, prune, paint: painting.paint })}
        >
          {pending ? 'One moment…' : 'Import the key'}
        </Button>
      </div>
    </>
  );
}
