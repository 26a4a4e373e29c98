import type { Campaign } from '@/lib/campaign/records';

/**
 * Names the roll that the table is asked for: the morning's, or a Navigator's later one. A roll that arrives late
 * counts if that is still what is asked, whatever the GM has done and undone meanwhile.
 */
export const tableTurn = ({ day }: Campaign): string =>
  `${day.number}${day.stop?.kind === 'navigation' && day.navigations > 0 ? `.${day.navigations}` : ''}`;

/** The GM's is also renewed at each stop and each undo, of which the table may not know. */
export const gmTurn = (campaign: Campaign): string =>
  `${tableTurn(campaign)}/${campaign.day.stops}/${campaign.history.rewinds}`;
