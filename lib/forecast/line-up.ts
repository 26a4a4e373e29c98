import type { Campaign, Traveller } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import type { RolesReply } from '@/lib/protocol/forecast';
import { roleCheck, worth } from '@/lib/rules/checks';
import { closedReason } from '@/lib/rules/roles';
import type { RoleId } from '@/lib/rules/tables/roles';
import { present } from '@/lib/rules/travellers';
import { rolesInPlay } from '@/lib/terms/settings';
import { tripAlong } from './map-trip';
import { oddsOf, playMany } from './odds';
import { directRoute, LESS_EFFORT } from './routes';
import { supposing } from './what-if';

type LineUp = RolesReply['roles'];

/** After the Navigator and the Foragers, the most useful first. A Trailblazer would halve the party's rate. */
const OTHER_ROLES: readonly RoleId[] = ['sentinel', 'scout', 'cartographer', 'quartermaster', 'gatherer', 'tracker'];
const MOST_FORAGERS = 4;
/** Another Forager is worth a role's loss only if it lowers the chance of trouble by more than this. */
const WORTH_A_FORAGER = 0.03;

/** Fills the posts in turn, each with the best who is left. Whoever has none then forages. */
function fill(campaign: Campaign, posts: readonly RoleId[]): LineUp {
  const free = new Set(present(campaign));
  const skillAt = (traveller: Traveller, role: RoleId) =>
    closedReason(campaign, traveller, role) === null ? worth(roleCheck(campaign, traveller, role).check) : -Infinity;
  const given = new Map<Traveller, RoleId>();
  posts.forEach((role, place) => {
    // Between equals, the post goes to whoever would be least missed in the later ones.
    const missed = (traveller: Traveller) =>
      Math.max(0, ...posts.slice(place + 1).map((later) => skillAt(traveller, later)));
    const [best] = [...free]
      .filter((traveller) => skillAt(traveller, role) > -Infinity)
      .sort((a, b) => skillAt(b, role) - skillAt(a, role) || missed(a) - missed(b));
    if (best && free.delete(best)) given.set(best, role);
  });
  return present(campaign).map((traveller) => ({ traveller: traveller.id, role: given.get(traveller) ?? 'forager' }));
}

/** Who should take which role on the way to a hex: as few Foragers as keep the party fed, found by playing each number. */
export function suggestRoles(campaign: Campaign, destination: Hex): LineUp {
  const route = directRoute(campaign, destination);
  const others = OTHER_ROLES.filter((role) => rolesInPlay(campaign.settings).includes(role));
  const tried: { roles: LineUp; trouble: number }[] = [];
  for (let foragers = 0; foragers <= Math.min(MOST_FORAGERS, present(campaign).length - 1); foragers++) {
    const roles = fill(campaign, ['navigator', ...Array<RoleId>(foragers).fill('forager'), ...others]);
    const trip = tripAlong(supposing(campaign, { roles }), route);
    const odds = oddsOf(trip, playMany(trip, LESS_EFFORT));
    const trouble = odds.chanceOutOfFood + odds.chanceOutOfWater + odds.chanceUnfinished;
    tried.push({ roles, trouble });
    if (trouble <= WORTH_A_FORAGER) break;
  }
  const least = Math.min(...tried.map(({ trouble }) => trouble));
  return tried.find(({ trouble }) => trouble <= least + WORTH_A_FORAGER)!.roles;
}
