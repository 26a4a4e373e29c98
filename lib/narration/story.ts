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

/** Armour's level, gained and slept off, is one small matter in a story. The day's lines still show both. */
function withArmourSleptOff(said: Said[], day: number): Said[] {
  const fromArmour = ({ event }: Said) => event.type === 'exhaustion.gained' && event.cause === 'armour';
  const rested = ({ event }: Said) => event.type === 'exhaustion.rested';
  return said.flatMap((one) => {
    const own = said.filter(({ about }) => about === one.about);
    if (!own.some(fromArmour) || !own.some(rested)) return one;
    if (fromArmour(one)) return [];
    return rested(one) ? { ...one, told: one.name + inTurn(SLEPT_OFF, day) } : one;
  });
}

const howOften = (times: number) => (times === 1 ? '' : times === 2 ? ' (twice)' : ` (${times} times)`);

function wordsOf({ rest, times }: Sentence): string {
  const unnamed = times.get('');
  if (unnamed) return rest.replace(/\.$/, `${howOften(unnamed)}.`);
  return listed([...times].map(([name, count]) => name + howOften(count))) + rest;
}

/** The day as a paragraph, in which what several travellers did alike is said once. */
export function storyOf({ day, where, events }: JournalPage): string {
  const told = worthRetelling(narrate(day, events)).filter(
    (event): event is Said => event.told !== undefined && !event.confided,
  );
  const sentences: Sentence[] = [];
  let run: Sentence[] = [];
  let topic: string | undefined;
  for (const event of withArmourSleptOff(told, day)) {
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

  const place = ` ${whereWords(where)}.`;
  return sentences
    .map(wordsOf)
    .map((words, at, all) =>
      words.endsWith(place) && all[at - 1]?.endsWith(place) ? `${words.slice(0, -place.length)} there.` : words,
    )
    .join(' ');
}
