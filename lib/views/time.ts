import type { TimeView } from '@/lib/protocol/time-view';
import { dayWords, longDate, phaseOn } from '@/lib/terms/calendar';
import { driftOf } from '@/lib/travel/navigation/belief';
import { clocksAhead, publicClocks } from '@/lib/travel/time/countdowns';
import { seasonOn } from '@/lib/travel/time/seasons';
import type { Trek } from '@/lib/travel/trek';

/** A mark stays on the party's map for so many days. */
const SIGHTING_DAYS = 30;

export function timeView(trek: Trek): TimeView {
  const { calendar, party } = trek;
  const today = trek.day.number;
  const view: TimeView = {};
  if (calendar) {
    const moons = calendar.moons.map((moon) => ({ name: moon.name, phase: phaseOn(moon, today) }));
    view.date = { words: longDate(calendar, today), season: seasonOn(trek, today), moons };
  }
  const clocks = clocksAhead(publicClocks(trek), today);
  if (clocks.length > 0)
    view.clocks = clocks.map(({ name, due }) => ({ name, days: due - today, when: dayWords(calendar, due) }));
  const sightings = Object.values(party.sightings ?? {})
    .filter(({ map, day }) => map === party.map && today - day <= SIGHTING_DAYS)
    .map(({ hex, drawn, glyph, name, how, day }) => ({ hex: driftOf(party) ? drawn : hex, glyph, name, how, day }));
  if (sightings.length > 0) view.sightings = sightings;
  return view;
}
