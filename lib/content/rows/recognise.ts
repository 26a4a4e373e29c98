import { replaceDiceIn } from '@/lib/dice/notation';
import { replaceTableLinks } from '@/lib/dice/table-links';
import { LIMITS } from '@/lib/input/limits';
import type { Edition } from '@/lib/terms/characters';
import { xpOf } from '../bestiary/challenge';
import { creatureFinder } from '../bestiary/figures';
import type { RowCreature } from '../parts';
import * as WORDS from './words';

/** A word, a mark or a count. */
interface Token {
  text: string;
  count?: RowCreature['count'];
}

/** All that reading a row needs to know of a creature. */
export interface Known {
  name: string;
  challenge: string;
  type?: string;
}

type Finder = (name: string) => Known | undefined;

/** The tokens from `start` up to `end` name the creature. */
interface Mention {
  creature: Known;
  start: number;
  end: number;
}

const LONGEST_NAME = 6;
/** How many words may stand between a count and its creature. */
const MOST_ADJECTIVES = 5;
/** In place of dice, while a row is cut into words. */
const DICE = '\uE000';
const TOKEN =
  /\uE000|\d+ ?(?:\p{Pd}|to) ?\d+|\d{1,3}(?:,\d{3})+|\d+|['’]s?(?![\p{L}\p{Pd}])|\p{L}+|(?<=\s)\p{Pd}|[^\s\p{Pd}*_`'’]/gu;

/** "Horse-riding" and "wolf-headed" describe what follows them. */
const DESCRIBING = /(?<![\p{L}-])(?!sab(?:er|re)-)\p{L}{1,20}-\p{L}{3,20}(?:ing|ed)(?![\p{L}-])/giu;

/** "2–8" is 2d4, and "3–7" is 1d5+2. */
function diceFrom(low: number, high: number): RowCreature['count'] {
  if (low < 1 || high <= low || high > LIMITS.creatureCount) return Math.max(low, 1);
  return low <= 10 && [4, 6, 8, 10, 12].includes(high / low)
    ? `${low}d${high / low}`
    : `1d${high - low + 1}${low > 1 ? `+${low - 1}` : ''}`;
}

function tokensOf(text: string): Token[] {
  const dice: string[] = [];
  const unlinked = replaceTableLinks(text.replaceAll(DICE, ''), () => ' … ').replace(/\bdice: ?/gi, '');
  const marked = replaceDiceIn(unlinked.replace(DESCRIBING, 'such'), (notation) => (dice.push(notation), ` ${DICE} `));
  return (marked.toLowerCase().match(TOKEN) ?? []).map((text): Token => {
    if (text === DICE) return { text: '#', count: dice.shift()! };
    const [low, high] = text.replaceAll(',', '').match(/\d+/g)?.map(Number) ?? [WORDS.NUMBERS.get(text)];
    if (low === undefined) return { text: text.replace('’', "'") };
    return { text, count: high === undefined ? low : diceFrom(low, high) };
  });
}

const isWord = (token: Token | undefined): token is Token => !!token && /^\p{L}/u.test(token.text);

