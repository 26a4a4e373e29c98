import { useTable } from '@/lib/client/store';
import { listed } from '@/lib/text/figures';

const MOST_SHOWN = 4;

/** No day is played at home, so the shared screen gives its place to the trips that are posted. */
export function AtHome() {
  const { day, parties, roster } = useTable((table) => table);
  const trips = parties?.trips ?? [];
  return (
    <div className="w-100 type-8 leading-tight">
      <p className="font-serif type-30 leading-[1.1] font-medium">Home</p>
      <p className="line-clamp-2 type-9 text-muted">{day.where}</p>
      <ul aria-label="Trips" className="mt-12 grid grid-cols-1 gap-6 empty:hidden">
        {trips.slice(0, MOST_SHOWN).map(({ id, name, travellers }) => (
          <li key={id}>
            <p dir="auto" className="truncate font-serif type-11 leading-tight font-semibold">
              {name}
            </p>
            <p className="line-clamp-2 text-muted">{listed(travellers.map((id) => roster[id]!.name))}</p>
          </li>
        ))}
      </ul>
      {trips.length > MOST_SHOWN && <p className="mt-6 text-muted">and {trips.length - MOST_SHOWN} more</p>}
    </div>
  );
}
