import { House, Merge } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { useAtHome, useParties, useShownParty } from '@/components/ui/parties';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import { HOME } from '@/lib/terms/parties';
import { counted } from '@/lib/text/figures';
import { inSentence } from '@/lib/text/in-sentence';

/** Join and Come home, for as long as another party or the home is in the same hex. */
export function RegroupButtons() {
  const [party, atHome, parties] = [useShownParty(), useAtHome(), useParties()];
  const today = useTable((table) => table.day.number);
  const here = useGm((gm) => gm.party.hex);
  const others = useGm((gm) => gm.otherParties);
  const met = parties.filter(({ id }) => others[id] === here);
  if (atHome || met.length === 0) return null;

  const waiting = (day: number) =>
    day !== today && `${day < today ? 'they wait' : 'wait'} ${counted(Math.abs(day - today), 'day')}`;
  return (
    <div className="flex flex-wrap gap-2 *:max-w-full *:flex-auto">
      {met.map(({ id, name, day }) =>
        id === HOME ? (
          <Button key={id} onClick={() => send({ type: 'party.come-home', party })}>
            <House /> Come home
          </Button>
        ) : (
          <Button key={id} onClick={() => send({ type: 'party.join', party, other: id })}>
            <Merge /> <span className="truncate">Join {inSentence(name)}</span>
            {waiting(day) && <span className="shrink-0 font-normal text-muted">({waiting(day)})</span>}
          </Button>
        ),
      )}
    </div>
  );
}
