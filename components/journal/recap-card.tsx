import clsx from 'clsx';
import { X } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { QueryProvider } from '@/components/ui/query-provider';
import { useTable } from '@/lib/client/store';
import type { JournalDay } from '@/lib/protocol/journal';
import type { TableView } from '@/lib/protocol/views';
import type { EventType } from '@/lib/terms/events';
import { counted, listed } from '@/lib/terms/figures';
import { useJournal } from './use-journal';

const DAYS_TOLD = 3;

const MEMORABLE: readonly EventType[] = [
  'party.arrived',
  'party.lost',
  'hex.explored',
  'encounter.met',
  'supplies.gained',
  'food.ran-short',
  'water.ran-short',
  'traveller.died',
  'camp.made',
];

/** The day without its chores, or the words that were read aloud. */
const gist = ({ lines }: JournalDay): string =>
  lines
    .filter(({ type }) => MEMORABLE.includes(type))
    .map(({ text }) => text.replace(/(?<=\.) “.*”/s, ''))
    .join(' ');

function howThingsStand({ day, supplies, roster, reveal }: TableView): string {
  const { foodDays, waterDays } = supplies;
  const weary = Object.values(roster).filter(({ exhaustion, status }) => exhaustion > 0 && status !== 'dead');
  return [
    `It is day ${day.number}, and the party is ${day.daysLost === null ? '' : 'lost '}${day.where}.`,
    reveal && 'An encounter is under way.',
    foodDays !== null &&
      waterDays !== null &&
      `There is food for ${counted(foodDays, 'day')} and water for ${waterDays}.`,
    weary.length > 0 && `${listed(weary.map(({ name }) => name))} ${weary.length > 1 ? 'are' : 'is'} exhausted.`,
  ]
    .filter(Boolean)
    .join(' ');
}

interface Props {
  className?: string;
  onClose: () => void;
}

function Card({ className, onClose }: Props) {
  const standing = useTable(howThingsStand);
  const { data: days, isPending } = useJournal();
  if (isPending) return null;

  return (
    <section
      aria-label="Previously"
      className={clsx('rise flex flex-col rounded-xl border border-line bg-panel px-4 pt-1 pb-4 shadow-2xl', className)}
    >
      <header className="flex items-center justify-between">
        <h2 className="font-serif text-2xl font-medium italic">Previously…</h2>
        <Button look="quiet" className="-mr-3 px-0" aria-label="Close the recap" onClick={onClose}>
          <X />
        </Button>
      </header>
      <div tabIndex={0} className="flex min-h-0 flex-col gap-2 overflow-y-auto font-serif text-[17px] break-words">
        {days
          ?.slice(0, DAYS_TOLD)
          .reverse()
          .map((page) => (
            <p key={page.day}>
              <span className="capitals mr-1 font-sans text-muted">Day {page.day}</span> {gist(page)}
            </p>
          ))}
      </div>
      <p className="mt-3 border-t border-line pt-3 font-semibold break-words">{standing}</p>
    </section>
  );
}

/** It brings its own provider, since a phone's first page loads none. */
export const RecapCard = (props: Props) => (
  <QueryProvider>
    <Card {...props} />
  </QueryProvider>
);
