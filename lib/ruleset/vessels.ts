import type { Ruleset } from './schema/ruleset';
import type { VesselRule } from './schema/vessels';

/** The hours of a vessel that never stops. */
export const DAY_AND_NIGHT = 24;

const BOAT = { hours: 8, crew: 1 };
const SHIP = { hours: DAY_AND_NIGHT };

const KINDS: Record<string, VesselRule> = {
  canoe: { name: 'Canoe', glyph: 'canoe', milesAnHour: 2, ...BOAT, passengers: 5, price: 500, portable: true },
  rowboat: { name: 'Rowboat', glyph: 'paddles', milesAnHour: 1.5, ...BOAT, passengers: 3, price: 500, portable: true },
  keelboat: {
    name: 'Keelboat',
    glyph: 'small-fishing-sailboat',
    milesAnHour: 1,
    ...BOAT,
    passengers: 6,
    price: 30_000,
  },
  'sailing-ship': {
    name: 'Sailing ship',
    glyph: 'caravel',
    milesAnHour: 2,
    ...SHIP,
    crew: 20,
    passengers: 20,
    price: 100_000,
  },
  warship: { name: 'Warship', glyph: 'galleon', milesAnHour: 2.5, ...SHIP, crew: 60, passengers: 60, price: 250_000 },
  longship: { name: 'Longship', glyph: 'drakkar', milesAnHour: 3, ...SHIP, crew: 40, passengers: 150, price: 100_000 },
  galley: { name: 'Galley', glyph: 'trireme', milesAnHour: 4, ...SHIP, crew: 80, passengers: 0, price: 300_000 },
  airship: {
    name: 'Airship',
    glyph: 'zeppelin',
    milesAnHour: 8,
    ...SHIP,
    crew: 10,
    passengers: 20,
    price: 400_000,
    flies: true,
  },
};

export const USUAL_VESSELS = { kinds: KINDS, current: 3, upstream: 1 / 2, storm: 1 / 2, carrying: 1 / 2 };

/** A ruleset's figures for vessels, with the usual ones wherever it gives none. */
export function vesselRules({ vessels }: Pick<Ruleset, 'vessels'>): typeof USUAL_VESSELS {
  return vessels ? { ...USUAL_VESSELS, ...(vessels as Partial<typeof USUAL_VESSELS>) } : USUAL_VESSELS;
}
