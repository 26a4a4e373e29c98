import { Trips } from '@/components/trips/trips';
import { Button } from '@/components/ui/button';
import { useParties } from '@/components/ui/parties';
import { QueryProvider } from '@/components/ui/query-provider';
import { isPresent } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import { HOME } from '@/lib/terms/parties';
import { listed } from '@/lib/text/figures';

/** Takes the place of Today while a traveller is at home. */
export function AtHome({ traveller }: { traveller: string }) {
  const where = useTable((table) => table.day.where);
  const fit = useTable((table) => isPresent(table.roster[traveller]!));
  const abroad = useParties().filter(({ id, members }) => id !== HOME && members.length > 0);
  return (
    <QueryProvider>
      <div className="grid grid-cols-1 gap-3">
        <h2 className="capitals wrap-anywhere text-muted">Trips posted {where}</h2>
        <Trips none="Nobody has posted a trip yet.">
          {({ id: trip, travellers }) => {
            const going = travellers.includes(traveller);
            return (
              <Button
                look={going ? 'outline' : 'primary'}
                className="flex-auto"
                disabled={!fit}
                onClick={() => send({ type: 'trip.sign', traveller, trip, going: !going })}
              >
                {going ? 'Drop out' : 'Sign up'}
              </Button>
            );
          }}
        </Trips>
        <p className="text-muted">To post one, open the Map and tap where you want to go. The Journal has the leads.</p>
        {abroad.length > 0 && <h2 className="capitals border-t border-line pt-3.5 text-muted">On the road</h2>}
        {abroad.map(({ id, name, day, where, members }) => (
          <p key={id} className="wrap-anywhere">
            <b className="block font-serif text-lg font-semibold">{name}</b>
            {listed(members.map(({ name }) => name))}, {where} on day {day}.
          </p>
        ))}
      </div>
    </QueryProvider>
  );
}
