import type { Hex } from '@/lib/hex/hex';
import type { MoonPhase } from '@/lib/terms/calendar';
import type { Contact } from '@/lib/terms/movers';
import type { Season } from '@/lib/terms/weather';

/** What the party knows of the date, and of things that are coming or moving. Each is left out while there is none. */
export interface TimeView {
  date?: { words: string; season: Season; moons: { name: string; phase: MoonPhase }[] };
  /** The public clocks that are still to fall due, soonest first. `when` is such as "3 March" or "day 9". */
  clocks?: { name: string; days: number; when: string }[];
  /** Movers, each where the party last knew of it. */
  sightings?: { hex: Hex; glyph: string; name: string; how: Contact; day: number }[];
}
