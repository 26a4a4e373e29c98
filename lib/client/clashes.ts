import { useDraft, type Draft } from './drafts';

// A draft of something that another window can save while it is being written.

type Fields = Record<string, string | null>;

/** `over` has what each changed field held when the change to it began. */
type Changes<Value> = Partial<Value> & { over?: Partial<Value> };

/** Saving trims a text, which does not make it another. */
const same = (a: string | null | undefined, b: string | null | undefined) => a?.trim() === b?.trim();

/** What a form shows, and the fields that have been changed both in it and in what is saved. */
export function merged<Value extends Fields>(saved: Value, { over = {}, ...mine }: Changes<Value>) {
  const value = { ...saved, ...mine };
  const clashes: (keyof Value)[] = [];
  for (const [field, was] of Object.entries(over) as [keyof Value, string | null][]) {
    if (same(saved[field], was) || same(saved[field], value[field])) continue;
    if (value[field] === was) Object.assign(value, { [field]: saved[field] });
    else clashes.push(field);
  }
  return { value: value as Value, clashes };
}

/** The changes after one more. Typing on in a field that clashes does not settle the clash. */
export function withChange<Value extends Fields>(saved: Value, changes: Changes<Value>, fields: Partial<Value>) {
  const { clashes } = merged(saved, changes);
  const begun = Object.keys(fields).flatMap((field) => (clashes.includes(field) ? [] : [[field, saved[field]]]));
  return { ...changes, ...fields, over: { ...changes.over, ...Object.fromEntries(begun) } } as Changes<Value>;
}

export interface MergingDraft<Value> extends Draft<Value> {
  saved: Value;
  /** The form must not be saved until each of these is settled. */
  clashes: (keyof Value)[];
  settle(field: keyof Value, value: string | null): void;
}

export function useMergingDraft<Value extends Fields>(name: string, saved: Value): MergingDraft<Value> {
  const draft = useDraft<Changes<Value>>(name, {});
  return {
    ...draft,
    ...merged(saved, draft.value),
    saved,
    changes: draft.changes as Partial<Value>,
    change: (fields) =>
      draft.change((changes) =>
        withChange(saved, changes, typeof fields === 'function' ? fields(merged(saved, changes).value) : fields),
      ),
    settle: (field, value) =>
      draft.change(({ over }) => ({ [field]: value, over: { ...over, [field]: saved[field] } }) as Changes<Value>),
  };
}
