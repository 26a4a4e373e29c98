import { useEffect, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { TextField, Tick } from '@/components/ui/field';
import { Segmented } from '@/components/ui/segmented';
import { useDraft } from '@/lib/client/drafts';
import type { CommandOf } from '@/lib/commands/all';
import { edgeOf, keptFace, sumOf, totalOf, type Check, type YieldDice } from '@/lib/dice/d20';
import { signed } from '@/lib/text/figures';
import { readTotal } from './typed-total';

export type Thrown = Pick<CommandOf<'check.roll'>, 'faces' | 'total' | 'yields'>;
type YieldFaces = Partial<Record<YieldDice['id'], (number | null)[]>>;

const facesOf = (sides: number) => Array.from({ length: sides }, (_, n) => n + 1);

function Keypad({ faces, onPress }: { faces: number[]; onPress: (face: number) => void }) {
  return (
    <div role="group" aria-label="The face of your d20" className="grid grid-cols-5 gap-1.5">
      {facesOf(20).map((face) => (
        <button
          key={face}
          type="button"
          data-repeats
          aria-pressed={faces.includes(face)}
          onClick={() => onPress(face)}
          className="min-h-11 rounded-lg bg-raised text-xl font-semibold transition duration-120 hover:bg-line aria-pressed:bg-paper aria-pressed:text-ink"
        >
          {face}
          {faces[0] === face && faces[1] === face && <span className="text-sm"> ×2</span>}
        </button>
      ))}
    </div>
  );
}

interface YieldProps {
  dice: YieldDice;
  faces: (number | null)[] | undefined;
  onChange: (faces: (number | null)[]) => void;
}

function YieldPad({ dice, faces = Array<null>(dice.count).fill(null), onChange }: YieldProps) {
  return (
    <div className="grid gap-1">
      <p className="text-sm text-muted">
        <b className="font-semibold text-text">
          {dice.name}, {dice.count}d{dice.sides}.
        </b>{' '}
        Left blank, it rolls itself.
      </p>
      {faces.map((face, die) => (
        <Segmented
          key={die}
          label={dice.count > 1 ? `${dice.name}, die ${die + 1}` : dice.name}
          options={facesOf(dice.sides).map((value) => ({ value, label: value }))}
          value={face}
          onChange={(value) => onChange(faces.with(die, value === face ? null : value))}
        />
      ))}
    </div>
  );
}

interface Props {
  /** These two name the draft that keeps what has been entered. */
  name: string;
  about: string;
  check: Check & { yields: YieldDice[] };
  busy: boolean;
  /** Answers whether the roll was taken. */
  onSend: (thrown: Thrown) => Promise<boolean>;
}

interface Entered {
  pressed: number[];
  /** Null while the keypad is in use. */
  typed: string | null;
  yieldFaces: YieldFaces;
}

/** Takes a roll of real dice: the d20's face or the total, and any yield dice. */
export function OwnDice({ name, about, check, busy, onSend }: Props) {
  const draft = useDraft<Entered>(name, { pressed: [], typed: null, yieldFaces: {} }, about);
  const { pressed, typed, yieldFaces } = draft.value;
  const send = async (thrown: Thrown) => (await onSend(thrown)) && draft.discard();
  const [helped, setHelped] = useState<boolean | null>(null);
  const [fault, setFault] = useState('');

  const bonus = sumOf(check.parts);
  const needed = edgeOf(check) ? 2 : 1;
  const faces = pressed.slice(0, needed);
  const ready = typed !== null || faces.length === needed;

  // The yield dice and the button to send them may be below the fold.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (ready) form.current!.scrollIntoView({ block: 'nearest' });
  }, [ready, fault]);

  function submit() {
    const yields: NonNullable<Thrown['yields']> = {};
    for (const { id, name, count } of check.yields) {
      const given = yieldFaces[id]?.filter((face) => face !== null) ?? [];
      if (given.length === count) yields[id] = given;
      else if (given.length > 0) return setFault(`${name} takes ${count} dice. Give them all, or none.`);
    }
    if (typed === null) return send({ faces, yields });
    const read = readTotal(typed, bonus, helped === true);
    if ('total' in read) return send({ total: read.total, yields });
    setFault(read.fault);
    if (read.outOfReach) setHelped(false);
  }

  function sendLabel() {
    if (typed !== null) return 'Send the total';
    if (faces.length === needed) {
      return `Send ${keptFace(check, faces)} ${signed(bonus).replace(/\d/, ' $&')} = ${totalOf(check, faces)}`;
    }
    if (needed === 1) return 'Tap your die’s face';
    return faces.length === 0 ? 'Tap both faces' : 'Now the other die';
  }

  return (
    <form
      ref={form}
      className="grid scroll-mb-3 grid-cols-1 gap-2.5"
      onSubmit={(event) => {
        event.preventDefault();
        setFault('');
        submit();
      }}
    >
      <p className="flex items-center gap-3 font-semibold before:h-px before:flex-1 before:bg-line after:h-px after:flex-1 after:bg-line">
        I rolled my own
      </p>
      {typed === null ? (
        <Keypad
          faces={faces}
          onPress={(face) => draft.change({ pressed: faces.length < needed ? [...faces, face] : [face] })}
        />
      ) : (
        <TextField
          label={`Total, with your ${signed(bonus)}`}
          // A phone's number pad has no minus sign.
          inputMode={bonus < -1 ? 'text' : 'numeric'}
          autoComplete="off"
          autoFocus
          maxLength={8}
          value={typed}
          onChange={(event) => draft.change({ typed: event.target.value })}
        />
      )}
      {ready &&
        check.yields.map((dice) => (
          <YieldPad
            key={dice.id}
            dice={dice}
            faces={yieldFaces[dice.id]}
            onChange={(faces) => draft.change({ yieldFaces: { ...yieldFaces, [dice.id]: faces } })}
          />
        ))}
      {fault && (
        <p role="alert" className="text-ember">
          {fault}
        </p>
      )}
      {typed !== null && helped !== null && (
        <Tick
          label="It is right: a spell or a feature changed it"
          checked={helped}
          onChange={(event) => setHelped(event.target.checked)}
        />
      )}
      <div className="flex gap-1">
        <Button type="submit" className="flex-1 px-2" disabled={busy || !ready}>
          {sendLabel()}
        </Button>
        <Button
          look="quiet"
          className="px-3"
          onClick={() => {
            draft.change({ typed: typed === null ? '' : null });
            setFault('');
          }}
        >
          {typed === null ? 'Enter a total' : 'Use the keypad'}
        </Button>
      </div>
    </form>
  );
}
