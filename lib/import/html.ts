import { Parser } from 'htmlparser2';
import { LIMITS } from '@/lib/input/limits';

const BREAKS = /^(?:p|br|div|li|tr|td|th|h\d|hr|section|blockquote)$/;
const LONGEST_HTML = LIMITS.textLength * 10;

/** The words that a browser would show, with a space for each break. */
export function wordsIn(html: string): string {
  let text = '';
  let unseen = false;
  const edge = (opens: boolean) => (tag: string) => {
    if (tag === 'script' || tag === 'style') unseen = opens;
    if (BREAKS.test(tag)) text += ' ';
  };
  const ontext = (words: string) => void (text += unseen ? '' : words);
  new Parser({ onopentagname: edge(true), onclosetag: edge(false), ontext }).end(html.slice(0, LONGEST_HTML));
  return text;
}
