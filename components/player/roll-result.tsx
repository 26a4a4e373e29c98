import clsx from 'clsx';
import { EyeOff } from 'lucide-react';
import { edgeOf, keptFace, sumOf } from '@/lib/dice/d20';
import { listed, minused, signed } from '@/lib/text/figures';
import type { Roll } from '@/lib/travel/records/roll';

type Shown = Omit<Roll, 'typed'>;

function workingOf(roll: Shown): string {
  const { faces, parts } = roll;
  if (faces.length === 0) return 'The total of your own dice';
  const die =
    faces.length > 1 ? `${listed(faces.map(String))} with ${edgeOf(roll)}` : `${keptFace(roll, faces)} on the die`;
  return `${die}, ${signed(sumOf(parts))} bonus`;
}

/** The Roll button has just gone, and its focus with it. */
const takeFocus = (result: HTMLElement | null) => result?.focus({ preventScroll: true });

interface Props {
  label?: string;
  /** What was rolled, such as "Scout roll". */
  name: string;
  /** What came of it, if that is known. */
  verdict?: string | null;
  roll: Shown | 'blind';
  /** It has just been rolled, so it tumbles. */
  fresh: boolean;
}

export function RollResult({ label = 'Your roll', name, verdict, roll, fresh }: Props) {
  const yields = Object.entries(roll === 'blind' ? {} : roll.yields).map(
    ([find, dice]) => `${find} ${dice.join(' + ')}`,
  );

  return (
    <section
      aria-label={label}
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
          {roll === 'blind' ? <EyeOff role="img" aria-label="Blind" className="size-12" /> : minused(roll.total)}
        </span>
      </p>
      <div className={clsx('min-w-0', fresh && 'after-tumble')}>
        <p className="capitals text-muted">Your {name}</p>
        <h2 className="font-serif text-[28px] leading-tight font-semibold">{verdict ?? 'The GM has it'}</h2>
        <p className="leading-snug text-muted">{roll === 'blind' ? 'Only the GM sees this die.' : workingOf(roll)}</p>
        {yields.length > 0 && <p className="text-sm text-muted">Yield dice: {yields.join(', ')}</p>}
      </div>
    </section>
  );
}
