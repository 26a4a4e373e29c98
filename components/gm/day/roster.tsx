import { Dices, Eye } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { useRoster } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';

import { RosterRow } from './roster-row';
import { TravellerDialog } from './traveller-dialog';

export function Roster() {
  const roster = useRoster();
  const turn = useTable((table) => table.turn);
  const [acting, setActing] = useState<string | null>(null);
  const rolling = roster.filter(({ status }) => ['waiting', 'auto', 'rolled'].includes(status));
  const rolled = rolling.filter(({ status }) => status === 'rolled');

  if (roster.length === 0) {
    return (
      <section className="my-3 grid justify-items-start gap-2 rounded-xl bg-raised p-4">
        <h3 className="font-serif text-xl font-semibold">Nobody is travelling yet</h3>
        <p className="text-muted">Players make characters on their phones as they join, or you can add them.</p>
      </section>
    );
  }

  return (
    <section aria-label="Travellers">
      <header className="flex min-h-11 items-center gap-2 text-muted">
        <h3 className="capitals flex-1 whitespace-nowrap">
          {rolling.length > 0 ? `Rolls · ${rolled.length} of ${rolling.length} in` : 'Nothing to roll'}
        </h3>
        {rolled.length < rolling.length ? (
          <Button look="quiet" className="-mr-2 px-2 text-sm" onClick={() => send({ type: 'check.roll-rest', turn })}>
            <Dices /> Roll for all
          </Button>
        ) : (
          <span className="flex items-center gap-1.5 text-sm">
            <Eye aria-hidden className="size-4" /> passive Perception
          </span>
        )}
      </header>
      <ul className="border-t border-line [--row:3.5rem] has-[>:nth-child(6)]:[--row:3rem] [@media(height<56rem)]:[--row:3rem]">
        {roster.map((entry) => (
          <RosterRow key={entry.id} entry={entry} onOpen={() => setActing(entry.id)} />
        ))}
      </ul>
      {roster.map(
        (entry) =>
          entry.id === acting && <TravellerDialog key={entry.id} entry={entry} onClose={() => setActing(null)} />,
      )}
    </section>
  );
}
