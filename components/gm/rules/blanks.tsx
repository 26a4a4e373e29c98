import clsx from 'clsx';
import { Plus, X } from 'lucide-react';
import { createContext, use, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Chips } from '@/components/ui/chips';
import { Tick } from '@/components/ui/field';
import { LIMITS } from '@/lib/input/limits';
import { at, type Slot } from './slot';

// The blanks in a rule's sentence. Each has a `label` for those who cannot see the words round it.

/** The path of the field that the server found fault with. */
export const Faulty = createContext<readonly string[]>([]);

const BLANK =
  'min-h-11 max-w-full rounded-lg border border-edge bg-table px-2 text-text placeholder:text-muted/80 aria-invalid:border-2 aria-invalid:border-ember';

interface Blank<Value> {
  label: string;
  slot: Slot<Value>;
}

const useBlank = ({ label, slot }: Blank<unknown>) => ({
  'aria-label': label,
  'aria-invalid': use(Faulty).join() === slot.path.join(),
});

export function Sentence({ children }: { children: ReactNode }) {
  return <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-1">{children}</div>;
}

interface FigureProps extends Blank<number | undefined> {
  /** What it means to leave it blank. Without this, it must be filled in. */
  blank?: string;
  min?: number;
  max?: number;
  step?: number;
}

export function Figure({ label, slot, blank, ...bounds }: FigureProps) {
  const { value = NaN } = slot;
  return (
    <input
      {...useBlank({ label, slot })}
      type="number"
      step="any"
      {...bounds}
      required={blank === undefined}
      placeholder={blank}
      className={clsx(BLANK, 'w-20')}
      value={Number.isNaN(value) ? '' : value}
      onChange={({ target }) => slot.set(blank !== undefined && target.value === '' ? undefined : target.valueAsNumber)}
    />
  );
}

const WIDTHS = { dice: 'w-20', name: 'w-44', line: 'min-w-56 flex-1' };

interface WordsProps extends Blank<string | undefined> {
  size?: keyof typeof WIDTHS;
  optional?: boolean;
  example?: string;
}

export function Words({ label, slot, size = 'name', optional, example }: WordsProps) {
  return (
    <input
      {...useBlank({ label, slot })}
      dir="auto"
      required={!optional}
      placeholder={example}
      maxLength={size === 'line' ? LIMITS.lineLength : LIMITS.nameLength}
      className={clsx(BLANK, WIDTHS[size])}
      value={slot.value ?? ''}
      onChange={({ target }) => slot.set(optional && target.value === '' ? undefined : target.value)}
    />
  );
}

/** Words, by the id that each stands for. */
export type Options = Readonly<Record<string, string>>;

/** `none` is the choice that leaves it out. */
export function Choice<Value extends string | undefined>(props: Blank<Value> & { options: Options; none?: string }) {
  const { slot, options, none } = props;
  return (
    <select
      {...useBlank(props)}
      required={none === undefined}
      className={BLANK}
      value={slot.value ?? ''}
      onChange={({ target }) => slot.set((target.value || undefined) as Value)}
    >
      {(none !== undefined || !slot.value) && <option value="">{none ?? 'Choose…'}</option>}
      {Object.entries(options).map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </select>
  );
}

/** A slot for which kind of value another holds. Choosing a kind puts in a fresh value of it. */
export const kindOf = <Value,>(slot: Slot<Value>, kind: string | undefined, fresh: (kind: string) => Value) => ({
  value: kind,
  path: slot.path,
  set: (chosen: string | undefined) => slot.set(fresh(chosen ?? '')),
});

/** A rule that holds or does not. Off, it is left out, unless it must be `stated`. */
export function Flag({ label, slot, stated }: Blank<boolean | undefined> & { stated?: boolean }) {
  return (
    <Tick
      label={label}
      checked={slot.value ?? false}
      onChange={({ target }) => slot.set(target.checked || (stated ? false : undefined))}
    />
  );
}

interface MaybeProps<Value> extends Blank<Value | undefined> {
  fresh: NoInfer<Value>;
  children: (slot: Slot<Value>) => ReactNode;
}

/** A rule whose blanks appear when it is ticked. */
export function Maybe<Value>({ label, slot, fresh, children }: MaybeProps<Value>) {
  const on = slot.value !== undefined;
  return (
    <div role="group" aria-label={label}>
      <Tick label={label} checked={on} onChange={() => slot.set(on ? undefined : fresh)} />
      {on && <div className="mb-1 ml-2 grid gap-2 border-l-2 border-line pl-5">{children(slot as Slot<Value>)}</div>}
    </div>
  );
}

/** Any number of a few things, all in view. */
export function Several({ label, slot, options }: Blank<string[] | undefined> & { options: Options }) {
  return (
    <Chips
      label={label}
      options={Object.entries(options).map(([value, label]) => ({ value, label }))}
      chosen={slot.value ?? []}
      onChange={(chosen) => slot.set(Object.keys(options).filter((id) => chosen.includes(id)))}
    />
  );
}

/** Any number of many things, within a sentence. `none` says what it means to choose none. */
export function Some({ label, slot, options, none }: Blank<string[] | undefined> & { options: Options; none: string }) {
  const chosen = slot.value ?? [];
  const set = (ids: string[]) => slot.set(ids.length > 0 ? ids : undefined);
  const others = Object.fromEntries(Object.entries(options).filter(([id]) => !chosen.includes(id)));
  return (
    <>
      {chosen.map((id) => (
        <Button
          key={id}
          className="bg-raised px-2"
          aria-label={`Remove ${options[id]}`}
          onClick={() => set(chosen.filter((other) => other !== id))}
        >
          {options[id]} <X aria-hidden />
        </Button>
      ))}
      <Choice
        label={label}
        options={others}
        none={chosen.length > 0 ? 'or…' : none}
        slot={{ path: slot.path, value: undefined, set: (id?: string) => id && set([...chosen, id]) }}
      />
    </>
  );
}

export function Row({ label, onRemove, children }: { label: string; onRemove: () => void; children: ReactNode }) {
  return (
    <div role="group" aria-label={label} className="flex items-start gap-1 rounded-xl bg-raised/60 p-2">
      <Sentence>{children}</Sentence>
      <Button look="quiet" className="px-0" aria-label={`Remove ${label.toLowerCase()}`} onClick={onRemove}>
        <X />
      </Button>
    </div>
  );
}

export function More({ what, onClick }: { what: string; onClick: () => void }) {
  return (
    <Button look="quiet" className="justify-self-start px-2" onClick={onClick}>
      <Plus aria-hidden /> Add {what}
    </Button>
  );
}

interface ListProps<Item> extends Blank<Item[] | undefined> {
  /** Finishes "Add…". */
  what: string;
  fresh: NoInfer<Item>;
  children: (slot: Slot<Item>) => ReactNode;
}

/** A sentence for each of any number of things. */
export function List<Item>({ label, slot, what, fresh, children }: ListProps<Item>) {
  const items = slot.value ?? [];
  const set = (changed: Item[]) => slot.set(changed.length > 0 ? changed : undefined);
  return (
    <div role="group" aria-label={label} className="grid min-w-0 grid-cols-1 gap-1">
      {items.length > 0 && <p className="text-sm font-semibold text-muted">{label}</p>}
      {items.map((_, place) => (
        <Row key={place} label={`${label} ${place + 1}`} onRemove={() => set(items.toSpliced(place, 1))}>
          {children(at(slot, place))}
        </Row>
      ))}
      {items.length < LIMITS.ruleset.listed && <More what={what} onClick={() => set([...items, fresh])} />}
    </div>
  );
}
