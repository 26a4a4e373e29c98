import MarkdownIt, { type Token } from 'markdown-it';
import { LIMITS } from '@/lib/input/limits';
import { tidy } from './words';

/** Pasted text is often indented, and is no code for that. Inline markup is parsed later, a line or a cell at a time. */
const blocks = new MarkdownIt().disable(['code', 'reference', 'inline']);
const inline = new MarkdownIt();

export const parseBlocks = (lines: readonly string[]): Token[] => blocks.parse(lines.join('\n'), {});

export const languageOf = (fence: Token): string => fence.info.trim().toLowerCase().split(/\s/)[0]!;

export const fencesIn = (lines: readonly string[]): { language: string; content: string }[] =>
  parseBlocks(lines)
    .filter((token) => token.type === 'fence')
    .map((fence) => ({ language: languageOf(fence), content: fence.content }));

/** A longer line will be cut short anyway. */
const LONGEST_MARKUP = LIMITS.textLength * 5;
const MOST_REPEATS = 10;

/** What a button of Obsidian's Dice Roller stands for: "2d6", or a link such as "[[!Heath#^beasts|Column]]". */
function diceButton(formula: string): string {
  const [, times = '', target, flags = ''] = /^([\dd+ -]*)\[\[([^[\]|]+)[^[\]]*\]\](.*)/.exec(formula) ?? [];
  if (!target) return formula.split('|')[0]!;
  const column = flags
    .split('|')
    .find((flag) => flag && !/^(?:no(?:dice|form|render)|form|render|avg|none|xy|text\(.*)$/.test(flag));
  const link = `[[!${target}${column ? `|${column}` : ''}]]`;
  const count = Number(times.replace(/d\s*$/, '') || 1);
  return count >= 1 && count <= MOST_REPEATS ? Array(count).fill(link).join(', ') : `${times.trim()} × ${link}`;
}

/** A line's words without its emphasis and web links. HTML and `[[links]]` stay as they were typed. */
export function wordsOf(line: string): string {
  if (line.length > LONGEST_MARKUP || !/[*_`[\\&<~]/.test(line)) return tidy(line);
  // The star in "2d6*10" multiplies.
  const source = line
    .replace(/<br ?\/?>/gi, ' ')
    .replace(/(`[^`]*`)|(?<=[\d)])\*(?=\d)/g, (_, code?: string) => code ?? '\\*');
  const tokens = inline.parseInline(source, {})[0]?.children ?? [];
  const parts = tokens.map(({ type, content }, n) => {
    const button = type === 'code_inline' && /^dice(?:[-+]|-mod)?: ?(.*)/.exec(content);
    const toHeading = String(tokens[n - 1]?.attrGet('href')).startsWith('#') && tokens[n + 1]?.type === 'link_close';
    return button ? diceButton(button[1]!) : toHeading ? `[[${content}]]` : content;
  });
  // An embedded block is shown whole in the note, which comes to the same as rolling on it.
  return tidy(parts.join('').replace(/!\[\[(?=[^[\]]{0,200}[#^])/g, '[[!'));
}
