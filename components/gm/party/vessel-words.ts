import type { GmView } from '@/lib/protocol/gm-view';
import type { VesselRule } from '@/lib/ruleset/schema/vessels';
import { DAY_AND_NIGHT } from '@/lib/ruleset/vessels';
import { counted, fraction } from '@/lib/text/figures';

export type GmVessel = GmView['vessels'][number];

export const speedWords = ({ milesAnHour, hours }: VesselRule): string =>
  `${fraction(milesAnHour)} mph, ${hours === DAY_AND_NIGHT ? 'day and night' : `${counted(hours, 'hour')} a day`}`;

export const titleOf = ({ name, count }: GmVessel): string => (count > 1 ? `${name} × ${count}` : name);

export function whereItIs({ inHand, portable, withinReach, hex }: GmVessel): string {
  if (inHand) return portable ? 'With the party' : 'All aboard';
  return withinReach ? 'Moored here' : hex === null ? 'Left on another map' : 'Left behind, and marked on the map';
}
