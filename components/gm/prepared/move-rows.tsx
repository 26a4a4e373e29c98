import { Plus, X } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Select, TextArea, TextField } from '@/components/ui/field';
import type { OwnCreature } from '@/lib/content/bestiary/own-creature';
import { LIMITS } from '@/lib/input/limits';
import { MOVE_HEADINGS, MOVE_KINDS, type MoveKind } from '@/lib/terms/own-creature';

type Moves = OwnCreature['moves'];

export function MoveRows({ moves, onChange }: { moves: Moves; onChange: (moves: Moves) => void }) {
  const change = (place: number, fields: Partial<Moves[number]>) =>
    onChange(moves.with(place, { ...moves[place]!, ...fields }));
  return (
    <>
      {moves.map(({ kind, name, text }, place) => (
        <div key={place} className="grid grid-cols-[1fr_1fr_auto] items-end gap-2 border-t border-line pt-3">
          <TextField
            label="Trait or action"
            required
            maxLength={LIMITS.nameLength}
            value={name}
            onChange={({ target }) => change(place, { name: target.value })}
          />
          <Select
            label="Listed under"
            value={kind}
            onChange={({ target }) => change(place, { kind: target.value as MoveKind })}
          >
            {MOVE_KINDS.map((each) => (
              <option key={each} value={each}>
                {MOVE_HEADINGS[each]}
              </option>
            ))}
          </Select>
          <Button
            look="quiet"
            className="px-0"
            aria-label={`Take out ${name || 'this line'}`}
            onClick={() => onChange(moves.toSpliced(place, 1))}
          >
            <X />
          </Button>
          <TextArea
            label="What it does"
            className="col-span-full [&_textarea]:field-sizing-content"
            rows={2}
            placeholder="+4 to hit, 5 ft, 7 (2d4+2) piercing."
            maxLength={LIMITS.textLength}
            value={text}
            onChange={({ target }) => change(place, { text: target.value })}
          />
        </div>
      ))}
      {moves.length < LIMITS.creatureMoves && (
        <Button className="self-start" onClick={() => onChange([...moves, { kind: 'action', name: '', text: '' }])}>
          <Plus /> Add a trait or action
        </Button>
      )}
    </>
  );
}
