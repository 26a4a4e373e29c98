// What a browser remembers between visits. None of this throws, although `localStorage` does when it is full or the
// browser blocks it. Whatever it would not take is then remembered for as long as the page is open.

/** Changes that `localStorage` refused. Null stands for a removal. */
const refused = new Map<string, string | null>();

export function recall(key: string): string | null {
  try {
    return refused.has(key) ? refused.get(key)! : localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Returns false if the value will be lost with this page. Remembering null forgets the key. */
export function remember(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, value);
    return false;
  }
}

export const forget = (key: string): void => void remember(key, null);

/** The remembered keys that begin with `prefix`. */
export function rememberedKeys(prefix: string): string[] {
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Only what this page has remembered is left.
  }
  return [...keys].filter((key) => key.startsWith(prefix) && recall(key) !== null);
}
