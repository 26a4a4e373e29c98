import type { Token } from 'markdown-it';
import { languageOf, parseBlocks, wordsOf } from '../markdown';
import { linesOf, quoted, tidy } from '../words';
import { delimitedCells } from './delimited';
import { asPipeTable, withTablesMended } from './pipe-tables';
import type { Line } from './titles';

/** Running text, and the table or block id that ends it, if one does. */
export interface Passage {
  lines: Line[];
  grid: string[][];
  /** Obsidian's name for the table or list just above it, written "^beasts". */
  id: string;
  /** The headings that it ends under, the outermost first. */
  trail: string[];
}

const BLOCK_ID = /(?:^| )\^([\w-]+)$/;
/** A dice button or an embed on a line of its own, a callout's mark, or the edge of a comment. */
const FURNITURE = /^(?:`dice[^`]*`|!\[.*[\])]|\[![\w-]+\][-+]?|%%|[-*_=]{3,})$/;
const PLAIN_FENCE = /^(?:|te?xt|plain(?:text)?|md|markdown|[ct]sv|ad-.*)$/;

/** The lines without front matter, comments, quoting marks, a spreadsheet's "sep=" or a fence round them all. */
export function bodyOf(typed: readonly string[]): string[] {
  const text = typed
    .join('\n')
    .trimEnd()
    .replace(/^\s*--- *\n(?=(?:#.*\n)*[\w -]+:)[^]*?\n(?:---|\.\.\.) *(?:\n|$)/, '')
    .replace(/^\s*(?:```|~~~)\w*\n((?:(?!```|~~~).*\n)*)(?:```|~~~)$/, '$1')
    .replace(/^\s*"?sep=.\W*\n/, '')
    .replace(/<!--[^]*?(-->|$)/g, (comment, end: string) => (end ? '' : comment))
    .replace(/<table\b[^]*?(?:<\/table>|(?=<table\b)|$)/gi, (html) =>
      /<t[dh]\b/i.test(html) ? asPipeTable(html) : html,
    )
    .replace(/^ *(?:> ?){1,5}(?![=\d])/gm, '');
  return text.split('\n');
}

/** Whether every item of the list that opens here has a list under it, which makes the items titles. */
function isOutline(tokens: readonly Token[], start: number): boolean {
  let unmatched = 0;
  for (let n = start + 1; tokens[n]!.level > 0; n++) {
    if (tokens[n]!.type === 'list_item_open' && tokens[n]!.level === 1) unmatched++;
    if (tokens[n]!.type.endsWith('_list_open') && tokens[n]!.level === 2) unmatched--;
  }
  return unmatched <= 0;
}

/** A note, or pasted text, as its lines and tables. */
export function passagesOf(body: readonly string[], problems: string[]): Passage[] {
  const passages: Passage[] = [];
  const headings: string[] = [];
  let passage: Passage = { lines: [], grid: [], id: '', trail: [] };

  function endPassage(): void {
    passages.push({ ...passage, trail: headings.filter(Boolean) });
    passage = { lines: [], grid: [], id: '', trail: [] };
  }

  function addLine(text: string, kind: Partial<Line>): void {
    passage.lines.push({
      text,
      heading: false,
      bullet: false,
      spaced: false,
      trail: headings.filter(Boolean),
      ...kind,
    });
  }

  function addText(typed: string, mark: string, kind: Partial<Line>): void {
    const [line, id] = [tidy(typed).replace(BLOCK_ID, ''), BLOCK_ID.exec(tidy(typed))?.[1]];
    if (id && !line) {
      if (passage.lines.length > 0 || passages.length === 0) endPassage();
      passages.at(-1)!.id = id;
    } else if (mark || kind.bullet || (line && !FURNITURE.test(line))) {
      const bare = line.replace(/^(?:[•◦▪] |\[[ x]\] |\[![\w-]+\][-+]? )/, '');
      const heading = !mark && !kind.bullet && /^(?:\*\*(?![d#]?\d+\W)[^*]+\*\*:?$|\[!)/.test(line);
      addLine(tidy(mark + wordsOf(bare)), { heading, bullet: /^[•◦▪] /.test(line), ...kind });
    }
  }

  function addFence(fence: Token): void {
    const lines = linesOf(fence.content);
    if (!PLAIN_FENCE.test(languageOf(fence)))
      return void problems.push(`A ${quoted(languageOf(fence))} block was left out.`);
    const cells = delimitedCells(lines);
    if (!cells) return addBlocks(lines.filter((line) => !/^\s*(?:```|~~~)/.test(line)));
    passage.grid = cells.filter((row) => row.some(Boolean));
    endPassage();
  }

  function addBlocks(typed: readonly string[]): void {
    const source = withTablesMended(typed);
    const tokens = parseBlocks(source);
    /** The list items that are open, the outermost first. */
    const items: Token[] = [];
    let outline = false;

    function addParagraph(token: Token, opener: Token): void {
      const start = opener.map![0];
      const begun = items.filter((item) => item.map![0] === start);
      const mark = begun.map((item) => (item.info ? `${item.info}${item.markup} ` : '')).join('');
      const depth = items.length - begun.length - Number(outline);
      const lines = token.content.split('\n');
      lines.forEach((line, n) => {
        const spaced = n === 0 && !source[start - 1]?.trim();
        const last = passage.lines.at(-1);
        // Under several lines, a row of dashes only parts them from what follows.
        if (opener.type === 'heading_open' && lines.length === 1 && items.length === 0) {
          const text = wordsOf(line.replace(/ \{#[\w-]+\}$/, ''));
          headings.length = Number(opener.tag[1]) - 1;
          addLine(text, { heading: true, section: true, spaced });
          headings.push(text);
        } else if (n > 0 || begun.length === 0) addText(line, '', { spaced });
        else if (depth < 0) addText(line, '', { spaced, heading: true });
        else if (depth > 0 && last) last.text += ` — ${mark}${wordsOf(line)}`;
        else addText(line, mark, { spaced, bullet: !begun[0]!.info });
      });
    }

    tokens.forEach((token, n) => {
      const opener = tokens[n - 1]!;
      if (token.type.endsWith('_list_open') && token.level === 0)
        outline = token.type === 'bullet_list_open' && isOutline(tokens, n);
      else if (token.type.endsWith('_list_close') && token.level === 0) outline = false;
      else if (token.type === 'list_item_open') items.push(token);
      else if (token.type === 'list_item_close') {
        // A number on a line of its own is an empty item, and its text may follow.
        if (items.pop() === opener && opener.info) addLine(`${opener.info}${opener.markup}`, {});
      } else if (token.type === 'fence') addFence(token);
      else if (token.type === 'tr_open') passage.grid.push([]);
      else if (token.type === 'table_close') endPassage();
      else if (token.type === 'inline' && /^t[hd]_open$/.test(opener.type))
        passage.grid.at(-1)!.push(wordsOf(token.content));
      else if (token.type === 'inline') addParagraph(token, opener);
    });
  }

  addBlocks(body);
  endPassage();
  return passages;
}
