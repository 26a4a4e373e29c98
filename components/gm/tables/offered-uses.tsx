import { Tick } from '@/components/ui/field';
import { useGm } from '@/lib/client/store';
import type { TableUse } from '@/lib/travel/records/random-table';
import { purposeText } from './purposes';

interface Offer {
  /** Its table's place among those that were found. */
  place: number;
  name: string;
  use: TableUse;
  used: boolean;
}

/** Offers each table for the place that it is named after: one at a time, or all at once. */
export function OfferedUses({
  offers,
  onChange,
}: {
  offers: Offer[];
  onChange: (places: number[], used: boolean) => void;
}) {
  const regions = useGm((gm) => gm.regions);
  const mapId = useGm((gm) => gm.mapId);
  const where = (use: TableUse) => purposeText(use, { regions, mapId, maps: [] });
  if (offers.length === 0) return null;
  const tick = (label: string, some: Offer[], hint?: string) => (
    <Tick
      key={some[0]!.place}
      label={label}
      hint={hint}
      checked={some.every(({ used }) => used)}
      onChange={({ target }) =>
        onChange(
          some.map(({ place }) => place),
          target.checked,
        )
      }
    />
  );
  return (
    <div className="rounded-xl bg-panel px-4 pt-1 pb-3 wrap-anywhere">
      {offers.length === 1 ? (
        tick(`Put ${offers[0]!.name} to use`, offers, where(offers[0]!.use))
      ) : (
        <>
          <div className="font-semibold">{tick('Put all of these to use', offers)}</div>
          <div className="ml-8 grid gap-x-4 lg:grid-cols-2">
            {offers.map((offer) => tick(offer.name, [offer], where(offer.use)))}
          </div>
        </>
      )}
    </div>
  );
}
