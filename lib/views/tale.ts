import { bestMoment, closestCall } from '@/lib/narration/highlights';
import { whereWords } from '@/lib/narration/places';
import type { Tale } from '@/lib/protocol/tale';
import { whoIs } from '@/lib/travel/play';
import type { JournalPage } from '@/lib/travel/records/day';
import type { Trek } from '@/lib/travel/trek';

/** A shorter trip ends without ceremony. */
const SHORTEST_JOURNEY = 3;

/** `pages` are oldest first, and there is at least one. */
export function taleOf({ party, travellers }: Trek, pages: readonly JournalPage[]): Tale {
  const walked = pages.flatMap(({ day, way, events }) =>
    way?.map === party.map ? [{ day, events, hexes: way.hexes }] : [],
  );
  const last = pages.at(-1)!;
  return {
    firstDay: pages[0]!.day,
    lastDay: last.day,
    miles: pages.reduce((sum, { miles }) => sum + miles, 0),
    where: whereWords(last.where),
    way: walked.flatMap(({ hexes }) => hexes).filter((hex, place, all) => hex !== all[place - 1]),
    camps: walked
      .filter(({ events }) => events.some(({ type }) => type === 'camp.made'))
      .map(({ day, hexes }) => ({ hex: hexes.at(-1)!, night: day })),
    closestCall: closestCall(pages),
    moments: Object.values(travellers)
      .sort((a, b) => a.order - b.order)
      .flatMap((traveller) => {
        const moment = bestMoment(pages, whoIs(traveller));
        return moment ? [{ traveller: traveller.id, name: traveller.sheet.name, ...moment }] : [];
      }),
  };
}

/** What is left of a day after the arrival at `place` among its events. */
function afterArrival(page: JournalPage, place: number): JournalPage {
  const arrival = page.events[place];
  const after = arrival?.type === 'party.arrived' ? arrival.after : undefined;
  return {
    ...page,
    events: page.events.slice(place + 1),
    miles: after ? page.miles - after.miles : 0,
    way: page.way && {
      ...page.way,
      hexes: page.way.hexes.slice(Math.min(after?.hexes ?? Infinity, page.way.hexes.length - 1)),
    },
  };
}

/**
 * The days of the journey that has just ended: those since the arrival before it, less any that were spent before setting
 * out. Null if it was a short one. `pages` are oldest first, and end with today.
 */
export function journeyIn(pages: readonly JournalPage[]): JournalPage[] | null {
  const arrivals = pages.flatMap(({ events }, page) =>
    events.flatMap(({ type }, place) => (type === 'party.arrived' ? [{ page, place }] : [])),
  );
  const before = arrivals.at(-2);
  const since = before ? [afterArrival(pages[before.page]!, before.place), ...pages.slice(before.page + 1)] : pages;
  const setOut = since.findIndex(({ miles, events }) => miles > 0 || events.some(({ type }) => type === 'party.lost'));
  return setOut >= 0 && since.length - setOut >= SHORTEST_JOURNEY ? since.slice(setOut) : null;
}
