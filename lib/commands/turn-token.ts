import type { Campaign } from '@/lib/campaign/campaign';
import type { Call } from '@/lib/travel/records/call';
import type { Trek } from '@/lib/travel/trek';

/**
 * Names the roll that the table is asked for: the morning's, or a Navigator's later one. A roll that arrives late
 * counts if that is still what is asked, whatever the GM has done and undone meanwhile.
 */
export const tableTurn = ({ day }: Trek): string =>
  `${day.number}${day.stop?.kind === 'navigation' && day.navigations > 0 ? `.${day.navigations}` : ''}`;

/** Names a call, so that a die which arrives late cannot answer another. */
export const callToken = ({ day }: Trek, { number, wanted }: Call): string => `${day.number}.${number}.${wanted}`;

/**
 * The GM's token also changes at each stop and each undo. The players' does not, since those may be secret. It names
 * the party that is being run, since another may be on the same day.
 */
export const gmTurn = (trek: Trek, { history, spotlight }: Campaign): string =>
  `${tableTurn(trek)}/${trek.day.stops}/${history.rewinds}/${spotlight}`;
