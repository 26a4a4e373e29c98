import type { Boon } from '@/lib/content/parts';
import { BANDS } from '@/lib/terms/bands';
import { UNNAMED, type Ending } from '@/lib/terms/encounter';
import { clock, counted, listed } from '@/lib/text/figures';
import type { EventOf, TravelEvent } from '@/lib/travel/records/event';
import type { Occasion } from '@/lib/travel/records/meeting';
import { verdictWords } from '../openings';
import type { Tellers } from '../telling';

export const OUTCOMES: Record<Ending, string> = {
  fought: 'It came to a fight.',
  talked: 'Words settled it.',
  avoided: 'They went round.',
  fled: 'They fled.',
  passed: '',
};

const OCCASIONS: Partial<Record<Occasion, string>> = { exploring: 'Inhabitants: ', night: 'In the night: ' };
const RESULTS = { meeting: 'an encounter', tracks: 'tracks', nothing: 'nothing' };

const GIFTS: Record<Boon['kind'], (amount: number) => string> = {
  food: (amount) => `${amount} lb of food`,
  water: (amount) => `${amount} gal of water`,
  money: (amount) => `${amount} gp`,
  shortcut: (amount) => `a shortcut of ${counted(amount, 'mile')}`,
  reveal: () => 'word of the country round about',
  rest: () => 'fresh strength',
};

const quoted = (words = '') => (words ? ` “${words.replaceAll('“', '‘').replaceAll('”', '’')}”` : '');

/** The first sentence of an encounter's account, which says no more than the table was shown. */
export function meetingWords({ kind, name, shown, atNight, hours }: EventOf<'encounter.met'>): string {
  const when = atNight ? 'In the night' : `At ${clock(hours)}`;
  if (kind === 'feature') return `${when} they discovered ${name}.`;
  if (shown?.stage !== 'name') return `${when} something crossed their path.`;
  return name === UNNAMED.meeting
    ? `${when} something stirred.`
    : `${when} they ${kind === 'creatures' ? 'met' : 'came upon'} ${name}.`;
}

/** What was rolled for, and what was met. */
export const MEETINGS = {
  'entry.found': ({ name, afar }) => ({
    topic: 'entry.found',
    told: `The party ${afar ? 'learnt where to find' : 'found'} ${name}.`,
  }),
  'entry.visited': ({ name, last }) => ({
    topic: 'entry.found',
    told: last === null ? `The party reached ${name}.` : `The party came back to ${name}, last visited on day ${last}.`,
  }),
  'lair.passed': ({ name }) => ({ topic: 'hex.entered', secret: `A lair is in this hex: ${name}` }),
  'check.made': ({ period, dice, total, result }) => ({
    topic: 'check.made',
    secret: `${period}: ${total} on ${dice}, ${RESULTS[result]}`,
  }),
  'd100.rolled': ({ face, typed, band, occasion }) => ({
    topic: 'd100.rolled',
    secret: `${OCCASIONS[occasion] ?? ''}d100 ${face}${typed ? ' (typed)' : ''}, ${BANDS[band].name}`,
  }),
  'tracks.found': ({ name, clue }) => ({
    topic: 'tracks.found',
    told: `They came across signs of something.${quoted(clue)}`,
    secret: name || undefined,
  }),
  'encounter.met': (event) => {
    const { name, foes, band, verdict, doing, shown, ending, xp, unnoticed } = event;
    const told = [meetingWords(event) + quoted(shown?.words), OUTCOMES[ending], xp > 0 && `Each earned ${xp} XP.`];
    const secret = [
      name,
      listed(foes.map((foe) => `${foe.count} ${foe.name}`)),
      band && BANDS[band].name,
      verdictWords(verdict, foes),
      doing,
    ];
    return {
      topic: 'encounter.met',
      gist: meetingWords(event),
      told: unnoticed ? undefined : told.filter(Boolean).join(' '),
      secret: secret.filter(Boolean).join(' · '),
    };
  },
  'encounter.dropped': ({ name, putOff }) => ({
    topic: 'encounter.dropped',
    secret: `${name}: ${putOff ? 'put off' : 'dropped'}`,
  }),
  'gifts.gained': ({ boons }) => ({
    topic: 'supplies.gained',
    told: `The party gained ${listed(boons.map(({ kind, amount }) => GIFTS[kind](amount)))}.`,
  }),
} satisfies Partial<Tellers<TravelEvent['type']>>;