/** The longest name that starts here. A dragon of no stated age is taken to be young. */
function mentionAt(tokens: Token[], start: number, find: Finder): Mention | undefined {
  let found: Mention | undefined;
  let name = '';
  for (let end = start + 1; end <= start + LONGEST_NAME && isWord(tokens[end - 1]); end++) {
    name += ` ${tokens[end - 1]!.text}`;
    const creature = find(name) ?? (/ dragons?$/.test(name) ? find(`young${name}`) : undefined);
    if (creature) found = { creature, start, end };
    // "Rat, giant" and "Wolf (dire)".
    const [mark, kind, after] = tokens.slice(end, end + 3);
    const inverted = /^[,(]$/.test(mark?.text ?? '') && /^(giant|dire|young|adult|ancient)$/.test(kind?.text ?? '');
    const turned = inverted && !isWord(after) && find(`${kind!.text}${name}`);
    if (turned) return { creature: turned, start, end: end + 2 };
  }
  return found;
}

/** The count before a name, and the token at which the phrase that holds them both begins. */
function phraseBefore(tokens: Token[], start: number, floor: number) {
  let group = false;
  let at = start - 1;
  for (; at >= Math.max(floor, start - 1 - MOST_ADJECTIVES); at--) {
    const { text, count } = tokens[at]!;
    const before = tokens[at - 1];
    if (count !== undefined) {
      const dozens = text === 'dozen' && (before?.count ?? (tokens[at - 2]?.text === 'half' ? 0.5 : 1));
      return { count: typeof dozens === 'number' ? dozens * 12 : count, article: false, group, from: at };
    }
    if (WORDS.ARTICLE.test(text)) return { article: true, group, from: at };
    const counting = text === 'of' && before && (before.count !== undefined || WORDS.GROUP.test(before.text));
    // "Trappers (commoners)", and the comma of "smelly, hooting apes".
    const within = isWord(before) && (text === '(' || (text === ',' && /(?:y|ed|ing)$/.test(before.text)));
    if (counting) group = true;
    else if (!within && (!isWord(tokens[at]) || WORDS.JOINING.test(text) || WORDS.MEASURE.test(text))) break;
  }
  return { article: false, group, from: at + 1 };
}

/** "Wolves (2d4)", "Wolves x3" and "Wolves, 2d4", where nothing else is being counted. */
function countAfter(tokens: Token[], end: number): Token['count'] {
  let at = end;
  while (at < end + 2 && /^[(,:×x[\p{Pd}]$/u.test(tokens[at]?.text ?? '')) at++;
  const next = tokens[at + 1];
  return !next || /^[)\].,;]$/.test(next.text) ? tokens[at]?.count : undefined;
}

/** How many there are of creatures that a row does not count. */
const usualCount = ({ challenge }: Known) => (xpOf(challenge) < 200 ? '2d4' : xpOf(challenge) < 1800 ? '1d3+1' : 2);

function isAbsent(tokens: Token[], { start, end, creature: { type } }: Mention, from: number): boolean {
  const words = (first: number, last: number) => tokens.slice(Math.max(0, first), last).map(({ text }) => text);
  const next = tokens[end]?.text ?? '';
  const lead = WORDS.ARTICLE.test(tokens[from - 1]?.text ?? '') ? from - 1 : from;
  const [owner = '', of] = words(lead - 2, lead);
  return (
    next.startsWith("'") ||
    WORDS.TRACE.test(next) ||
    WORDS.OTHER_KIND.test(tokens[start - 1]?.text ?? '') ||
    (type === 'beast' && words(from, start).includes('giant')) ||
    words(from, start).some((word) => WORDS.ABSENT.test(word)) ||
    (of === 'of' && WORDS.TRACE.test(owner)) ||
    WORDS.SPOKEN_OF.test(words(lead - 2, lead).join(' '))
  );
}

/** Reads rows of tables for the creatures in them. `extra` are a GM's own, which come before the bestiary's. */
export function recogniser(edition: Edition, extra: readonly Known[] = []): (text: string) => RowCreature[] {
  const find: Finder = creatureFinder(edition, extra);

  /** "Goblin scouts" are goblins, but "noble knights" are knights. */
  function wholeMention(tokens: Token[], start: number): Mention | undefined {
    const mention = mentionAt(tokens, start, find);
    if (!mention) return undefined;
    const { end, creature } = mention;
    const last = tokens[end - 1]!.text;
    const next = isPlural(last, creature) ? undefined : mentionAt(tokens, end, find);
    if (next && end - start === 1 && WORDS.EVERYDAY.test(last)) return undefined;
    return { ...mention, end: next?.end ?? (WORDS.CALLING.test(tokens[end]?.text ?? '') ? end + 1 : end) };
  }

  return (text) => {
    const tokens = tokensOf(text);
    const creatures: RowCreature[] = [];
    let floor = 0;
    for (let at = 0; at < tokens.length && creatures.length < LIMITS.rowCreatures; at++) {
      const mention = wholeMention(tokens, at);
      if (!mention) continue;
      const { creature, start, end } = mention;
      const phrase = phraseBefore(tokens, start, floor);
      const between = tokens.slice(floor, phrase.from).map((token) => token.text);
      const grouped = WORDS.GROUP.test(tokens[end]?.text ?? '');
      // In "a troll guards the ford", only the name itself can be a plural.
      const named = tokens.slice(start, phrase.article ? mentionAt(tokens, start, find)!.end : end);
      const many = grouped || named.some((token) => isPlural(token.text, creature));
      const stated = countAfter(tokens, grouped ? end + 1 : end) ?? phrase.count;
      at = end - 1;

      const everyday = end - start === 1 && WORDS.EVERYDAY.test(tokens[start]!.text);
      if (isAbsent(tokens, mention, phrase.from) || (everyday && !standsAlone(tokens, mention, phrase, many))) continue;
      floor = end;
      const earlier = creatures.findIndex(({ name }) => name === creature.name);
      const or = creatures.length > 0 && /^(?:or|\/)$/.test(between.findLast((word) => word !== 'a') ?? '');
      // A later sentence speaks again of those that the first brought in, and may count them only then.
      if (earlier >= 0 && !(or && stated !== undefined)) {
        if (stated !== undefined && creatures[earlier]!.count === usualCount(creature))
          creatures[earlier]!.count = stated;
        continue;
      }
      const count = stated ?? (many || phrase.group ? usualCount(creature) : 1);
      creatures.push({ name: creature.name, count: withinLimit(count), ...(or && { or }) });
    }
    return creatures;
  };
}

const withinLimit = (count: RowCreature['count']) =>
  typeof count === 'number' ? Math.min(count, LIMITS.creatureCount) : count;

const isPlural = (word: string, { name }: Known) =>
  /(?:s|men|fungi)$/.test(word) && !name.toLowerCase().split(/\P{L}/u).includes(word) && !/us$/.test(word);

/** Whether a name that is also an everyday word is used as a creature's: "2 guards", but not "a troll guards it". */
function standsAlone(tokens: Token[], { start, end }: Mention, phrase: ReturnType<typeof phraseBefore>, many: boolean) {
  const next = tokens[end];
  const before = tokens[phrase.from - 1]?.text ?? '';
  if (next && (WORDS.ARTICLE.test(next.text) || next.text === 'of')) return false;
  const describes = !many && isWord(next) && !WORDS.JOINING.test(next.text) && !/(?:s|ing|ed)$/.test(next.text);
  if (describes) return false;
  if (phrase.count !== undefined || phrase.group) return true;
  if (/^(?:shadow|nightmare)/.test(tokens[start]!.text)) return start <= 1 && !isWord(next);
  return before !== 'to' && before !== 'on' && (phrase.article || phrase.from === 0);
}
