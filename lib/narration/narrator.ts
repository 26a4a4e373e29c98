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

/** The table and the GM are each shown a day's events after every command, so each event is worded only once. */
const tellings = new WeakMap<TravelEvent, Told>();

/** A day's events in words, for both the table and the GM. */
export const narrate = (day: number, events: readonly TravelEvent[]): Told[] =>
  events.map((event, place) => {
    let told = tellings.get(event);
    if (!told) {
      const teller = TELLERS[event.type] as (event: TravelEvent, sofar: Sofar) => Telling;
      told = teller(event, { day, earlier: events.slice(0, place) }) as Told;
      told.event = event;
      tellings.set(event, told);
    }
    return told;
  });
