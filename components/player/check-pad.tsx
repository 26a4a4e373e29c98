import clsx from 'clsx';
import { ChevronsDown, ChevronsUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTableState } from '@/lib/client/store';
import { edgeOf, sumOf, type Check, type YieldDice } from '@/lib/dice/d20';
import { listed, signed } from '@/lib/text/figures';
import { OwnDice, type Thrown } from './own-dice';

function D20({ className }: { className?: string }) {
  return (
    <svg aria-hidden viewBox="0 0 100 100" className={clsx('fill-none stroke-current', className)}>
      <path d="M50 3 91 26.5v47L50 97 9 73.5v-47z" strokeWidth="2.5" strokeLinejoin="round" />
      <path d="M50 22 76 67H24zM50 3v19L9 26.5 24 67 9 73.5M50 22l41 4.5L76 67l15 6.5M24 67l26 30 26-30" />
      <text x="50" y="60" textAnchor="middle" stroke="none" className="fill-current text-[21px] font-bold">
        20
      </text>
    </svg>
  );
}

function EdgeLine({ check }: { check: Check }) {
  const { advantages, disadvantages } = check;
  if (advantages.length + disadvantages.length === 0) return null;
  const edge = edgeOf(check);
  if (!edge) return <p className="text-muted">{listed([...advantages, ...disadvantages])} cancel out: roll one die.</p>;
  const [Icon, name, causes] =
    edge === 'advantage' ? [ChevronsUp, 'Advantage', advantages] : [ChevronsDown, 'Disadvantage', disadvantages];
  return (
    <p className="flex gap-1.5 text-muted">
      <Icon aria-hidden className={clsx('mt-0.5 size-5 shrink-0', edge === 'advantage' ? 'text-live' : 'text-ember')} />
      <span>
        <b className="font-semibold text-text">{name}:</b> {listed(causes)}
      </span>
    </p>
  );
}

interface Props {
  title: string;
  /** Goes beside the title. */
  aside?: ReactNode;
  /** Goes under the title: a line of words, and then anything that belongs under the bonus. */
  detail: ReactNode;
  check: Check & { yields: YieldDice[]; blind: boolean };
  /** It has been rolled, and can only be corrected. */
  rolled: boolean;
  /** Names the real dice that are being typed, and the roll that they are for. */
  draft: { name: string; about: string };
  /** Answers whether the roll was taken. */
  onRoll: (thrown?: Thrown) => Promise<boolean>;
  /** Goes under the Roll button, where it cannot push the button off a small screen. */
  children?: ReactNode;
}

/** A d20 test with its working, to roll in a tap or to enter from real dice. */
export function CheckPad({ title, aside, detail, check, rolled, draft, onRoll, children }: Props) {
  const isGm = useTableState((state) => state.as === 'gm');
  const [busy, setBusy] = useState(false);

  async function roll(thrown?: Thrown) {
    setBusy(true);
    const taken = await onRoll(thrown);
    setBusy(false);
    return taken;
  }

  return (
    <section className="flex min-w-0 flex-col gap-2.5">
      <header className="grid grid-cols-[1fr_auto] items-baseline gap-x-3">
        <div className="flex min-w-0 items-center">
          <h2 className="font-serif text-[clamp(1.6rem,8.7vw,2.125rem)] leading-tight font-semibold">{title}</h2>
          {aside}
        </div>
        <p className="text-right font-serif text-[2.125rem] leading-tight font-semibold">
          {signed(sumOf(check.parts))}
        </p>
        {detail}
      </header>
      <ul aria-label="Your bonus" className="flex flex-wrap justify-around gap-x-4 border-y border-line py-1.5">
        {check.parts.map(({ name, value }) => (
          <li key={name} className="text-center leading-snug">
            <b className="block text-lg leading-snug font-semibold">{signed(value)}</b>{' '}
            <span className="text-sm text-muted">{name}</span>
          </li>
        ))}
      </ul>
      <EdgeLine check={check} />
      {!rolled && (
        <button
          type="button"
          disabled={busy}
          onClick={() => roll()}
          className="sticky -bottom-3 z-1 flex h-[clamp(5rem,13dvh,8.5rem)] items-center justify-center gap-6 rounded-2xl bg-ember font-serif text-5xl font-bold text-on-ember transition duration-120 hover:brightness-110 active:scale-[0.98]"
        >
          <D20 className={clsx('h-[74%]', busy && 'motion-safe:animate-spin')} />
          {busy ? 'Rolling' : 'Roll'}
        </button>
      )}
      {children}
      {check.blind && !isGm ? (
        <p className="text-center text-muted">This roll is blind: only the GM sees the die.</p>
      ) : (
        <OwnDice key={`${draft.name} ${draft.about}`} {...draft} check={check} busy={busy} onSend={roll} />
      )}
    </section>
  );
}
