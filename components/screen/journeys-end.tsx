import clsx from 'clsx';
import { useMemo } from 'react';
import { daysTold, lengthOf, taleScene } from '@/components/journal/tale-parts';
import { MapCanvas } from '@/components/map/map-canvas';
import { Portrait } from '@/components/ui/portrait';
import { useTable } from '@/lib/client/store';
import type { Tale } from '@/lib/protocol/tale';
import { inRows } from './rows';
import { usePartyScene } from './use-party-scene';
import { useScreenScale } from './use-screen-scale';

/** More than this many would leave no room for the map. The saved report has everyone's. */
const MOST_SHOWN = 10;

/** The way that the party came, its closest call, and each traveller's best moment. */
export function JourneysEnd({ tale }: { tale: Tale }) {
  const known = usePartyScene();
  const scene = useMemo(() => taleScene(known, tale), [known, tale]);
  const { ruler, scale } = useScreenScale();
  const hasMap = useTable((table) => !table.sights);
  const roster = useTable((table) => table.roster);
  const moments = tale.moments.filter(({ traveller }) => traveller in roster).slice(0, MOST_SHOWN);
  const { rows, style } = inRows(moments.length, undefined, '22em');
  const { closestCall } = tale;

  return (
    <section
      aria-label="Journey’s end"
      className="rise absolute inset-0 z-30 flex flex-col gap-8 bg-table px-16 py-12 type-8"
    >
      <div ref={ruler} className="absolute w-100" />
      <div className="flex min-h-0 flex-1 gap-12">
        <div className="flex w-160 shrink-0 flex-col justify-center gap-3 overflow-hidden">
          <h2 className="font-serif type-22 leading-[1.1] font-medium">Journey’s end</h2>
          <p className="line-clamp-2 font-serif type-13 leading-tight italic">{tale.where}</p>
          <p className="mt-4 type-13 leading-tight font-semibold text-ember">{lengthOf(tale)}</p>
          <p className="text-muted">{daysTold(tale)}</p>
          {closestCall && (
            <div className={clsx(rows > 1 ? 'mt-3' : 'mt-10')}>
              <h3 className="font-semibold text-muted">The closest call, on day {closestCall.day}</h3>
              <p className="line-clamp-3 font-serif type-11 leading-tight">{closestCall.words}</p>
            </div>
          )}
        </div>
        {scale > 0 && hasMap && (
          <MapCanvas
            scene={scene}
            label="The way that the party came"
            camera="follow"
            className="flex-1 rounded-[0.6em]"
            textScale={2.3 * scale}
          />
        )}
      </div>
      <ul aria-label="Best moments" className="grid justify-center gap-4 empty:hidden" style={style}>
        {moments.map(({ traveller, name, day, words }) => (
          <li key={traveller} className="rounded-[0.4em] bg-raised px-4 py-3">
            <p className="flex items-center gap-3">
              <Portrait
                glyph={roster[traveller]!.portrait}
                colour={roster[traveller]!.colour}
                className={rows > 1 ? 'size-12' : 'size-16'}
              />
              <b dir="auto" className="truncate font-serif type-11 leading-tight font-medium">
                {name}
              </b>
            </p>
            <p className={clsx('mt-1 leading-[1.15]', rows > 1 ? 'line-clamp-2' : 'line-clamp-4')}>
              <span className="text-muted">Day {day}:</span> {words}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
