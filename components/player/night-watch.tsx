import { Button } from '@/components/ui/button';
import { isPresent } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';

/** Who has each of tonight's watches, and a tap to take one or give it up. */
export function NightWatch({ traveller }: { traveller: string }) {
  const { day, rules, roster } = useTable((table) => table);
  const open = (day.time === 'dawn' || day.time === 'day') && isPresent(roster[traveller]!);
  const watches = rules.rolesEachPeriod
    ? rules.periods
        .filter(({ start }) => start >= rules.dusk)
        .map(({ id, name }) => ({ period: id, name, chosen: day.watches[id] }))
    : [{ period: undefined, name: 'Tonight', chosen: day.watchChosen }];

  return watches.map(({ period, name, chosen }) => {
    const own = chosen === traveller;
    const volunteer = roster[chosen ?? ''];
    // A guard who is posted for a Camp day has the whole night, whoever was chosen.
    const keeper = period && volunteer && isPresent(volunteer) ? volunteer : roster[day.watch ?? ''];
    return (
      <div key={name} className="flex min-h-11 items-center justify-between gap-3">
        <p className="min-w-0 leading-tight wrap-anywhere">
          {name}: <bdi className="font-semibold">{keeper?.name ?? 'nobody'}</bdi>
        </p>
        {open && (
          <Button
            className="shrink-0 px-3"
            aria-description={name}
            onClick={() => send({ type: 'watch.take', traveller, period, stands: !own })}
          >
            {own ? 'Stand down' : 'Take the watch'}
          </Button>
        )}
      </div>
    );
  });
}
