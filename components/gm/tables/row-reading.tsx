import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { CONTROL, Select } from '@/components/ui/field';
import type { RowCreature } from '@/lib/content/parts';
import type { RowReader } from '@/lib/content/rows/reader';
import { diceRange, tidyNotation } from '@/lib/dice/notation';
import { tablesLinkedIn } from '@/lib/dice/table-links';
import { LIMITS } from '@/lib/input/limits';
import { ROW_MOODS, type RowMood } from '@/lib/terms/moods';
import type { TableRow } from '@/lib/travel/records/random-table';

const COLUMNS =
  'grid grid-cols-[4.75rem_5.5rem_minmax(0,1fr)_2.75rem] items-center gap-2 max-sm:grid-cols-[4.25rem_minmax(0,1fr)_2.75rem]';

function countFault(count: RowCreature['count']): string {
  const fits = typeof count === 'number' ? count >= 1 && count <= LIMITS.creatureCount : diceRange(count);
  return fits ? '' : `Write a count from 1 to ${LIMITS.creatureCount.toLocaleString('en')}, or dice such as 2d4.`;
}

const nameFault = (name: string, reader: RowReader) =>
  reader.knows(name) ? '' : name.trim() ? `There is no stat block for “${name.trim()}”.` : 'Choose a creature.';

const faultOf = (creatures: readonly RowCreature[], reader: RowReader) =>
  creatures.map(({ name, count }) => nameFault(name, reader) || countFault(count)).find(Boolean);

interface Props {
  row: TableRow;
  reader: RowReader;
  onChange: (row: TableRow) => void;
}

function Correction({ row, reader, onChange, onDone }: Props & { onDone: () => void }) {
  const { creatures, mood } = reader.read(row);
  const names = useId();
  const fault = faultOf(creatures, reader);
  const change = (place: number, creature: RowCreature | null) =>
    onChange({ ...row, creatures: creatures.toSpliced(place, 1, ...(creature ? [creature] : [])) });

  return (
    <div className="my-1.5 grid max-w-xl gap-2 rounded-lg bg-raised p-3">
      {creatures.map((creature, place) => (
        <div key={place} className={COLUMNS}>
          {place === 0 ? (
            <span className="text-sm font-semibold text-muted">Creatures</span>
          ) : (
            <select
              aria-label={`Creature ${place + 1} comes`}
              className={`${CONTROL} px-2!`}
              value={creature.or ? 'or' : 'and'}
              onChange={({ target }) => change(place, { ...creature, or: target.value === 'or' })}
            >
              <option>and</option>
              <option>or</option>
            </select>
          )}
          <input
            aria-label={`Count of creature ${place + 1}`}
            className={CONTROL}
            spellCheck={false}
            maxLength={20}
            ref={(input) => input?.setCustomValidity(countFault(creature.count))}
            value={creature.count}
            onChange={({ target: { value } }) =>
              change(place, { ...creature, count: /^\s*\d+\s*$/.test(value) ? Number(value) : value })
            }
          />
          <input
            aria-label={`Creature ${place + 1}`}
            className={`${CONTROL} max-sm:order-last max-sm:col-span-full`}
            list={names}
            autoFocus={creature.name === ''}
            maxLength={LIMITS.nameLength}
            ref={(input) => input?.setCustomValidity(nameFault(creature.name, reader))}
            value={creature.name}
            onChange={({ target }) => change(place, { ...creature, name: target.value })}
          />
          <Button
            look="quiet"
            className="px-0"
            aria-label={`Remove creature ${place + 1}`}
            onClick={() => change(place, null)}
          >
            <Trash2 />
          </Button>
        </div>
      ))}
      <datalist id={names}>
        {reader.names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <p className="text-sm text-ember empty:hidden">{fault}</p>
      <div className="flex flex-wrap items-end gap-2">
        <Select
          label="What it is"
          value={mood ?? 'threat'}
          onChange={({ target }) => onChange({ ...row, mood: target.value as RowMood })}
        >
          {Object.entries(ROW_MOODS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
        <Button
          look="quiet"
          disabled={creatures.length >= LIMITS.rowCreatures}
          onClick={() => change(creatures.length, { name: '', count: firstCountIn(row.text, creatures) })}
        >
          <Plus aria-hidden /> Add to this row
        </Button>
        {(row.creatures || row.mood) && (
          <Button look="quiet" onClick={() => onChange({ from: row.from, to: row.to, text: row.text })}>
            Reset
          </Button>
        )}
        <Button className="ml-auto" disabled={!!fault} onClick={onDone}>
          Done
        </Button>
      </div>
    </div>
  );
}

/** The count with which a row begins, for the first creature that the GM adds to it. */
function firstCountIn(text: string, creatures: readonly RowCreature[]): RowCreature['count'] {
  const written = creatures.length === 0 && /^\d*d\d+(?: ?[-+] ?\d+)?|^\d+/i.exec(text)?.[0];
  return !written ? 1 : Number(written) || tidyNotation(written);
}

/** `meetings` says that the table is one of encounters, so that a row with no creatures is worth a word too. */
function summaryOf(row: TableRow, reader: RowReader, meetings: boolean): string {
  const { creatures, mood } = reader.read(row);
  const counted = mood === 'threat' && /^\d/.test(row.text);
  const worthAWord = counted || (meetings && tablesLinkedIn(row.text).length === 0);
  if (creatures.length === 0 && !row.mood && !worthAWord) return '';
  const what = mood && mood !== 'threat' ? ROW_MOODS[mood] : creatures.length === 0 && 'No stat block';
  return [reader.words(creatures), what].filter(Boolean).join(' · ');
}

interface ReadingProps {
  row: TableRow;
  reader: RowReader | null;
  meetings: boolean;
  /** The row's own words, where they are shown above the reading. */
  children?: ReactNode;
  /** Without this, the reading cannot be corrected. */
  onChange?: ((row: TableRow) => void) | undefined;
}

/** How a row will be played: its creatures and what it is. */
export function RowReading({ row, reader, meetings, children, onChange }: ReadingProps) {
  const [opened, setOpened] = useState(false);
  // A draft may come back with a correction half made, and it must not shut as soon as that is mended.
  if (!opened && onChange && reader && faultOf(row.creatures ?? [], reader)) setOpened(true);

  return (
    <>
      <div className="flex items-start gap-2">
        <div className="min-w-0 flex-1">
          {children}
          <p className="text-sm text-live empty:hidden">{reader && !opened && summaryOf(row, reader, meetings)}</p>
        </div>
        {reader && onChange && !opened && (
          <button
            type="button"
            title="Correct the creatures"
            aria-label={`Correct the creatures at ${row.from}`}
            className="grid size-11 shrink-0 place-items-center text-muted hover:text-text lg:pointer-fine:size-6"
            onClick={() => setOpened(true)}
          >
            <Pencil className="size-4" />
          </button>
        )}
      </div>
      {reader && onChange && opened && <Correction {...{ row, reader, onChange }} onDone={() => setOpened(false)} />}
    </>
  );
}
