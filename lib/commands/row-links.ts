import { current } from 'mutative';
import type { Campaign } from '@/lib/campaign/campaign';
import { linksTo, replaceTableLinks, tableLink, tablesLinkedIn } from '@/lib/dice/table-links';

/** Rows link to tables and to prepared encounters alike, so the two share one set of names. */
export const isNameTaken = (campaign: Campaign, name: string, except?: string): boolean =>
  Object.entries({ ...campaign.tables, ...campaign.prepared }).some(
    ([id, other]) => id !== except && linksTo(name, other.name),
  );

/** Rewrites the links to something that has been renamed, unless another still answers to its old name. */
export function followRename(campaign: Campaign, from: string, to: string): void {
  if (isNameTaken(campaign, from)) return;
  for (const [id, { rows }] of Object.entries(current(campaign.tables)))
    for (const [place, { text }] of rows.entries())
      if (tablesLinkedIn(text).some((link) => linksTo(link, from)))
        campaign.tables[id]!.rows[place]!.text = replaceTableLinks(text, (link) =>
          tableLink(linksTo(link, from) ? to : link),
        );
}
