import type { Topic } from '@/lib/terms/topics';
import { WEATHERS } from '@/lib/terms/weather';
import { counted, fraction, listed, milesTold } from '@/lib/text/figures';
import type { Correction, EventOf, TravelEvent } from '@/lib/travel/records/event';
import { whereWords, whitherWords } from '../places';
import { working } from '../rate-working';
import { against, inTurn, namesOf, type Tellers, type Telling } from '../telling';

const ENTERINGS = ['The march brought them', 'The way led', 'They came', 'They pushed ahead'];
const TRUE_COURSES = ['read the land well', 'set a true course', 'led the way', 'kept them on their heading'];

const REGROUPINGS = {
  left: 'parted from the others',
  joined: 'joined the others',
  'set-out': 'set out from home',
  'came-home': 'came home',
};

const CORRECTIONS: Record<Correction, (name?: string) => string> = {
  settlement: () => 'A settlement where none should be showed',
  road: () => 'A road showed',
  familiar: () => 'Familiar country showed',
  mismatch: () => 'The land did not match the map, which showed',
  barred: () => 'The way ahead was barred, which showed',
  landfall: () => 'The lie of the shore showed',
  survey: () => 'The survey showed',
  bearings: () => 'Fresh bearings showed',
  gm: () => 'It became clear',
  navigator: (name) => `${name} worked out`,
  mapper: (name) => `${name}’s measurements showed`,
};

const HANDLINGS: Record<EventOf<'vessel.handled'>['how'], (vessel: string, where: string) => string> = {
  boarded: (vessel, where) => `The party took to the ${vessel} ${where}.`,
  left: (vessel) => `The party left the ${vessel} behind.`,
  lifted: (vessel) => `The party lifted the ${vessel} from the water, and carried it.`,
  launched: (vessel) => `The party put the ${vessel} in the water.`,
};

function nightTopic({ aboard }: EventOf<'camp.made'>): Topic {
  if (!aboard) return 'camp.made';
  return aboard.underWay ? 'night.sailed' : 'night.aboard';
}

function nightWords({ where, miles, allDay, aboard }: EventOf<'camp.made'>): string {
  if (aboard?.underWay)
    return `The ${aboard.vessel} kept on through the night, and by morning had made ${milesTold(miles)} and was ${whereWords(where)}.`;
  const did = aboard
    ? `spent the ${allDay ? 'day' : 'night'} aboard the ${aboard.vessel}`
    : allDay
      ? 'spent the day in camp'
      : 'camped';
  return `${miles > 0 ? `After ${milesTold(miles)} the party` : 'The party'} ${did} ${whereWords(where)}.`;
}

const navigation = (
  topic: Topic,
  { who, tried, blind }: Omit<EventOf<'course.held'>, 'type'>,
  told?: string,
): Telling => ({
  topic,
  told,
  secret: against(tried) ?? 'No Navigator',
  about: told && !blind ? who?.id : undefined,
});

/** Where the party went, and how it found its way. */
export const THE_WAY = {
  'day.began': ({ weather, rate }) => ({
    topic: 'day.began',
    told: `The day ${WEATHERS[weather].dawned}.`,
    secret: rate ? working(rate) : undefined,
  }),
  'hex.entered': ({ where }, { day, earlier }) => ({
    topic: 'hex.entered',
    told: `${inTurn(ENTERINGS, day + earlier.filter(({ type }) => type === 'hex.entered').length)} ${whitherWords(where)}.`,
  }),
  'map.entered': ({ map, by }) => ({
    topic: 'map.entered',
    told: `The party ${by === null ? 'went on' : `went by way of ${by}`} to ${map}.`,
  }),
  'party.arrived': ({ where }) => ({
    topic: 'party.arrived',
    told: `The party reached the end of its route, ${whereWords(where)}.`,
  }),
  'party.regrouped': ({ how, who, where }) => ({
    topic: 'party.regrouped',
    told: `${listed(who.map(({ name }) => name)) || 'Nobody'} ${REGROUPINGS[how]} ${whereWords(where)}.`,
  }),
  'party.turned-back': () => ({ topic: 'party.turned-back', told: 'The party turned back the way it had come.' }),
  'party.barred': () => ({ topic: 'party.halted', told: 'There was no way on.' }),
  'party.halted': ({ slowest }) => ({
    topic: 'party.halted',
    told: `${slowest === null || slowest === 'walkers' ? 'The party' : slowest.name} could go no further.`,
  }),
  'time.spent': ({ length }) => ({
    topic: 'time.spent',
    told: `The party stopped for ${length === 1 ? 'an hour' : counted(length, 'hour')}.`,
  }),
  'camp.made': (event) => ({ topic: nightTopic(event), told: nightWords(event) }),
  'vessel.handled': ({ vessel, how, where }) => ({
    topic: 'vessel.handled',
    told: HANDLINGS[how](vessel, whereWords(where)),
  }),

  'course.held': (event, { day, earlier }) => {
    const worthTelling = !event.blind && !earlier.some(({ type }) => type === 'course.held');
    if (!worthTelling) return navigation('course.held', event);
    const { name } = event.who!;
    return {
      ...navigation('course.held', event, `${name} ${inTurn(TRUE_COURSES, day)}.`),
      name,
      routine: ' held the course.',
    };
  },
  'course.missed': (event) => {
    const told = `A wrong turn cost ${event.hoursLost === 1 ? 'an hour' : counted(event.hoursLost, 'hour')}.`;
    const telling = navigation('course.missed', event, told);
    return event.blind ? { topic: 'course.missed', secret: `${telling.secret}. ${told}` } : telling;
  },
  'party.lost': (event) =>
    navigation(
      'party.lost',
      event,
      `The party ${event.again ? 'wandered all day, still lost' : 'lost its way'} ${whereWords(event.where)}.`,
    ),
  'way.found': (event) => navigation('bearings.found', event, `${event.who!.name} found the way again.`),
  'party.drifted': ({ tried, side }) => ({
    topic: 'party.drifted',
    secret: `${against(tried) ?? 'No Navigator'}: the party drifts ${side}, unaware`,
  }),
  'drift.corrected': ({ by, who, miles, really }) => ({
    topic: 'bearings.found',
    told: `${CORRECTIONS[by](who?.name)} that the party had strayed by ${counted(miles, 'mile')}${really ? `, and was really ${whereWords(really)}` : ''}. The map was put right.`,
  }),
  'bearings.taken': ({ who, tried, passed, blind }) => {
    const told = `${who.name} ${passed ? 'took good bearings' : 'could not fix the party’s bearings'}.`;
    const secret = against(tried);
    return blind
      ? { topic: 'bearings.found', secret: `${told} ${secret ?? ''}`.trim() }
      : { topic: 'bearings.found', told, secret, about: who.id };
  },

  'hex.surveyed': ({ explorers, where }) => ({
    topic: 'hex.surveyed',
    told: `${namesOf(explorers) || 'The party'} surveyed the country ${whereWords(where).replace(/^at/, 'round')}.`,
  }),
  'hex.explored': ({ days, leastXp, mostXp, silver }) => {
    const figure = fraction(days);
    const took = figure === '1' ? 'a day' : `${figure} ${days < 1 ? 'of a day' : 'days'}`;
    const xp = leastXp === mostXp ? leastXp : `${leastXp} to ${mostXp}`;
    return {
      topic: 'hex.explored',
      told: `The hex was explored, after ${took}. Each traveller earned ${xp} XP, and the map gained ${silver} sp in value.`,
    };
  },
} satisfies Partial<Tellers<TravelEvent['type']>>;
