import { parse, stringify } from 'yaml';
import { readNumber, writeNumber } from '@/lib/hex/numbers';
import { isRecord } from '../json';
import { FileRefusal } from '../refusal';
import { quoted } from '../words';
import { fieldHeaded, wayHeaded } from './columns';
import { areHexNumbers, keyReading, type KeyReading, type NumberedEntry, type Passage } from './key-reading';

// A key as Markdown: one document with a heading for each hex, or a note for each.

export interface Note {
  path: string;
  text: string;
}

const NUMBER = String.raw`(?<![\d.])(\d{4}|\d{6}|-?\d{2,3}[.,]-?\d{2,3})(?!\d|[-–]\d+\b)`;
const NUMBER_FIRST = new RegExp(String.raw`^[[(]*(?:hex[\s#:_-]*)?${NUMBER}[\])]*[\s.:,_|–—-]*(.*)$`, 'i');
const NUMBER_LAST = new RegExp(String.raw`^(.*?)[\s,:–—-]*(?:[[(](?:hex )?|hex |[–—-] )${NUMBER}[\])]*$`, 'i');
const LONGEST_TITLE = 300;

/** "0304 Eel Weir", "Hex 03.04: Eel Weir" or "Eel Weir (0304)", perhaps followed by "(hidden)". */
function readTitle(title: string): (Passage & { written: string }) | null {
  const bare = title.slice(0, LONGEST_TITLE).replaceAll('**', '').trim();
  const [, rest = bare, found] = /^(.*?) ?[[(](landmark|obvious|hidden|secret)[\])]$/i.exec(bare) ?? [];
  const first = NUMBER_FIRST.exec(rest);
  const last = first ? null : NUMBER_LAST.exec(rest);
  const written = first?.[1] ?? last?.[2];
  const number = written && readNumber(written);
  return number ? { hex: writeNumber(number), written, name: first?.[2] ?? last?.[1], found } : null;
}

