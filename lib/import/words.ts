import { LIMITS } from '@/lib/input/limits';
import { FileRefusal } from './refusal';

/** One line of text, without invisible characters and with accents and digits in one spelling. */
export const tidy = (text: string): string =>
  text
    .toWellFormed()
    .normalize('NFC')
    .replace(/[\u00ad\u200b]/g, '')
    .replace(/[０-９][０-９－～．]*/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

export const clip = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;

export const asName = (text: string): string => clip(tidy(text), LIMITS.nameLength);

/** Someone's own words, short enough to stand in a sentence of ours. */
export const quoted = (text: string): string => `“${clip(tidy(text), 40)}”`;

const MOST_PROBLEMS = 30;

/** Without repeats, and few enough to read. */
export function briefly(problems: readonly string[]): string[] {
  const distinct = [...new Set(problems)];
  const more = distinct.length - MOST_PROBLEMS;
  return more > 1 ? [...distinct.slice(0, MOST_PROBLEMS), `There are ${more} more problems.`] : distinct;
}

export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n|[\r\n\u2028\u2029]/, LIMITS.importLines + 1);
  if (lines.length > LIMITS.importLines) {
    throw new FileRefusal(`This is too long: the limit is ${LIMITS.importLines.toLocaleString('en')} lines.`);
  }
  return lines;
}
