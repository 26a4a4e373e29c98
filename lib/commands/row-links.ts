import { current, original } from 'mutative';
import type { Campaign } from '@/lib/campaign/campaign';
import { linksTo, replaceTableLinks, tableLink, tablesLinkedIn } from '@/lib/dice/table-links';
import { Ruleset } from '@/lib/ruleset/schema/ruleset';

/** Rows link to tables and to prepared encounters alike, so the two share one set of names. */
export const isNameTaken = (campaign: Campaign, name: string, except?: string): boolean =>
  Object.entries({ ...campaign.tables, ...campaign.prepared }).some(
    ([id, other]) => id !== except && linksTo(name, other.name),
  );

/** The rules with each effect that rolls on one table turned to another, or nothing if no effect rolls on it. */
function rollingOn(ruleset: Ruleset | null, from: string, to: string): Ruleset | undefined {
  let found = false;
  const renamed: unknown = JSON.parse(JSON.stringify(ruleset), (_, value) => {
    if (value?.do !== 'roll-table' || !linksTo(value.table, from)) return value;
    found = true;
    return { ...value, table: to };
  });
  // A longer name could take the rules past their limit on length, and they are then left as they were.
  return found ? Ruleset.safeParse(renamed).data : undefined;
}

/** Rewrites the rows and rules that name something that has been renamed, unless another still answers to its old name. */
export function followRename(campaign: Campaign, from: string, to: string): void {
  if (isNameTaken(campaign, from)) return;
  const { ruleset, nextRuleset, spareRulesets } = original(campaign);
  campaign.ruleset = rollingOn(ruleset, from, to) ?? ruleset;
  campaign.nextRuleset = rollingOn(nextRuleset, from, to) ?? nextRuleset;
  for (const [id, spare] of Object.entries(spareRulesets))
    campaign.spareRulesets[id] = rollingOn(spare, from, to) ?? spare;
  for (const [id, { rows }] of Object.entries(current(campaign.tables)))
    for (const [place, { text }] of rows.entries())
      if (tablesLinkedIn(text).some((link) => linksTo(link, from)))
        campaign.tables[id]!.rows[place]!.text = replaceTableLinks(text, (link) =>
          tableLink(linksTo(link, from) ? to : link),
        );
}
