import type { Line } from './titles';

const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx'.split(' ');

/** The ways to count a list other than with bare numbers. Each gives the label of an item, from 1. */
const COUNTINGS: ((n: number) => string | undefined)[] = [
  (n) => `#${n}`,
  (n) => `roll ${n}`,
  (n) => `no. ${n}`,
  (n) => ROMAN[n - 1],
  (n) => 'abcdefghijklmnopqrstuvwxyz'[n - 1],
];

const LABEL = /^\(?((?:#|roll |no\. )\d{1,3}(?=[.): ])|[a-z]{1,5}(?=[.)] ))[.):]? (?:[-–—] )?/i;

/** "d1." and "d2-3." are rows where they count up from 1. By itself, "d6: Goods" is a title. */
function withoutDs(lines: readonly Line[]): Line[] {
  let next = 1;
  return lines.map((line) => {
    const [, from, to = from] = /^d(\d{1,3})(?:\p{Pd}(\d{1,3}))?[.):] /iu.exec(line.text) ?? [];
    if (line.heading || (Number(from) !== 1 && Number(from) !== next)) return line;
    next = Number(to) + 1;
    return { ...line, text: line.text.slice(1) };
  });
}

/** Lists counted "d1.", "#1", "a)" or "I." as lists counted "1.". A label counts only in a run from the first. */
export function withPlainNumbers(typed: readonly Line[]): Line[] {
  const lines = withoutDs(typed);
  const result = [...lines];
  const labelled = lines.flatMap((line, place) => {
    const match = line.heading ? null : LABEL.exec(line.text);
    return match ? [{ place, label: match[1]!.toLowerCase(), rest: line.text.slice(match[0].length) }] : [];
  });
  for (let start = 0; start < labelled.length; start++) {
    const counting = COUNTINGS.find(
      (label) => label(1) === labelled[start]!.label && label(2) === labelled[start + 1]?.label,
    );
    // Letters straight under a numbered row are parts of that row.
    const first = labelled[start]!.place;
    if (!counting || (!lines[first]!.spaced && /^\d/.test(lines[first - 1]?.text ?? ''))) continue;
    for (let n = 1; labelled[start] && labelled[start]!.label === counting(n); n++) {
      const { place, rest } = labelled[start++]!;
      result[place] = { ...lines[place]!, text: `${n}. ${rest}` };
    }
    start--;
  }
  return result;
}
