import clsx from 'clsx';
import { Check, Pencil, Plus, Route, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { ConfirmCommand } from '@/components/ui/confirm-command';
import { Fold } from '@/components/ui/fold';
import { isPresent } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import { distance, type Hex } from '@/lib/hex/hex';
import type { LeadView } from '@/lib/protocol/party-record';
import { counted } from '@/lib/text/figures';
import { LeadDialog } from './lead-dialog';
import { useRights, useSigner } from './signer';
import { useJottings } from './use-jottings';

/** The GM sets the route, and a player proposes it. */
function RouteButton({ hex }: { hex: Hex }) {
  const traveller = useSigner();
  const allowed = useTable(({ roster }) => !traveller || isPresent(roster[traveller]!));
  const bound = useTable(({ party }) => party.destination === hex);
  const proposed = useTable(({ proposals = [] }) => !!traveller && proposals.some(({ route }) => route.at(-1) === hex));
  if (!allowed && !bound) return null;
  if (bound || proposed)
    return (
      <p role="status" className="flex min-h-11 items-center gap-2 font-semibold text-ember">
        <Check aria-hidden className="size-5" /> {bound ? 'The route leads there' : 'Proposed'}
      </p>
    );
  return (
    <Button
      className="px-3"
      onClick={() =>
        send(traveller ? { type: 'route.propose', traveller, via: [hex] } : { type: 'route.set', via: [hex] })
      }
    >
      <Route /> {traveller ? 'Propose a route' : 'Route there'}
    </Button>
  );
}

function Lead({ lead }: { lead: LeadView }) {
  const { id, text, by, day, hex, elsewhere, done } = lead;
  const { removable } = useRights(lead);
  const away = useTable(({ party }) => (hex === null ? null : distance(party.hex, hex)));
  const [doing, setDoing] = useState<'edit' | 'remove' | null>(null);
  const close = () => setDoing(null);
  const where =
    away === null ? elsewhere && 'on another map' : away === 0 ? 'here' : `${counted(away, 'hex', 'hexes')} away`;
  return (
    <li className="flex items-start border-b border-line py-2">
      <label className="-ml-3 grid size-11 shrink-0 cursor-pointer place-items-center">
        <input
          type="checkbox"
          aria-label={`Done: ${text}`}
          className="size-5 accent-ember"
          checked={done}
          onChange={() => send({ type: 'lead.edit', id, done: !done })}
        />
      </label>
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-4 gap-y-1 pt-2">
        <div className="min-w-0 grow basis-72">
          <p
            dir="auto"
            className={clsx('font-serif text-lg leading-snug wrap-anywhere', done && 'text-muted line-through')}
          >
            {text}
          </p>
          <p className="text-sm text-muted">
            <bdi>{by ?? 'Rumour'}</bdi> · day {day}
            {where && ` · ${where}`}
          </p>
        </div>
        <div className="flex grow items-center empty:hidden @xl:grow-0">
          {hex !== null && away !== 0 && !done && <RouteButton hex={hex} />}
          {removable && (
            <>
              <Button
                look="quiet"
                className="ml-auto px-0"
                aria-label={`Change “${text}”`}
                onClick={() => setDoing('edit')}
              >
                <Pencil />
              </Button>
              <Button look="quiet" className="px-0" aria-label={`Remove “${text}”`} onClick={() => setDoing('remove')}>
                <Trash2 />
              </Button>
            </>
          )}
        </div>
      </div>
      {doing === 'edit' && <LeadDialog lead={lead} onClose={close} />}
      {doing === 'remove' && (
        <ConfirmCommand title="Remove this lead?" action="Remove" command={{ type: 'lead.remove', id }} onClose={close}>
          It cannot be brought back. To keep it, tick it off instead.
        </ConfirmCommand>
      )}
    </li>
  );
}

const List = ({ leads }: { leads: LeadView[] }) => (
  <ul>
    {leads.map((lead) => (
      <Lead key={lead.id} lead={lead} />
    ))}
  </ul>
);

export function Leads() {
  const { leads } = useJottings();
  const [adding, setAdding] = useState(false);
  const [open, done] = [leads.filter(({ done }) => !done), leads.filter(({ done }) => done)];
  return (
    <section aria-label="Leads" className="flex flex-col gap-2 pt-2">
      <Button className="self-start" onClick={() => setAdding(true)}>
        <Plus /> Add a lead
      </Button>
      {open.length > 0 ? (
        <List leads={open} />
      ) : (
        <p className="py-4 text-muted">
          Keep rumours and loose ends here. To give one a place, open its hex on the map and choose Add a lead.
        </p>
      )}
      {done.length > 0 && (
        <Fold title={`${done.length} done`}>
          <List leads={done} />
        </Fold>
      )}
      {adding && <LeadDialog onClose={() => setAdding(false)} />}
    </section>
  );
}
