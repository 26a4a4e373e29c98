import type { Campaign } from '@/lib/campaign/records';

/** Renewed at each dawn, each undo and each time the Navigator is asked, so a late or doubled roll is stale. */
export const tableTurn = ({ day, history }: Campaign): string =>
  `${day.number}.${history.rewinds}${day.stop?.kind === 'navigation' ? `.${day.navigations}` : ''}`;

/** The GM's is also renewed at each stop, of which the table may not know. */
export const gmTurn = (campaign: Campaign): string => `${tableTurn(campaign)}/${campaign.day.stops}`;