function headingOf(line: string): { level: number; title: string } | null {
  const [, marks, title = ''] = /^(#{1,6})[ \t]+(.*)/.exec(line) ?? [];
  return marks ? { level: marks.length, title } : null;
}

/** What stands under a heading such as "Read aloud" is for the players, as far as the next heading. */
function bodyOf(lines: readonly string[]): Pick<Passage, 'text' | 'players' | 'clues'> {
  const parts = { text: [] as string[], players: [] as string[], clues: [] as string[] };
  let part: keyof typeof parts = 'text';
  for (const line of lines) {
    const heading = headingOf(line);
    const field = heading && fieldHeaded(heading.title);
    if (heading) part = field === 'players' || field === 'clues' ? field : 'text';
    if (!heading || part === 'text') parts[part].push(part === 'clues' ? line.replace(/^\s*[-*+] /, '') : line);
  }
  return { text: parts.text.join('\n'), players: parts.players.join('\n'), clues: parts.clues.join('\n') };
}

const isBlank = (line: string) => /^\s*(?:-{3,}\s*)?$/.test(line);

/** A note made from a template has many headings with nothing under them, which are dropped. */
function withoutEmptyHeadings(lines: readonly string[]): string[] {
  const kept: string[] = [];
  // From the end backwards: the level of the heading that comes next, or Infinity if words do.
  let next = 0;
  let blanks: string[] = [];
  for (const line of lines.toReversed()) {
    const level = headingOf(line)?.level ?? Infinity;
    if (isBlank(line)) blanks.push(line);
    else if (level < Infinity && next <= level) blanks = [];
    else {
      if (kept.length > 0) kept.push(...blanks);
      kept.push(line);
      [next, blanks] = [level, []];
    }
  }
  return kept.reverse();
}

/**
 * Some keys give each hex a Landmark, a Hidden and a Secret heading. The last two are then entries of their own. A lone
 * Secret heading is only more about the same place, so it stays where it is.
 */
function splitByWay(lines: readonly string[]): { rest: string[]; others: Pick<Passage, 'found' | 'text'>[] } {
  const titles = lines.flatMap((line) => headingOf(line)?.title ?? []);
  if (titles.filter((title) => wayHeaded(title) || /^landmark\s*$/i.test(title)).length < 2)
    return { rest: [...lines], others: [] };
  const rest: string[] = [];
  const parts: { found: string; level: number; lines: string[] }[] = [];
  let open: (typeof parts)[number] | undefined;
  for (const line of lines) {
    const heading = headingOf(line);
    const found = heading && wayHeaded(heading.title);
    if (heading && open && heading.level <= open.level) open = undefined;
    if (found) parts.push((open = { found, level: heading.level, lines: [] }));
    else (open?.lines ?? rest).push(line);
  }
  return { rest, others: parts.map(({ found, lines }) => ({ found, text: withoutEmptyHeadings(lines).join('\n') })) };
}

/** The entry that some lines describe, and any that are hidden or secret in the same hex. */
function entriesOf(own: Passage, lines: readonly string[]): [Passage, ...Passage[]] {
  const { rest, others } = splitByWay(lines);
  return [{ ...bodyOf(withoutEmptyHeadings(rest)), ...own }, ...others.map((other) => ({ ...other, hex: own.hex }))];
}

/** With no headings, a line such as "0304 Eel Weir. Two sisters keep it." starts an entry. */
function asHeadings(lines: readonly string[]): string[] {
  return lines.flatMap((line) => {
    const [, number, rest = ''] =
      /^(?:[-*] )?(?:\*\*)?((?:hex )?(?:\d{4}|\d\d\.\d\d))(?:\*\*)?[\s.:–—-]+(.*)/i.exec(line) ?? [];
    if (!number) return line;
    const [, name = '', text = rest] = /^(?:\*\*)?([^.:*]{1,60})(?:[.:]?\*\*[.:]?|[.:](?= )|$)(.*)/.exec(rest) ?? [];
    return [`###### ${number} ${name}`, text.trim()];
  });
}

function sectionsOf(lines: readonly string[], expected: boolean, problems: string[]): Passage[] {
  const sections: { title: Passage & { written: string }; level: number; lines: string[] }[] = [];
  let open: (typeof sections)[number] | undefined;
  let [strays, isNamed] = [0, false];
  for (const line of lines) {
    const heading = headingOf(line);
    const title = heading && readTitle(heading.title);
    if (title) {
      sections.push((open = { title, level: heading.level, lines: [] }));
      isNamed ||= /\bhex\b/i.test(heading.title);
    } else {
      if (heading && open && heading.level <= open.level) open = undefined;
      if (open) open.lines.push(line);
      else if (!heading && line.trim()) strays++;
    }
  }
  if (!expected && !isNamed && !areHexNumbers(sections.map(({ title }) => title.written))) return [];
  if (sections.length > 0 && strays > 0)
    problems.push(`${strays === 1 ? 'One line is' : `${strays} lines are`} under no hex, and so left out.`);
  return sections.flatMap(({ title, lines }) => entriesOf(title, lines));
}

function frontMatterOf(
  { path, text }: Note,
  problems: string[],
): { fields: Partial<Passage>; alias?: string; body: string } {
  const [whole, yaml = ''] = /^---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/.exec(text) ?? [];
  if (!whole) return { fields: {}, body: text };
  try {
    // Every value is read as text, or 0304 would lose its zero.
    const data: unknown = parse(yaml, { schema: 'failsafe', logLevel: 'error', uniqueKeys: false });
    const fields: Partial<Passage> = {};
    const others: string[] = [];
    for (const [heading, value] of Object.entries(isRecord(data) ? data : {})) {
      const field = fieldHeaded(heading);
      const items = [value].flat().filter((item) => typeof item === 'string');
      if (field && field !== 'text' && (!(field in fields) || /^(?:name|title)$/i.test(heading)))
        fields[field] = items.join(field === 'hex' ? '.' : '\n');
      else if (items.some(Boolean)) others.push(`**${heading}:** ${items.join(', ')}`);
      if (/^(?:hidden|secret)$/i.test(heading) && /^(?:true|yes)$/i.test(String(value))) fields.found = heading;
    }
    const [alias] = [isRecord(data) && data.aliases].flat().filter((item) => typeof item === 'string');
    return { fields: { ...fields, text: others.join('\n') }, alias, body: text.slice(whole.length) };
  } catch {
    problems.push(`The front matter of ${quoted(path)} is damaged, so it was kept as text.`);
    return { fields: {}, body: text };
  }
}

function passagesIn(note: Note, expected: boolean, problems: string[]): Passage[] {
  const { fields, alias, body } = frontMatterOf({ ...note, text: note.text.replace(/\r\n?/g, '\n') }, problems);
  const lines = body.split('\n');
  const stem = note.path.replace(/^.*[\\/]|\.[a-z]+$/gi, '');
  // Obsidian's hex map plugins call a note "3_4" or "_r4_q3", which says where it is and is no name.
  const fileName = /^(?:-?\d{1,3}_-?\d{1,3}|_r-?\d+_q-?\d+)$/.test(stem) ? '' : stem;
  const number =
    readNumber(fields.hex?.replace(/^\d\d?$/, (short) => short.padStart(4, '0')) ?? '') ??
    readNumber(`${fields.column}.${fields.row}`) ??
    (fileName ? null : readNumber(stem));
  const title = readTitle(fileName);
  const isDated = /^\d{4}-\d\d/.test(fileName);
  const hex = number
    ? writeNumber(number)
    : !isDated && (expected || /^0\d{3}$/.test(title?.written ?? '')) && title?.hex;
  if (!number) {
    const sections = sectionsOf(lines, expected, problems);
    if (sections.some((section) => section.hex !== hex)) return sections;
  }
  if (!hex) return [];

  // A note that has gone out from here says in its front matter what is for players, and its body is the GM's.
  if (fields.players !== undefined)
    return [
      {
        name: title ? title.name : fileName,
        ...fields,
        hex,
        text: [body.trim(), fields.text].filter(Boolean).join('\n\n'),
      },
    ];
  const top = lines.findIndex((line) => line.trim());
  const heading = headingOf(lines[top] ?? '');
  const isNumber =
    heading && (readNumber(heading.title) || /^(?:hex|location) [-\dxy]+, ?[-\dxy]+$/i.test(heading.title));
  const headed = isNumber
    ? ''
    : heading && (readTitle(heading.title)?.name ?? (heading.level === 1 ? heading.title : undefined));
  const name = fields.name || (title ? title.name : fileName) || headed || alias || '';
  const { text: extras = '', ...given } = fields;
  const [own, ...others] = entriesOf(
    { found: title?.found, ...given, hex, name },
    headed === name || headed === '' ? lines.slice(top + 1) : lines,
  );
  // A note that holds only a terrain and some tags is a blank hex.
  const isWritten = [name, own.text, own.players, own.clues].some((part) => part?.trim());
  return [{ ...own, text: isWritten ? `${own.text!.trim()}\n\n${extras}` : '' }, ...others];
}

/** The key in one document; null if it holds none. `expected` says that the GM has called it one. */
export function readDocument(note: Note, expected: boolean): KeyReading | null {
  for (const text of [note.text, asHeadings(note.text.split(/\r\n?|\n/)).join('\n')]) {
    const problems: string[] = [];
    const passages = passagesIn({ ...note, text }, expected, problems);
    if (passages.length > 0) return keyReading(passages, problems);
  }
  return null;
}

/** The key in a folder of notes. */
export function readNotes(notes: readonly Note[]): KeyReading {
  const problems: string[] = [];
  const passages = notes
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
    .flatMap((note) => {
      const found = passagesIn(note, true, problems);
      if (found.length === 0) problems.push(`${quoted(note.path)} has no hex number, so it was left out.`);
      return found;
    });
  if (passages.length === 0)
    throw new FileRefusal(
      'No note here has a hex number. Name each like “0304 Eel Weir.md”, or put “hex: 0304” in its front matter.',
    );
  return keyReading(passages, problems);
}

/** A note for each entry, which `readNotes` reads back exactly. */
export function* writeNotes(entries: readonly NumberedEntry[]): Generator<Note> {
  const taken = new Map<string, number>();
  for (const { hex, name, kind, glyph: symbol, found, range, chance, players, clues, text } of entries) {
    const title = `${hex} ${name.replace(/[\\/:*?"<>|#^[\]()\p{Cc}]/gu, '-')}`;
    const count = (taken.get(title.toLowerCase()) ?? 0) + 1;
    taken.set(title.toLowerCase(), count);
    const front = stringify({ hex, name, kind, symbol, found, range, chance, players, clues }, { lineWidth: 0 });
    yield { path: `${title}${count > 1 ? ` (${count})` : ''}.md`, text: `---\n${front}---\n\n${text}\n` };
  }
}
