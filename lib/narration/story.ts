import { worthRetelling } from '@/lib/terms/topics';
import { listed } from '@/lib/text/figures';
import type { JournalPage } from '@/lib/travel/records/day';
import { narrate, type Told } from './narrator';
import { whereWords } from './places';
import { inTurn } from './telling';

type Said = Told & { told: string };

/** One sentence, with everyone whom it is true of and how often. A sentence about nobody has the name ''. */
interface Sentence {
  rest: string;
  times: Map<string, number>;
}

const SLEPT_OFF = [
  ' lay down stiff from a day in armour, and rose rested.',
  ' felt the weight of armour by dusk, but slept it off.',
  ' needed the whole night to get over a day in armour.',
];

/**
 * A level of exhaustion from armour that is slept off the same night is told as one thing. The day's lines still show
 * both.
 */
function withArmourSleptOff(said: Said[], day: number): Said[] {
  const fromArmour = ({ event }: Said) => event.type === 'exhaustion.gained' && event.cause === 'armour';
  const rested = ({ event }: Said) => event.type === 'exhaustion.rested';
  return said.flatMap((one) => {
    const own = said.filter(({ about }) => about === one.about);
    if (!own.some(fromArmour) || !own.some(rested)) return one;
    if (fromArmour(one)) return [];
    return rested(one)
      ? { ...one, told: one.name + inTurn(SLEPT_OFF, day), routine: ' slept off the weight of armour.' }
      : one;
  });
}

const howOften = (times: number) => (times === 1 ? '' : times === 2 ? ' (twice)' : ` (${times} times)`);

function wordsOf({ rest, times }: Sentence): string {
  const unnamed = times.get('');
  if (unnamed) return rest.replace(/\.$/, `${howOften(unnamed)}.`);
  return listed([...times].map(([name, count]) => name + howOften(count))) + rest;
}

/** What the whole table may read of a day. */
function saidOn({ day, events }: JournalPage): Said[] {
  const open = worthRetelling(narrate(day, events)).filter(
    (one): one is Said => one.told !== undefined && !one.confided && one.topic !== 'roll.called',
  );
  return withArmourSleptOff(open, day);
}

/** So many days on which the same thing happened are told once, on the last of them. */
const SHORTEST_RUN = 3;
const NUMBERS = ['three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** How many days before and after its own a day's story looks at. */
export const STORY_REACH = { before: NUMBERS.length + SHORTEST_RUN - 1, after: SHORTEST_RUN - 1 };

const routineKey = ({ name, routine }: Said) => `${name}|${routine}`;
const routines = new WeakMap<JournalPage, Set<string>>();

/** A page that an earlier release wrote stays as it was written, so it is part of no run. */
function routinesOn(page: JournalPage): Set<string> {
  if (!routines.has(page))
    routines.set(
      page,
      new Set(
        page.where.kind === 'words'
          ? []
          : saidOn(page)
              .filter(({ routine }) => routine)
              .map(routineKey),
      ),
    );
  return routines.get(page)!;
}

function withRunsToldOnce(page: JournalPage, pageOf: PageOf): Said[] {
  return saidOn(page).flatMap((one) => {
    if (!one.routine || !routinesOn(page).has(routineKey(one))) return one;
    const daysRunning = (way: 1 | -1, most: number) => {
      let days = 0;
      for (
        let other;
        days < most && (other = pageOf(page.day + way * (days + 1))) && routinesOn(other).has(routineKey(one));
      )
        days++;
      return days;
    };
    const [before, after] = [daysRunning(-1, STORY_REACH.before), daysRunning(1, STORY_REACH.after)];
    if (before + 1 + after < SHORTEST_RUN) return one;
    if (after > 0) return [];
    const days = NUMBERS[before + 1 - SHORTEST_RUN];
    return {
      ...one,
      told: `${one.name ?? ''}${one.routine.slice(0, -1)}, ${days ? `for ${days} days running` : 'day after day'}.`,
    };
  });
}

/** A place that the story has already named is "there" in the next sentence, and goes without saying after that. */
function withPlacesNamedOnce(said: Said[]): Said[] {
  let named: { place: string; at: number } | undefined;
  return said.map((one, at) => {
    const { event, told, topic } = one;
    if (!('where' in event)) return one;
    const last = named;
    named = { place: whereWords(event.where), at };
    const ending = ` ${named.place}.`;
    // A night under way ends "and was on the sea", which needs its place.
    if (last?.place !== named.place || !told.endsWith(ending) || topic === 'night.sailed') return one;
    const bare = told.slice(0, -ending.length);
    return { ...one, told: last.at === at - 1 && !bare.endsWith(',') ? `${bare} there.` : bare.replace(/,?$/, '.') };
  });
}

/** Gives the page of another day, if there is one. */
export type PageOf = (day: number) => JournalPage | undefined;

/** The day as a paragraph, in which what several travellers did alike, or what happened day after day, is said once. */
export function storyOf(page: JournalPage, pageOf: PageOf = () => undefined): string {
  const sentences: Sentence[] = [];
  let run: Sentence[] = [];
  let topic: string | undefined;
  for (const event of withPlacesNamedOnce(withRunsToldOnce(page, pageOf))) {
    const { name: who = '' } = event;
    const rest = event.told.slice(who.length);
    if (event.topic !== topic) [run, topic] = [[], event.topic];
    let sentence = run.find((said) => said.rest === rest);
    if (!sentence) {
      sentence = { rest, times: new Map() };
      run.push(sentence);
      sentences.push(sentence);
    }
    sentence.times.set(who, (sentence.times.get(who) ?? 0) + 1);
  }

  const worded = sentences.map(wordsOf);
  if (page.where.kind !== 'words') return worded.join(' ');
  // A page from an earlier release has only its words to tell a repeated place by.
  const place = ` ${whereWords(page.where)}.`;
  return worded
    .map((words, at, all) =>
      words.endsWith(place) && all[at - 1]?.endsWith(place) ? `${words.slice(0, -place.length)} there.` : words,
    )
    .join(' ');
}
