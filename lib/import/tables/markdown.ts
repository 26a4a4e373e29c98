import { diceRange } from '@/lib/dice/notation';
import { tidy } from '../words';

/** A line's words without Markdown's emphasis and links. HTML stays as it was typed. */
export function withoutMarkup(line: string): string {
  return tidy(
    line
      .replace(/<br ?\/?>/gi, ' ')
      .replace(/!?\[([^[\]]{0,300})\]\([^()\s]{0,500}\)/g, '$1')
      .replace(/\[\[(?:[^[\]|]{0,200}\|)?([^[\]|]{1,200})\]\]/g, (link, label: string) =>
        label.startsWith('/') || diceRange(label) ? link : label,
      )
      .replace(/(?<![\p{L}\d\\*_])([*_]{1,3})(?![\s*_])([^*_]{1,1000})(?<!\s)\1(?![\p{L}\d])/gu, '$2')
      .replace(/`(?:dice: ?)?([^`]{1,200})`/g, '$1')
      .replace(/\\([\\`*_{}[\]()#+.!|-])/g, '$1'),
  );
}

/** The line of dashes under a table's header. */
export const isHeaderRule = (line: string): boolean =>
  /^[\s|:-]+$/.test(line) && line.includes('|') && line.includes('-');

export const cellsOf = (line: string): string[] =>
  line
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/)
    .map(withoutMarkup);

/** Front matter, fences, rules, Obsidian's block ids and dice buttons, and comments are no part of any table. */
export function withoutFurniture(lines: readonly string[]): string[] {
  const hasFrontMatter = lines[0]?.trim() === '---' && /^[\w-]+:/.test(lines[1] ?? '');
  const start = hasFrontMatter ? lines.findIndex((line, n) => n > 0 && line.trim() === '---') + 1 : 0;
  const furniture = /^(?:(?:```|~~~)\w*|[-*_=]{3,}|\^[\w-]+|`dice: .*`|<!--.*-->|"?sep=.\W*)$/;
  return lines.slice(start).filter((line) => !furniture.test(line.trim()));
}
