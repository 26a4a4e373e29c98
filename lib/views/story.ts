import type { JournalPage, TravelEvent } from '@/lib/campaign/day';
import { ARMOUR_CAUSE } from '@/lib/rules/dusk/exhaustion';
import { inTurn } from '@/lib/rules/play';
import { worthRetelling } from '@/lib/terms/events';
import { listed } from '@/lib/terms/figures';

type Told = TravelEvent & { told: string };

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
function withArmourSleptOff(events: Told[], day: number): Told[] {
  const fromArmour = ({ type, told }: Told) => type === 'exhaustion.gained' && told.endsWith(`${ARMOUR_CAUSE}.`);
  const rested = ({ type }: Told) => type === 'exhaustion.rested';
  return events.flatMap((event) => {
    const own = events.filter(({ about }) => about === event.about);
    if (!own.some(fromArmour) || !own.some(rested)) return event;
    if (fromArmour(event)) return [];
    return rested(event) ? { ...event, told: event.who + inTurn(SLEPT_OFF, day) } : event;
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
  const told = worthRetelling(events).filter((event): event is Told => event.told !== undefined && !event.confided);
  const sentences: Sentence[] = [];
  let run: Sentence[] = [];
  let type: string | undefined;
  for (const event of withArmourSleptOff(told, day)) {
    const { who = '' } = event;
    const rest = event.told.slice(who.length);
    if (event.type !== type) [run, type] = [[], event.type];
    let sentence = run.find((said) => said.rest === rest);
    if (!sentence) {
      sentence = { rest, times: new Map() };
      run.push(sentence);
      sentences.push(sentence);
    }
    sentence.times.set(who, (sentence.times.get(who) ?? 0) + 1);
  }

  const place = ` ${where}.`;
  return sentences
    .map(wordsOf)
    .map((words, at, all) =>
      words.endsWith(place) && all[at - 1]?.endsWith(place) ? `${words.slice(0, -place.length)} there.` : words,
    )
    .join(' ');
}
