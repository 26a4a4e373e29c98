/** One value in the ruleset that is being written, and the means to change it. Setting undefined leaves it out. */
export interface Slot<Value> {
  value: Value;
  /** The keys that lead to it, by which a refusal names the field at fault. */
  path: string[];
  set(value: Value): void;
}

export function at<Whole, Key extends keyof NonNullable<Whole>>(
  slot: Slot<Whole>,
  key: Key,
): Slot<NonNullable<Whole>[Key]> {
  const whole = slot.value;
  return {
    value: whole?.[key] as NonNullable<Whole>[Key],
    path: [...slot.path, String(key)],
    set(value) {
      const changed: object = Object.assign(Array.isArray(whole) ? [] : {}, whole, { [key]: value });
      if (value === undefined) Reflect.deleteProperty(changed, key);
      slot.set(changed as Whole);
    },
  };
}

/** For a slot that is known to hold one particular kind of value. */
export const narrowed = <Value>(slot: Slot<unknown>) => slot as Slot<Value>;
