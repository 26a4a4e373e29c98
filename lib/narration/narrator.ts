import { onceForEach } from '@/lib/ruleset/once-for-each';
import type { TravelEvent } from '@/lib/travel/records/event';
import { CALLS_TOLD } from './events/calls';
import { DUTIES } from './events/duties';
import { HARDSHIP } from './events/hardship';
import { MEETINGS } from './events/meetings';
import { THE_WAY } from './events/the-way';
import { TIME_TOLD } from './events/time';
import type { Sofar, Tellers, Telling } from './telling';

/** Every type of event must have a teller here, and the type checker says so if one is missing. */
const TELLERS: Tellers<TravelEvent['type']> = {
  ...THE_WAY,
  ...DUTIES,
  ...MEETINGS,
  ...HARDSHIP,
  ...CALLS_TOLD,
  ...TIME_TOLD,
  'words.written': ({ topic, told, secret, about, name, confided }) => ({ topic, told, secret, about, name, confided }),
};

export type Told = Telling & { event: TravelEvent };

/** The table, the GM and each player are shown the same days after a command, so each event is worded only once. */
const tellingsOf = onceForEach((_events: readonly TravelEvent[]): Told[] => [], 8);

/** A day's events in words, for both the table and the GM. */
export function narrate(day: number, events: readonly TravelEvent[]): Told[] {
  const tellings = tellingsOf(events);
  return events.map((event, place) => {
    if (tellings[place]?.event === event) return tellings[place];
    const teller = TELLERS[event.type] as (event: TravelEvent, sofar: Sofar) => Telling;
    const told = teller(event, { day, earlier: events.slice(0, place) }) as Told;
    told.event = event;
    return (tellings[place] = told);
  });
}
