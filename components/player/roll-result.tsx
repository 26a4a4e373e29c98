import clsx from 'clsx';
import { EyeOff } from 'lucide-react';
import { useRole } from '@/components/ui/roster';
import { edgeOf, keptFace, sumOf, type Roll } from '@/lib/dice/d20';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import { listed, signed } from '@/lib/text/figures';

function workingOf(roll: Roll): string {
  const { faces, parts } = roll;
  if (faces.length === 0) return 'The total of your own dice';
  const die =
    faces.length > 1 ? `${listed(faces.map(String))} with ${edgeOf(roll)}` : `${keptFace(roll, faces)} on the die`;
  return `${die}, ${signed(sumOf(parts))} bonus`;
}

/** The Roll button has just gone, and its focus with it. */
const takeFocus = (result: HTMLElement | null) => result?.focus({ preventScroll: true });

interface Props {
  traveller: TravellerView;
  roll: Roll | 'blind';
  /** It has just been rolled, so it tumbles. */
  fresh: boolean;
}

export function RollResult({ traveller, roll, fresh }: Props) {
  const held = useRole(traveller.role);
  const { role } = traveller;
  const yields = Object.entries(roll === 'blind' ? {} : roll.yields).map(
    ([find, dice]) => `${find} ${dice.join(' + ')}`,
  );

  return (
    <section
      aria-label="Your roll"
      ref={fresh ? takeFocus : undefined}
      tabIndex={-1}
      className="flex items-center gap-3 py-1 outline-none!"
    >
      <p
        className={clsx(
          'hexagon -ml-1 grid size-[clamp(6rem,32vw,8rem)] shrink-0 place-items-center bg-ember font-serif text-6xl font-bold text-on-ember',
          fresh && 'tumble',
        )}
      >
        <span className={clsx(fresh && 'after-tumble')}>
          {roll === 'blind' ? (
            <EyeOff role="img" aria-label="Blind" className="size-12" />
          ) : (
            String(roll.total).replace('-', '−')
          )}
        </span>
      </p>
      <div className={clsx('min-w-0', fresh && 'after-tumble')}>
        <p className="capitals text-muted">Your {held?.name} roll</p>
        <h2 className="font-serif text-[28px] leading-tight font-semibold">The GM has it</h2>
        <p className="leading-snug text-muted">{roll === 'blind' ? 'Only the GM sees this die.' : workingOf(roll)}</p>
        {yields.length > 0 && <p className="text-sm text-muted">Yield dice: {yields.join(', ')}</p>}
      </div>
    </section>
  );
}
