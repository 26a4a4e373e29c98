import clsx from 'clsx';
import { useTable } from '@/lib/client/store';
import { LOW_DAYS } from '@/lib/terms/supplies';
import { counted, decimal } from '@/lib/text/figures';
import { Glyph } from './glyph';

const GAUGE_DAYS = 10;

interface Store {
  name: string;
  glyph: string;
  days: number | null;
  amount: string;
  half?: boolean;
}

const isLow = (days: number | null) => days !== null && days <= LOW_DAYS;
const lasting = ({ days, amount }: Store) => (days === null ? amount : counted(days, 'day'));

function remarkOn({ days, half }: Store): string {
  if (days === 0) return 'short';
  if (half) return 'half rations';
  return isLow(days) ? 'low' : '';
}

function Gauge({ days }: { days: number | null }) {
  return (
    <div aria-hidden className="col-span-full mt-[0.35em] flex gap-[0.12em]">
      {Array.from({ length: GAUGE_DAYS }, (_, day) => (
        <span
          key={day}
          className={clsx(
            'h-[0.33em] flex-1 rounded-[0.1em]',
            day >= (days ?? 0) ? 'bg-line' : isLow(days) ? 'bg-ember' : 'bg-paper',
          )}
        />
      ))}
    </div>
  );
}

function Beside({ store }: { store: Store }) {
  const tone = isLow(store.days) && 'text-ember';
  return (
    <li className="grid grid-cols-[auto_1fr] content-between items-center">
      <Glyph name={store.glyph} className={clsx('mr-[0.6em] size-[1.75em] max-[22.5rem]:hidden', tone)} />
      <p className="col-start-2 leading-tight">
        <span className={clsx('block font-serif text-[1.5em] font-semibold', tone)}>{lasting(store)}</span>
        <span className="text-[0.9em] text-muted">
          {[store.name, store.days !== null && store.amount, remarkOn(store)].filter(Boolean).join(' · ')}
        </span>
      </p>
      <Gauge days={store.days} />
    </li>
  );
}

function Stacked({ store }: { store: Store }) {
  return (
    <li>
      <p className="flex items-center gap-[0.4em] leading-none font-semibold">
        <Glyph name={store.glyph} className="size-[1.1em]" />
        {store.name}
        <span className="ml-auto text-right type-8 whitespace-nowrap text-ember">{remarkOn(store)}</span>
      </p>
      <p className={clsx('font-serif text-[2.1em] leading-[1.15] font-medium', isLow(store.days) && 'text-ember')}>
        {lasting(store)}
      </p>
      <Gauge days={store.days} />
    </li>
  );
}

/** How long the water and food will last, sized by the text around it. `stacked` is for reading from afar. */
export function Supplies({ stacked, className }: { stacked?: boolean; className?: string }) {
  const { water, waterDays, food, improvedFood, foodDays, feed, feedDays, rations, own, ownDays } = useTable(
    (table) => table.supplies,
  );
  const supplies = useTable((table) => table.rules.supplies);
  const stores: Store[] = [
    { name: 'Water', glyph: 'waterskin', days: waterDays, amount: `${decimal(water)} gal`, half: rations.water < 1 },
    {
      name: 'Food',
      glyph: 'bread',
      days: foodDays,
      amount: `${decimal(food + improvedFood)} lb`,
      half: rations.food < 1,
    },
  ];
  if (feedDays !== null) stores.push({ name: 'Feed', glyph: 'wheat', days: feedDays, amount: `${decimal(feed)} lb` });
  // The ruleset's own supplies take up room here only when they are running low.
  for (const [id, { name, unit }] of Object.entries(supplies)) {
    const days = ownDays[id] ?? null;
    if (isLow(days)) stores.push({ name, glyph: 'knapsack', days, amount: `${decimal(own[id] ?? 0)} ${unit}` });
  }
  const Row = stacked ? Stacked : Beside;

  return (
    <ul
      aria-label="Stores"
      className={clsx('grid', stacked ? 'gap-[0.9em]' : 'grid-cols-2 gap-x-[1.2em] gap-y-[0.6em]', className)}
    >
      {stores.map((store) => (
        <Row key={store.name} store={store} />
      ))}
    </ul>
  );
}
