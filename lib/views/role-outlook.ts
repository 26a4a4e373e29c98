import { read, terrainAt } from '@/lib/atlas/chunks';
import { chanceOf, type Check } from '@/lib/dice/d20';
import type { Hex } from '@/lib/hex/hex';
import type { RoleOption } from '@/lib/protocol/traveller-view';
import { effectIn, navigatingRole } from '@/lib/ruleset/lookups';
import { onceForEach } from '@/lib/ruleset/once-for-each';
import type { Effect } from '@/lib/ruleset/schema/effects';
import type { TestId } from '@/lib/terms/characters';
import { counted } from '@/lib/text/figures';
import { dutyToday, firstOnDuty } from '@/lib/travel/duties/roles';
import { dcOn, groundAt, type Ground } from '@/lib/travel/movement/ground';
import { isCampDay } from '@/lib/travel/movement/pace';
import { legAhead } from '@/lib/travel/movement/position';
import { believedPosition } from '@/lib/travel/navigation/belief';
import { chartOf } from '@/lib/travel/navigation/chart';
import { navigatorOf, needsNavigation } from '@/lib/travel/navigation/navigator';
import { HAIR } from '@/lib/travel/play';
import type { Traveller } from '@/lib/travel/records/traveller';
import { favouredBonus, present } from '@/lib/travel/travellers/travellers';
import type { Trek } from '@/lib/travel/trek';
import { suppliesView } from './table';

// What a player weighs in picking a role. All of it comes from the party's own map, so none of it tells of the fog.

/** Stores that last no longer than this are a lack. */
const FEW_DAYS = 3;

/** The hex that the day's duties are for, if the party's map shows it, or else the one that it is in. */
function landAhead(trek: Trek): { chart: Trek; hex: Hex; ground: Ground } {
  const chart = { ...trek, chunks: chartOf(trek) };
  const leg = legAhead(trek);
  const seen = !isCampDay(trek) && terrainAt(chart.chunks, leg.hex) !== null;
  const { from, hex } = seen ? leg : { from: null, hex: believedPosition(trek.party).hex };
  return { chart, hex, ground: groundAt(chart.chunks, from, hex) };
}

function lasting(what: string, days: number | null | undefined): string | undefined {
  if (typeof days !== 'number' || days > FEW_DAYS) return undefined;
  return days === 0 ? `${what} runs out today` : `${what} lasts ${counted(days, 'day')}`;
}

/** By role: what the party lacks today that the role would give. */
function lacksOf(trek: Trek, { chart, hex, ground }: ReturnType<typeof landAhead>): Record<string, string | undefined> {
  const { ruleset } = trek;
  const { foodDays, waterDays, ownDays } = suppliesView(trek);
  const duties = Object.entries(ruleset.roles).map(([id, role]) => ({ id, duty: dutyToday(trek, role) }));
  const covered = (...kinds: Effect['do'][]) =>
    duties.some(({ id, duty }) => kinds.some((kind) => effectIn(duty, kind)) && firstOnDuty(trek, id));
  const store = (id: string) =>
    id === 'food'
      ? lasting('Food', foodDays)
      : id === 'water'
        ? lasting('Water', waterDays)
        : lasting(ruleset.supplies?.[id]?.name ?? id, ownDays[id]);

  function lackMetBy(effect: Effect): string | false | undefined {
    switch (effect.do) {
      case 'forage':
        return store((waterDays ?? Infinity) < (foodDays ?? Infinity) ? 'water' : 'food');
      case 'gain':
        return store(effect.supply);
      case 'see-first':
      case 'sneak-ahead':
        return !covered('see-first', 'sneak-ahead') && 'Nobody is scouting';
      case 'raise-alarm':
        return !covered('raise-alarm') && 'Nobody is on guard';
      case 'cure': {
        const ill = present(trek).find(({ afflictions }) => afflictions.some(({ id }) => id === effect.affliction));
        return ill && `${ill.sheet.name} needs a cure`;
      }
      default:
        return undefined;
    }
  }

  const unguided = !isCampDay(trek) && !navigatorOf(trek) && needsNavigation(chart, hex, ground);
  return Object.fromEntries(
    duties.map(({ id, duty }) => [
      id,
      unguided && id === ruleset.navigation.role
        ? 'Nobody is navigating'
        : [...(duty?.always ?? []), ...(duty?.success ?? [])].map(lackMetBy).find(Boolean) || undefined,
    ]),
  );
}

/** What is the same for every traveller and role. */
const prospectsOf = onceForEach((trek: Trek) => {
  const land = landAhead(trek);
  return { ...land, lacks: lacksOf(trek, land) };
}, 4);

/** `rolled` is the traveller's check in that role, as far as its reader may know it; null if the role rolls nothing. */
export function roleOutlook(
  trek: Trek,
  traveller: Traveller,
  role: string,
  rolled: { skill: TestId; check: Check } | null,
): Pick<RoleOption, 'chance' | 'lack'> {
  const { chart, hex, ground, lacks } = prospectsOf(trek);
  const { ruleset } = trek;
  const duty = dutyToday(trek, ruleset.roles[role]!);
  const navigates = role === navigatingRole(ruleset) && !isCampDay(trek);
  const against = navigates ? 'navigation' : duty?.dc;
  const lack = lacks[role];
  if (!rolled || against === undefined) return lack ? { lack } : {};

  const dc = typeof against === 'number' ? against : dcOn(trek, ground, against);
  const mapped = navigates && read(chart.chunks, 'mapped', hex) > 0 ? (ruleset.navigation.mappedBonus ?? 0) : 0;
  const late = mapped + favouredBonus(trek, traveller, rolled.skill, ground.terrain);
  const chance = navigates && !needsNavigation(chart, hex, ground) ? 1 : chanceOf(rolled.check, dc - late);
  return { chance: Math.floor(chance * 100 + HAIR), ...(lack && { lack }) };
}
