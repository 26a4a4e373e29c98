import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';

/** The ids that a campaign's first map and first party have. */
export const FIRST = 'first';

/** Those who are at home are kept as a party with this id, whose day is never played. */
export const HOME = 'home';

/**
 * Whom a forecast from home is for: those who have signed up to a trip to that hex, with the asker's `own` travellers.
 * If that is nobody, it is for everyone at `home`.
 */
export function companyFor(
  destination: Hex | null,
  trips: readonly { route: readonly Hex[]; travellers: readonly string[] }[],
  own: readonly string[],
  home: readonly string[],
): string[] {
  const signed = trips.find(({ route }) => route.at(-1) === destination)?.travellers ?? [];
  const company = home.filter((id) => own.includes(id) || signed.includes(id));
  return (company.length > 0 ? company : home).slice(0, LIMITS.travellers);
}
