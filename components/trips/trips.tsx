import type { ReactNode } from 'react';
import { ForecastButton } from '@/components/forecast/forecast-button';
import { useTable } from '@/lib/client/store';
import type { TripView } from '@/lib/protocol/parties-view';
import { counted, listed } from '@/lib/text/figures';

/** The trips that are posted at home. `children` gives each one's buttons. */
export function Trips({ none, children }: { none: string; children: (trip: TripView) => ReactNode }) {
  const trips = useTable((table) => table.parties?.trips) ?? [];
  const roster = useTable((table) => table.roster);
  if (trips.length === 0) return <p className="text-muted">{none}</p>;
  return (
    <ul aria-label="Trips" className="grid grid-cols-1 gap-2">
      {trips.map((trip) => (
        <li
          key={trip.id}
          aria-label={trip.name}
          className="grid grid-cols-1 gap-1 rounded-xl bg-raised p-3 wrap-anywhere"
        >
          <h3 dir="auto" className="font-serif text-xl leading-tight font-semibold">
            {trip.name}
          </h3>
          {trip.note && <p dir="auto">{trip.note}</p>}
          <p className="text-muted">
            {counted(trip.route.length, 'hex', 'hexes')}, with {listed(trip.travellers.map((id) => roster[id]!.name))}
          </p>
          <div className="mt-1 flex flex-wrap gap-2 [&>button]:px-3">
            {children(trip)}
            <ForecastButton destination={trip.route.at(-1)} />
          </div>
        </li>
      ))}
    </ul>
  );
}
