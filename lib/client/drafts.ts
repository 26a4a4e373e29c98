import { useCallback, useState } from 'react';
import { create } from 'zustand';
import { forget, recall, remember, rememberedKeys } from './storage';
import { useTableState, type TableState } from './store';

// Whatever has been typed and is not saved yet. Each keystroke is written to the browser's storage at once, because a
// phone may close a page with no warning at all.

/** Raise the number when a draft's fields change in a way that would break the form that reads them. */
const PREFIX = 'draft:1:';

interface Kept {
  /** What the changes were made to, where one name serves several things in turn. */
  about?: string;
  changes: object;
}

/** A blank number box holds NaN, for which JSON has no word. */
const BLANK_NUMBER = '\0NaN';

function recalled(key: string): [string, Kept][] {
  try {
    const kept: Kept = JSON.parse(recall(key)!, (_, value) => (value === BLANK_NUMBER ? NaN : value));
    return kept.changes ? [[key, kept]] : [];
  } catch {
    return [];
  }
}

/** Storage is read only as the page opens, so another window's typing never changes what this one shows. */
const useKept = create<Partial<Record<string, Kept>>>(() =>
  Object.fromEntries(rememberedKeys(PREFIX).flatMap(recalled)),
);

function keep(key: string, kept: Kept | undefined): void {
  remember(key, kept ? JSON.stringify(kept, (_, value) => (Number.isNaN(value) ? BLANK_NUMBER : value)) : null);
  useKept.setState({ [key]: kept });
}

const keyAt = ({ as, campaign }: TableState, name: string) =>
  `${PREFIX}${campaign ? `${as}:${campaign}` : 'gm'}:${name}`;

const under = (all: Partial<Record<string, Kept>>, start: string) =>
  Object.keys(all).filter((key) => key.startsWith(start) && all[key]);

export interface Draft<Value> {
  /** What is saved, with the changes laid over it. What someone else alters in another field shows through. */
  value: Value;
  changes: Partial<Value>;
  changed: boolean;
  /** It holds changes from before this form was opened. */
  resumed: boolean;
  change(fields: Partial<Value> | ((value: Value) => Partial<Value>)): void;
  /** Forgets the changes that this render showed. It does nothing if more has been typed since, as during a slow save. */
  discard(): void;
}

/** A form's unsaved fields, which outlast Escape, a change of tab and a reload. `name` is unique within a campaign. */
export function useDraft<Value extends object>(name: string, saved: Value, about?: string): Draft<Value> {
  const key = useTableState((state) => keyAt(state, name));
  const kept = useKept((all) => (all[key]?.about === about ? all[key] : undefined));
  const [resumed, setResumed] = useState(kept !== undefined);
  if (resumed && !kept) setResumed(false);

  const change = useCallback<Draft<Value>['change']>(
    (fields) => {
      const now = useKept.getState()[key];
      const earlier = now?.about === about ? now?.changes : {};
      const later = typeof fields === 'function' ? fields({ ...saved, ...earlier }) : fields;
      keep(key, { about, changes: { ...earlier, ...later } });
    },
    [key, saved, about],
  );
  return {
    value: { ...saved, ...kept?.changes },
    changes: kept?.changes ?? {},
    changed: kept !== undefined,
    resumed,
    change,
    discard: () => void (kept && useKept.getState()[key] === kept && keep(key, undefined)),
  };
}

/** The props that tie a text field to one of a draft's fields. */
export const textOf = <Field extends string, Value extends Record<Field, string>>(
  draft: Draft<Value>,
  field: Field,
) => ({
  value: draft.value[field] as string,
  onChange: (event: { target: { value: string } }) => draft.change({ [field]: event.target.value } as Partial<Value>),
});

/** Keeps a draft that belongs to no form, or with null forgets it. */
export const setDraft = (name: string, changes: object | null): void =>
  keep(keyAt(useTableState.getState(), name), changes ? { changes } : undefined);

/** This campaign's drafts whose names begin with `start`. */
export function draftsNamed<Value>(start: string): Value[] {
  const all = useKept.getState();
  return under(all, keyAt(useTableState.getState(), start)).map((key) => all[key]!.changes as Value);
}

/** A GM's drafts hold secrets, so none stays in a browser after they sign out of it. */
export function forgetGmDrafts(): void {
  for (const key of rememberedKeys(`${PREFIX}gm:`)) forget(key);
  for (const key of under(useKept.getState(), `${PREFIX}gm:`)) keep(key, undefined);
}
