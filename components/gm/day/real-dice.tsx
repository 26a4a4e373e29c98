import { Dices } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Form } from '@/components/ui/form';
import { NumberCell } from '@/components/ui/number-field';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { useGm } from '@/lib/client/store';
import type { RealDie } from '@/lib/protocol/gm-view';
import { listed } from '@/lib/text/figures';

const RANGES = { d20: { min: 1, max: 20 }, d100: { min: 1, max: 100 }, total: { min: -20, max: 60 } };

function RealDieRow({ die: { subject, name, kind, shows, yields, waiting } }: { die: RealDie }) {
  const turn = useGm((gm) => gm.turn);
  const [typed, setTyped] = useState(shows);
  const { run, pending, refusal } = useCommand();
  const correct = (shows: number[] | null) => run({ type: 'check.correct-dice', turn, subject, shows });
  const finds = Object.entries(yields).map(([what, faces]) => `${what} dice ${faces.join(', ')}`);

  return (
    <li className="border-t border-line py-3">
      <Form aria-label={name} className="gap-2!" onSubmit={() => correct(typed)}>
        <p>
          <b className="font-semibold">{name}</b>{' '}
          <span className="text-sm text-muted">
            {[kind, ...finds, ...(waiting ? ['not yet used'] : [])].join(' · ')}
          </span>
        </p>
        <div className="flex gap-2">
          {typed.map((face, place) => (
            <div key={place} className="w-20">
              <NumberCell
                aria-label={`${name}, ${kind}${typed.length > 1 ? ` ${place + 1}` : ''}`}
                {...RANGES[kind]}
                step={1}
                value={face}
                onChange={(value) => setTyped(typed.with(place, value))}
              />
            </div>
          ))}
          {typed.length > 0 && (
            <Button type="submit" disabled={pending || typed.join() === shows.join()}>
              Correct
            </Button>
          )}
          <Button look="quiet" className="ml-auto" disabled={pending} onClick={() => correct(null)}>
            Take it away
          </Button>
        </div>
        <Problem>{refusal}</Problem>
      </Form>
    </li>
  );
}

export function RealDiceDialog({ onClose }: { onClose: () => void }) {
  const dice = useGm((gm) => gm.realDice);
  return (
    <Dialog title="Today’s real dice" onClose={onClose}>
      <p className="mb-3 text-muted">
        {dice.length > 0
          ? 'These count for today, even if you undo the day. Take one away, and Hexmarch rolls it instead. To change something that a die has already settled, undo the day as well.'
          : 'There are none. Hexmarch rolls whatever nobody types.'}
      </p>
      <ul>
        {dice.map((die) => (
          <RealDieRow key={`${die.subject} ${die.shows}`} die={die} />
        ))}
      </ul>
    </Dialog>
  );
}

/** Real dice that the day will use, although no roll on the roster shows them. */
export function WaitingDice() {
  const dice = useGm((gm) => gm.realDice);
  const [open, setOpen] = useState(false);
  const waiting = dice.filter((die) => die.waiting && die.shows.length > 0);
  return (
    <>
      {waiting.length > 0 && (
        <button type="button" className="flex gap-2 text-left text-sm hover:underline" onClick={() => setOpen(true)}>
          <Dices aria-hidden className="mt-[3px] size-3.5 shrink-0 text-ember" />
          Still on the table: {listed(waiting.map(({ name, shows }) => `${name} (${shows.join(', ')})`))}.
        </button>
      )}
      {open && <RealDiceDialog onClose={() => setOpen(false)} />}
    </>
  );
}
