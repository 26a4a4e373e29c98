import { Dices } from 'lucide-react';
import { rollWorking } from '@/lib/narration/roll-working';
import type { JournalDay } from '@/lib/protocol/journal';

export function Rolls({ rolls }: { rolls: JournalDay['rolls'] }) {
  return (
    <ul className="flex flex-col gap-2 empty:hidden">
      {rolls.map((roll, place) => (
        <li key={place} className="flex items-center gap-3">
          <b className="hexagon grid size-10 shrink-0 place-items-center bg-line">{roll.total}</b>
          <div className="min-w-0 leading-snug">
            <p>
              <b className="font-semibold">{roll.who}</b> · {roll.purpose} · {roll.name}
              {roll.typed && (
                <span className="ml-2 whitespace-nowrap text-muted">
                  <Dices aria-hidden className="inline size-4 align-[-0.15em]" /> typed in
                </span>
              )}
            </p>
            <p className="text-sm text-muted">{rollWorking(roll).join(' · ')}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
