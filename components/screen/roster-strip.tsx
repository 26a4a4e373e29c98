import clsx from 'clsx';
import { Check, Dices, Hourglass, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { Glyph } from '@/components/ui/glyph';
import { useAtHome } from '@/components/ui/parties';
import { Portrait } from '@/components/ui/portrait';
import { isLiving, useJob, useRoster } from '@/components/ui/roster';
import { PORTRAIT_COLOURS } from '@/lib/character/portraits';
import type { RosterEntry } from '@/lib/protocol/views';
import { LandingDie } from './landing-die';
import { inRows } from './rows';

const STATUSES: Partial<Record<RosterEntry['status'], { name: string; Icon: LucideIcon }>> = {
  waiting: { name: 'Waiting', Icon: Hourglass },
  rolled: { name: 'Rolled', Icon: Check },
  auto: { name: 'Ready', Icon: Dices },
};

function Badge({ entry, className }: { entry: RosterEntry; className: string }) {
  const { portrait, colour, status, die } = entry;
  const job = useJob(entry);
  // A die that was there before this was shown has already landed.
  const [earlier] = useState(die);
  if (die) return <LandingDie key={die.total} {...die} colour={colour} lands={die !== earlier} className={className} />;
  const glyph = job.glyph ?? portrait;
  if (status !== 'waiting' && status !== 'away')
    return <Portrait glyph={glyph} colour={colour} className={className} />;
  return (
    <span
      className={clsx('hexagon grid shrink-0 place-items-center bg-current *:col-start-1 *:row-start-1', className)}
      style={{ color: PORTRAIT_COLOURS[colour], opacity: status === 'away' ? 0.4 : 1 }}
    >
      <span className="hexagon size-[93%] bg-panel" />
      <Glyph name={glyph} className="size-[54%]" />
    </span>
  );
}

/** The more rows, the fewer lines to a seat: first the status is left to its icon, and then the job to its badge. */
function Seat({ entry, rows }: { entry: RosterEntry; rows: number }) {
  const job = useJob(entry);
  const status = STATUSES[entry.status];
  const tone = entry.status === 'waiting' ? 'text-ember' : 'text-text';
  const [badge, name] =
    rows === 1 ? ['size-[3.4em]', 'text-[1.45em]'] : [rows === 2 ? 'size-[2.4em]' : 'size-[1.5em]', 'text-[1.2em]'];
  return (
    <li className="flex min-w-0 items-center gap-[0.45em] leading-[1.15]">
      <Badge entry={entry} className={badge} />
      <div className={clsx('min-w-0', rows > 2 && 'flex items-center gap-[0.3em]')}>
        <p dir="auto" className={clsx('truncate text-left font-serif leading-[1.2] font-medium', name)}>
          {entry.name}
        </p>
        <div className={clsx(rows > 1 && 'flex flex-row-reverse justify-end gap-[0.25em]')}>
          <p className={rows > 2 ? 'sr-only' : 'truncate text-muted'}>{job.name}</p>
          {status && (
            <p className={clsx('flex items-center gap-[0.25em] font-semibold', tone)}>
              <status.Icon aria-hidden className="size-[0.9em] shrink-0" />
              <span className={clsx(rows > 1 && 'sr-only')}>{status.name}</span>
            </p>
          )}
        </div>
      </div>
    </li>
  );
}

/** Everyone's role, and who has yet to roll. */
export function RosterStrip() {
  const atHome = useAtHome();
  const living = useRoster().filter(isLiving);
  // A whole roster would not fit, and those at home have nothing to roll.
  if (atHome) return null;
  if (living.length === 0) {
    return (
      <p className="border-t border-line bg-panel py-14 text-center font-serif type-12 text-muted italic">
        Scan the code with your phone to join the party.
      </p>
    );
  }

  const { rows, style } = inRows(living.length);
  return (
    <ul
      aria-label="The party"
      className={clsx(
        'grid justify-around gap-x-5 gap-y-1 border-t border-line bg-panel px-12 type-8',
        rows > 1 ? 'py-3' : 'min-h-44 py-6',
      )}
      style={style}
    >
      {living.map((entry) => (
        <Seat key={entry.id} entry={entry} rows={rows} />
      ))}
    </ul>
  );
}
