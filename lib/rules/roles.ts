import type { Campaign, Traveller } from '@/lib/campaign/records';
import { mountOf } from './animals';
import { moversOf } from './expedition/terrain';
import { isCampDay, paceOf } from './pace';
import { believedTerrain } from './position';
import { GEAR } from './tables/characters';
import { CRAFT_IDS, ROLES, type CraftId, type RoleId } from './tables/roles';
import { roleRule, RULESETS } from './tables/rulesets';
import { passivePerception, present, speedOnFoot, withParty } from './travellers';

/** What a traveller could take in a role, besides its usual find. */
export function craftsFor(campaign: Campaign, { sheet, overruled }: Traveller, role: RoleId | null): CraftId[] {
  if (role === 'gatherer') return CRAFT_IDS.filter((craft) => overruled || sheet.tools.includes(craft));
  const herbs = role !== null && roleRule(campaign.settings.ruleset, role).usesGear && sheet.gear.includes('herbalism');
  return herbs ? ['herbalism'] : [];
}

export function craftOf(campaign: Campaign, traveller: Traveller): CraftId | null {
  const crafts = craftsFor(campaign, traveller, traveller.role);
  if (traveller.craft && crafts.includes(traveller.craft)) return traveller.craft;
  return traveller.role === 'gatherer' ? (crafts[0] ?? null) : null;
}

function outpacesParty(campaign: Campaign, traveller: Traveller): boolean {
  const pace = paceOf(campaign);
  if (pace !== 'fast' && pace !== 'normal') return true;
  const own = mountOf(campaign, traveller, false)?.speed ?? speedOnFoot(traveller, campaign.settings.edition);
  return moversOf(campaign, false).some(({ speed }) => speed < own);
}

/** The requirement of a role that a traveller does not meet, if any. */
export function closedReason(campaign: Campaign, traveller: Traveller, role: RoleId): string | null {
  const { needs, goesAhead } = roleRule(campaign.settings.ruleset, role);
  const { gear, tools } = traveller.sheet;
  if (needs && !gear.includes(needs)) return `Needs this in hand: ${GEAR[needs].toLowerCase()}.`;
  if (role === 'cartographer' && campaign.party.stores.parchment < 1) return 'The party has no parchment.';
  if (role === 'gatherer' && !CRAFT_IDS.some((craft) => tools.includes(craft))) {
    return 'Needs proficiency with a craft’s tools.';
  }
  if (goesAhead && !outpacesParty(campaign, traveller)) return 'Must be faster than the slowest, or at a Slow pace.';
  return null;
}

/** Gives a role even if its requirements are not met, and takes a single one from whoever holds it. */
export function assignRole(campaign: Campaign, traveller: Traveller, role: RoleId | null): void {
  if (traveller.role === role) return;
  for (const holder of Object.values(campaign.travellers)) {
    if (role && ROLES[role].single && holder.role === role) assignRole(campaign, holder, null);
  }
  const overruled = role !== null && closedReason(campaign, traveller, role) !== null;
  Object.assign(traveller, { role, skill: null, craft: null, overruled });
  delete campaign.rolls[traveller.id];
}

export const mapsWell = ({ sheet }: Traveller): boolean =>
  sheet.tools.includes('cartographer') && sheet.gear.includes('cartographer');

export const knowsTheWild = ({ sheet }: Traveller): boolean =>
  sheet.skills.nature.training >= 1 || sheet.skills.survival.training >= 1;

/** The two who explore, where it takes two: the GM's choice, or else those whose own roles are least missed. */
export function explorersOf(campaign: Campaign): Traveller[] {
  if (!RULESETS[campaign.settings.ruleset].twoExplorers || campaign.party.explorers?.length === 0) return [];
  const travellers = present(campaign);
  const chosen = travellers.filter(({ id }) => campaign.party.explorers?.some((explorer) => explorer === id));
  if (chosen.length === 2) return chosen;

  const missed = ({ role }: Traveller) => (role === null || role === 'navigator' ? 0 : role === 'scout' ? 2 : 1);
  travellers.sort((a, b) => missed(a) - missed(b));
  for (const mapper of travellers.filter(mapsWell)) {
    const guide = travellers.find((other) => other !== mapper && knowsTheWild(other));
    if (guide) return [mapper, guide];
  }
  // Nobody is barred from trying: the GM is warned instead.
  const mapper = travellers.find(mapsWell);
  return (mapper ? [mapper, ...travellers.filter((other) => other !== mapper)] : travellers).slice(0, 2);
}

export const isExploring = (campaign: Campaign, traveller: Traveller): boolean =>
  campaign.party.mode === 'explore' && explorersOf(campaign).some(({ id }) => id === traveller.id);

const TOO_FAST: readonly RoleId[] = ['forager', 'gatherer', 'cartographer'];

/** Why a traveller's role does nothing today; null if it does its duty. */
export function offDuty(campaign: Campaign, traveller: Traveller): string | null {
  const { role } = traveller;
  if (!withParty(traveller)) return 'Not with the party.';
  if (isExploring(campaign, traveller)) return 'Exploring this hex, which takes all your attention.';
  if (role === null) return 'No role today.';
  if (role !== 'navigator' && campaign.day.explorers?.includes(traveller.id)) return 'The day went on exploring.';
  if (isCampDay(campaign)) {
    if (!roleRule(campaign.settings.ruleset, role).camp) return `A ${ROLES[role].name} has nothing to roll in camp.`;
  } else if (campaign.party.mode === 'explore' && (role === 'navigator' || role === 'trailblazer')) {
    return `A ${ROLES[role].name} has nothing to roll while exploring.`;
  }
  if (TOO_FAST.includes(role) && paceOf(campaign) === 'fast') return 'There is no time for this at a Fast pace.';
  return traveller.overruled ? null : closedReason(campaign, traveller, role);
}

/** Those who hold a role and do its duty today. */
export function onDuty(campaign: Campaign, role: RoleId): Traveller[] {
  const { travellers } = campaign;
  const holders: Traveller[] = [];
  for (const id in travellers) {
    const traveller = travellers[id]!;
    if (traveller.role === role && offDuty(campaign, traveller) === null) holders.push(traveller);
  }
  return holders.length > 1 ? holders.sort((a, b) => a.order - b.order) : holders;
}

/** Who has the night watch: a Sentinel after a Camp day, else the GM's choice, else the sharpest eyes. */
export function watchOf(campaign: Campaign): Traveller | undefined {
  const travellers = present(campaign);
  // The table is told who keeps watch, so the choice rests on what the party believes.
  const terrain = believedTerrain(campaign);
  return (
    (isCampDay(campaign) ? onDuty(campaign, 'sentinel')[0] : undefined) ??
    travellers.find(({ id }) => id === campaign.party.watch) ??
    travellers.sort((a, b) => passivePerception(campaign, b, terrain) - passivePerception(campaign, a, terrain))[0]
  );
}
