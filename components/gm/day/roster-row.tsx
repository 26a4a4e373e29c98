import clsx from 'clsx';
import { Dices, Eye } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Glyph } from '@/components/ui/glyph';
import { Portrait } from '@/components/ui/portrait';
import { isPresent, useJob } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import { keptFace, sumOf } from '@/lib/dice/d20';
import type { RosterEntry } from '@/lib/protocol/views';
import { signed } from '@/lib/text/figures';
import type { Roll } from '@/lib/travel/records/roll';
import { useDaylight } from '../use-daylight';

export function PassivePerception({ traveller }: { traveller: string }) {
  const passive = useGm((gm) => gm.travellers[traveller]?.passivePerception);
  return (
    <span title="Passive Perception" className="inline-flex shrink-0 items-center gap-1">
      <Eye aria-hidden className="size-3.5" />
      <span className="sr-only">passive Perception</span> {passive}
    </span>
  );
}

function Total({ roll }: { roll: Roll }) {
  const bonus = signed(sumOf(roll.parts));
  return (
    <span className="flex shrink-0 items-center gap-2.5">
      <span className="text-sm text-muted @max-[22rem]:sr-only">
        {roll.faces.length > 0 ? `${keptFace(roll, roll.faces)} ${bonus[0]} ${bonus.slice(1)}` : 'typed'}
      </span>
      <span className="rise hexagon grid size-11 bg-edge p-px">
        <span className="hexagon grid place-items-center bg-raised text-lg font-bold">
          <span className="sr-only">total</span> {roll.total}
        </span>
      </span>
    </span>
  );
}

export function RosterRow({ entry, onOpen }: { entry: RosterEntry; onOpen: () => void }) {
  const { id, name, portrait, colour, status, exhaustion, seated, online } = entry;
  const roll = useGm((gm) => gm.travellers[id]?.roll);
  const turn = useTable((table) => table.turn);
  const daylight = useDaylight();
  const job = useJob(entry);

  return (
    <li className="flex items-center gap-2 border-b border-line">
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={onOpen}
        className="-mx-2 flex min-h-(--row) min-w-0 flex-1 items-center gap-2.5 rounded-lg px-2 text-left -outline-offset-2! transition duration-120 hover:bg-raised"
      >
        <span className="min-w-0 flex-1 leading-tight">
          <span className="flex items-center gap-2 text-sm text-muted">
            <span
              className={clsx(
                'truncate font-serif text-xl leading-tight font-semibold',
                isPresent(entry) && 'text-text',
              )}
            >
              {name}
            </span>{' '}
            <PassivePerception traveller={id} />{' '}
            {exhaustion > 0 && (
              <span className="shrink-0 text-ember">
                Exh<span className="@max-[22rem]:sr-only">austion</span> {exhaustion}
              </span>
            )}
          </span>{' '}
          <span className="flex items-center gap-1.5 whitespace-nowrap text-muted">
            {job.glyph && <Glyph name={job.glyph} />}
            <span className="truncate">{job.name}</span>{' '}
            {status === 'none' && daylight && entry.role && !entry.exploring && '· no roll today'}
            {status === 'waiting' && seated && (
              <>
                · <b className="font-semibold text-ember">waiting</b>
              </>
            )}
          </span>
        </span>{' '}
        <Portrait
          glyph={portrait}
          colour={colour}
          online={seated ? online : undefined}
          className={clsx('order-first -ml-0.5', !isPresent(entry) && 'opacity-40')}
        />
        {roll && roll !== 'blind' && status === 'rolled' && <Total roll={roll} />}
      </button>
      {(status === 'waiting' || status === 'auto') && (
        <Button
          className="ml-1 shrink-0 px-3 text-sm"
          aria-label={`Roll for ${name}`}
          onClick={() => send({ type: 'check.roll', traveller: id, turn })}
        >
          <Dices /> Roll
        </Button>
      )}
    </li>
  );
}
