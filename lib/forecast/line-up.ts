import type { RolesReply } from '@/lib/protocol/forecast';
import { effectIn, navigatingRole } from '@/lib/ruleset/lookups';
import type { Effect } from '@/lib/ruleset/schema/effects';
import type { Role } from '@/lib/ruleset/schema/roles';
import { roleCheck, worth } from '@/lib/travel/checks/bonuses';
import { roleOf } from '@/lib/travel/duties/in-play';
import { lackFor } from '@/lib/travel/duties/roles';
import type { Traveller } from '@/lib/travel/records/traveller';
import { present } from '@/lib/travel/travellers/travellers';
import type { Trek } from '@/lib/travel/trek';
import { tripAlong } from './map-trip';
import { oddsOf, playMany } from './odds';
import { directRoute, LESS_EFFORT } from './routes';
import type { Way } from './way-across';
import { supposing } from './what-if';

type LineUp = RolesReply['roles'];

/** After navigating and foraging, what a role may do, the most useful first. */
const WORTH_DOING: readonly Effect['do'][] = [
  'raise-alarm',
  'see-first',
  'sneak-ahead',
  'map',
  'cook',
  'craft',
  'clue',
];
const MOST_FORAGERS = 4;
/** Another Forager is worth a role's loss only if it lowers the chance of trouble by more than this. */
const WORTH_A_FORAGER = 0.03;

/** Fills the posts in turn, each with the best who is left. Whoever has none then takes the `spare` role. */
function fill(trek: Trek, posts: readonly string[], spare: string | null): LineUp {
  const free = new Set(present(trek));
  function skillAt(traveller: Traveller, id: string): number {
    const role = roleOf(trek, id)!;
    return lackFor(trek, traveller, role) ? -Infinity : role.check ? worth(roleCheck(trek, traveller, id).check) : 0;
  }
  const given = new Map<Traveller, string>();
  posts.forEach((role, place) => {
    // Between equals, the post goes to whoever would be least missed in the later ones.
    const missed = (traveller: Traveller) =>
      Math.max(0, ...posts.slice(place + 1).map((later) => skillAt(traveller, later)));
    const [best] = [...free]
      .filter((traveller) => skillAt(traveller, role) > -Infinity)
      .sort((a, b) => skillAt(b, role) - skillAt(a, role) || missed(a) - missed(b));
    if (best && free.delete(best)) given.set(best, role);
  });
  return present(trek).map((traveller) => ({ traveller: traveller.id, role: given.get(traveller) ?? spare }));
}

/** Who should take which role on the way to a hex: as few Foragers as keep the party fed, found by playing each number. */
export function suggestRoles(trek: Trek, way: Way): LineUp {
  const route = directRoute(trek, way);
  const { ruleset } = trek;
  const navigator = navigatingRole(ruleset);
  const forager = Object.keys(ruleset.roles).find((id) => effectIn(ruleset.roles[id]!.travelling, 'forage')) ?? null;
  const usefulness = ([, role]: [string, Role]) =>
    WORTH_DOING.findIndex((kind) => effectIn(role.travelling, kind)) + 1 || Infinity;
  // A role that slows the party is for the GM to choose.
  const others = Object.entries(ruleset.roles)
    .filter(([id, role]) => id !== navigator && id !== forager && role.travelling && (role.speed ?? 1) >= 1)
    .sort((a, b) => usefulness(a) - usefulness(b) || 0)
    .map(([id]) => id);
  const most = forager
    ? Math.min(MOST_FORAGERS, ruleset.roles[forager]!.most ?? Infinity, present(trek).length - 1)
    : 0;
  const tried: { roles: LineUp; trouble: number }[] = [];
  for (let foragers = 0; foragers <= most; foragers++) {
    const roles = fill(
      trek,
      [...(navigator ? [navigator] : []), ...Array<string>(foragers).fill(forager!), ...others],
      forager && !ruleset.roles[forager]!.most ? forager : null,
    );
    const trip = tripAlong(supposing(trek, { roles }), route, way.legs);
    const odds = oddsOf(trip, playMany(trip, LESS_EFFORT));
    const trouble = odds.chanceOutOfFood + odds.chanceOutOfWater + odds.chanceUnfinished;
    tried.push({ roles, trouble });
    if (trouble <= WORTH_A_FORAGER) break;
  }
  const least = Math.min(...tried.map(({ trouble }) => trouble));
  return tried.find(({ trouble }) => trouble <= least + WORTH_A_FORAGER)!.roles;
}
