import { useCallback, useState } from 'react';
import { end, forgetEverywhere, keep, PREFIX, shownOf, useShelf } from './draft-shelf';
import { useTableState, type TableState } from './store';

// Whatever has been typed and is not saved yet. Each keystroke is written to the browser's storage at once, because a
// phone may close a page with no warning at all.

const keyAt = ({ as, campaign }: TableState, name: string) =>
  `${PREFIX}${campaign ? `${as}:${campaign}` : 'gm'}:${name.replaceAll('\n', ' ')}`;

export interface Draft<Value> {
  /** What is saved, with the changes laid over it. What someone else alters in another field shows through. */
  value: Value;
  changes: Partial<Value>;
  changed: boolean;
  /** It holds changes from before this form was opened. */
  resumed: boolean;
  /** Another tab left different changes, which come up once these are saved or discarded. */
  rivalled: boolean;
  change(fields: Partial<Value> | ((value: Value) => Partial<Value>)): void;
  /** Forgets the changes that this render showed. It does nothing if more has been typed since, as during a slow save. */
  discard(): void;
}

/** A form's unsaved fields, which outlast Escape, a change of tab and a reload. `name` is unique within a campaign. */
export function useDraft<Value extends object>(name: string, saved: Value, about?: string): Draft<Value> {
  const key = useTableState((state) => keyAt(state, name));
  const kept = useShelf((shelf) => shownOf(shelf, key, about));
  const rivalled = useShelf((shelf) => (shelf[key] ?? []).filter((version) => version.about === about).length > 1);
  const [resumed, setResumed] = useState(kept !== undefined);
  if (resumed && !kept) setResumed(false);
  if (!resumed && rivalled) setResumed(true);

  const change = useCallback<Draft<Value>['change']>(
    (fields) => {
      const earlier = shownOf(useShelf.getState(), key, about)?.changes;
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
    rivalled,
    change,
    discard: () => kept && end(kept),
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

/** Keeps a draft that belongs to no form, or with null forgets it. It is no one tab's, so any tab can end it. */
export function setDraft(name: string, changes: object | null): void {
  const key = keyAt(useTableState.getState(), name);
  if (changes) keep(key, { changes }, key);
  else useShelf.getState()[key]?.forEach(end);
}

/** This campaign's drafts whose names begin with `start`. */
export function draftsNamed<Value>(start: string): Value[] {
  const first = keyAt(useTableState.getState(), start);
  return Object.entries(useShelf.getState()).flatMap(([key, versions]) =>
    key.startsWith(first) && versions?.[0] ? [versions[0].changes as Value] : [],
  );
}

/** A GM's drafts hold secrets, so none stays in a browser after they sign out of it. */
export const forgetGmDrafts = (): void => forgetEverywhere(`${PREFIX}gm:`);
