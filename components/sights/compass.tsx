import clsx from 'clsx';
import { TerrainMark } from '@/components/ui/terrain-mark';
import type { Bearing } from '@/lib/hex/bearing';
import type { Sight, Sights } from '@/lib/protocol/sights';
import { sightWords } from './sight-words';

const CELLS: Record<Bearing, string> = {
  'north-west': 'col-start-1 row-start-1',
  north: 'col-start-2 row-start-1',
  'north-east': 'col-start-3 row-start-1',
  west: 'col-start-1 row-start-2',
  east: 'col-start-3 row-start-2',
  'south-west': 'col-start-1 row-start-3',
  south: 'col-start-2 row-start-3',
  'south-east': 'col-start-3 row-start-3',
};

function Point({ title, seen, className }: { title: string; seen: Sight[]; className: string }) {
  const [nearest, ...further] = seen;
  const land = nearest?.land;
  return (
    <li
      className={clsx(
        'flex min-h-0 items-center gap-4 overflow-hidden rounded-[0.6em] border-2 bg-panel px-4',
        className,
      )}
    >
      {land && <TerrainMark terrain={land.terrain} colour={land.colour} className="size-20" />}
      <div className="min-w-0 wrap-anywhere">
        <p className="text-muted first-letter:uppercase">{title}</p>
        <p className="line-clamp-2 font-serif type-9 leading-[1.1] font-semibold">
          {nearest ? sightWords(nearest) : 'Nothing in sight'}
        </p>
        {further.length > 0 && <p className="truncate text-muted">then {further.map(sightWords).join('; ')}</p>}
      </div>
    </li>
  );
}

/** What can be seen from here, laid out as a compass rose for the shared screen. */
export function Compass({ sights: { here, around, heading }, className }: { sights: Sights; className: string }) {
  return (
    <ul aria-label="In sight" className={clsx('grid grid-cols-3 grid-rows-3 gap-3 type-7 leading-tight', className)}>
      <Point title="Here" seen={[here]} className="col-start-2 row-start-2 border-paper" />
      {around.map(({ bearing, seen }) => (
        <Point
          key={bearing}
          title={bearing === heading ? `${bearing}: our way` : bearing}
          seen={seen}
          className={clsx(CELLS[bearing], bearing === heading ? 'border-ember' : 'border-line')}
        />
      ))}
    </ul>
  );
}
