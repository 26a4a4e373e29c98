import { closedReason } from '@/lib/narration/idleness';
import { namesOf } from '@/lib/narration/telling';
import { navigatingRole } from '@/lib/ruleset/lookups';
import { RIDING_ANIMALS } from '@/lib/terms/animals';
import { decimal, listed } from '@/lib/text/figures';
import { firstOnDuty } from '@/lib/travel/duties/roles';
import { explorersOf, knowsTheWild, mapsWell } from '@/lib/travel/exploring/explorers';
import { isCampDay } from '@/lib/travel/movement/pace';
import { groundAhead, hasSomewhereToGo } from '@/lib/travel/movement/position';
import { navigatorOf } from '@/lib/travel/navigation/navigator';
import { whoIs } from '@/lib/travel/play';
import { armourTires } from '@/lib/travel/survival/exhaustion';
import { daysOfOwnSupplies } from '@/lib/travel/survival/own-supplies';
import { isDaylight } from '@/lib/travel/time/clock';
import { carriedBy, ridersOf } from '@/lib/travel/travellers/animals';
import { present } from '@/lib/travel/travellers/travellers';
import type { Trek } from '@/lib/travel/trek';
import { voyageAhead } from '@/lib/travel/vessels/aboard';
import { vesselWarnings } from './vessels';

function exploringWarning(trek: Trek): string | null {
  const { twoExplorers, role } = trek.ruleset.exploring;
  if (role && !firstOnDuty(trek, role))
    return `Exploring calls for a ${trek.ruleset.roles[role]!.name}, and there is none.`;
  if (!twoExplorers) return null;
  const [one, other] = explorersOf(trek);
  const fit = one && other && ((mapsWell(one) && knowsTheWild(other)) || (mapsWell(other) && knowsTheWild(one)));
  return fit
    ? null
    : 'Exploring calls for one traveller with cartographer’s tools and proficiency, and another with Nature or Survival.';
}

function animalWarnings(trek: Trek): string[] {
  const animals = Object.entries(trek.animals).filter(([, { away }]) => !away);
  const warnings = animals
    .filter(([id, { capacity }]) => carriedBy(trek, id) > capacity)
    .map(
      ([id, { name, capacity }]) =>
        `${name} is overloaded: ${decimal(carriedBy(trek, id))} of ${decimal(capacity)} lb.`,
    );
  const led = animals.filter(([id, { gait }]) => RIDING_ANIMALS.includes(gait) && ridersOf(trek, id).length === 0);
  if (
    led.length > 0 &&
    trek.ruleset.speed.conditions?.['leading-mount'] &&
    !trek.party.conditions.includes('leading-mount')
  ) {
    warnings.push(`Nobody rides ${listed(led.map(([, { name }]) => name))}: tick “Leading a mount” if it is led.`);
  }
  return warnings;
}

/** What the GM should know before the party moves. None of it stops the day. */
export function warningsFor(trek: Trek): string[] {
  const { party, ruleset } = trek;
  const travellers = present(trek);
  if (travellers.length === 0) return ['Nobody is with the party. Invite the players, or add a character under Party.'];
  if (!isDaylight(trek)) return [];

  const warnings: (string | null | false)[] = [];
  if (!isCampDay(trek)) {
    const aboard = voyageAhead(trek);
    const borne = aboard && !aboard.portable && trek.day.borne !== false;
    const armoured = borne ? [] : travellers.filter((traveller) => armourTires(trek, traveller));
    const guide = ruleset.roles[navigatingRole(ruleset) ?? ''];
    const unguided = guide !== undefined && party.mode === 'pass' && hasSomewhereToGo(trek) && !navigatorOf(trek);
    warnings.push(
      party.mode === 'explore' && exploringWarning(trek),
      unguided && `There is no ${guide.name}, so every navigation check will fail.`,
      armoured.length > 0 && `Armour will tire ${namesOf(armoured.map(whoIs))} at dusk.`,
      ...animalWarnings(trek),
      ...vesselWarnings(trek),
    );
  }
  for (const traveller of travellers) {
    const role = ruleset.roles[traveller.role ?? ''];
    const closed = role && closedReason(trek, traveller, traveller.role!);
    if (closed)
      warnings.push(
        `${traveller.sheet.name}, ${role.name}${traveller.overruled ? ' by your leave' : ', is idle'}. ${closed}`,
      );
  }
  for (const [id, days] of Object.entries(daysOfOwnSupplies(trek, groundAhead(trek))))
    warnings.push(days === 0 && `There is not enough for ${ruleset.supplies![id]!.name.toLowerCase()} today.`);
  const halved = (['food', 'water'] as const).filter((kind) => party.rations[kind] < 1);
  warnings.push(halved.length > 0 && `The party is on half rations of ${listed(halved)}.`);
  return warnings.filter((warning) => typeof warning === 'string');
}
