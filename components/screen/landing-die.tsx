import clsx from 'clsx';
import { EyeOff } from 'lucide-react';
import { PORTRAIT_COLOURS } from '@/lib/character/portraits';
import { minused } from '@/lib/text/figures';
import styles from './playout.module.css';

interface Props {
  /** Null if the roll is blind. */
  total: number | null;
  /** The face that counted, if it is known. A 20 shines. */
  face?: number | null;
  colour: number;
  /** It has only just been rolled. */
  lands?: boolean;
  /** Must give it a size. */
  className?: string;
}

/** A traveller's die in their own colour. It tumbles in large above its place, and then settles there. */
export function LandingDie({ total, face, colour, lands, className }: Props) {
  return (
    <span
      className={clsx(
        'relative z-10 shrink-0 [container-type:size]',
        lands && total !== null && styles.lands,
        className,
      )}
    >
      {face === 20 && <span className="hexagon absolute -inset-[9%] bg-ember" />}
      <span
        className="hexagon relative grid size-full place-items-center font-serif text-[50cqh] leading-none font-bold text-ink"
        style={{ background: PORTRAIT_COLOURS[colour % PORTRAIT_COLOURS.length] }}
      >
        {total === null ? (
          <EyeOff role="img" aria-label="Blind" className="size-[0.9em]" />
        ) : (
          <span className={clsx(lands && 'after-tumble')}>{minused(total)}</span>
        )}
      </span>
    </span>
  );
}
