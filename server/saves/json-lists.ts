const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/** Roughly the words of memory that a value takes once it is parsed, not counting the letters of its strings. */
const WEIGHT = { value: 1, container: 6 };

/** Bytes of a document that may lie outside its lists. */
const LONGEST_OUTLINE = 10_000;

const TOO_MUCH_OUTSIDE = new SyntaxError('Too much lies outside the lists.');

export class TooIntricate extends Error {}

export interface ListReader {
  /** The most weight that one item and all the items may have, and the most bytes of one item. */
  most: { item: number; all: number; itemBytes: number };
  /** Hears of a list as it begins, with the fields that came before it. It returns what is to take the list's items. */
  list(name: string, fieldsSoFar: unknown): (item: unknown) => void;
}

/**
 * Reads a JSON object whose fields are long lists, one item at a time, and returns it with those lists empty. It only
 * finds where the items end, and `JSON.parse` reads each. So the whole text is never in memory, and an item is weighed
 * before it is parsed: three bytes of `{},` become sixty-four.
 */
export async function readLists(chunks: AsyncIterable<Buffer>, { most, list }: ListReader): Promise<unknown> {
  let outline = '';
  let pending: Buffer[] = [];
  let take: ((item: unknown) => void) | null = null;
  let isFirst = true;
  let [depth, pendingBytes, itemWeight, allWeight] = [0, 0, 0, 0];
  let [inString, escaped] = [false, false];

  function cut(last: Buffer): string {
    const text = Buffer.concat([...pending, last]).toString();
    [pending, pendingBytes] = [[], 0];
    return text;
  }

  function addToOutline(text: string): void {
    if ((outline += text).length > LONGEST_OUTLINE) throw TOO_MUCH_OUTSIDE;
  }

  function beginList(): void {
    const name = JSON.parse(/("(?:[^"\\]|\\.)*")\s*:\s*\[$/.exec(outline)?.[1] ?? '');
    take = list(name, JSON.parse(`${outline}]}`));
    isFirst = true;
  }

  function endItem(text: string, isLast: boolean): void {
    if ((allWeight += itemWeight) > most.all) throw new TooIntricate();
    if (!(isFirst && isLast && text.trim() === '')) take!(JSON.parse(text));
    [isFirst, itemWeight] = [false, 0];
    if (isLast) take = null;
  }

  function scan(chunk: Buffer): void {
    let from = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at];
      if (inString) {
        if (escaped) escaped = false;
        else if (byte === BACKSLASH) escaped = true;
        else if (byte === QUOTE) inString = false;
      } else if (byte === QUOTE) inString = true;
      else if (take && depth === 2 && (byte === COMMA || byte === CLOSE_LIST)) {
        endItem(cut(chunk.subarray(from, at)), byte === CLOSE_LIST);
        if (byte === CLOSE_LIST) depth--;
        from = byte === COMMA ? at + 1 : at;
      } else if (byte === OPEN_LIST && depth === 1) {
        depth++;
        addToOutline(cut(chunk.subarray(from, (from = at + 1))));
        beginList();
      } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        depth++;
        itemWeight += WEIGHT.container;
      } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
      else if (byte === COMMA) itemWeight += WEIGHT.value;
    }
    pendingBytes += chunk.length - from;
    if (itemWeight > most.item || pendingBytes > most.itemBytes) throw new TooIntricate();
    if (!take && pendingBytes > LONGEST_OUTLINE) throw TOO_MUCH_OUTSIDE;
    pending.push(chunk.subarray(from));
  }

  for await (const chunk of chunks) scan(chunk);
  return JSON.parse(outline + cut(Buffer.alloc(0)));
}
