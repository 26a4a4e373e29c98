import type { Campaign } from '@/lib/campaign/records';
import { decimal, listed } from '@/lib/terms/figures';
import { carriedBy, ridersOf } from './animals';
import { isDaylight } from './clock';
import { armourTires } from './dusk/exhaustion';
import { isCampDay } from './pace';
import { hasSomewhereToGo } from './position';
import { closedReason, explorersOf, knowsTheWild, mapsWell, onDuty } from './roles';
import { RIDING_ANIMALS } from './tables/animals';
import { ROLES } from './tables/roles';
import { RULESETS } from './tables/rulesets';
import { namesOf, present } from './travellers';

function exploringWarning(campaign: Campaign): string | null {
  if (!RULESETS[campaign.settings.ruleset].twoExplorers) {
    return onDuty(campaign, 'cartographer').length === 0
      ? 'Exploring calls for a Cartographer, and there is none.'
      : null;
  }
  const [one, other] = explorersOf(campaign);
  const fit = one && other && ((mapsWell(one) && knowsTheWild(other)) || (mapsWell(other) && knowsTheWild(one)));
  return fit
    ? null
    : 'Exploring calls for one traveller with cartographer’s tools and proficiency, and another with Nature or Survival.';
}

function animalWarnings(campaign: Campaign): string[] {
  const animals = Object.entries(campaign.animals).filter(([, { away }]) => !away);
  const warnings = animals
    .filter(([id, { capacity }]) => carriedBy(campaign, id) > capacity)
    .map(
      ([id, { name, capacity }]) =>
        `${name} is overloaded: ${decimal(carriedBy(campaign, id))} of ${decimal(capacity)} lb.`,
    );
  const led = animals.filter(([id, { gait }]) => RIDING_ANIMALS.includes(gait) && ridersOf(campaign, id).length === 0);
  if (
    led.length > 0 &&
    RULESETS[campaign.settings.ruleset].paces &&
    !campaign.party.conditions.includes('leading-mount')
  ) {
    warnings.push(`Nobody rides ${listed(led.map(([, { name }]) => name))}: tick “Leading a mount” if it is led.`);
  }
  return warnings;
}

/** What the GM should know before the party moves. None of it stops the day. */
export function warningsFor(campaign: Campaign): string[] {
  const { party } = campaign;
  const travellers = present(campaign);
  if (travellers.length === 0) return ['Nobody is with the party. Invite the players, or add a character under Party.'];
  if (!isDaylight(campaign)) return [];

  const warnings: (string | null | false)[] = [];
  if (!isCampDay(campaign)) {
    const armoured = travellers.filter((traveller) => armourTires(campaign, traveller));
    const unguided = party.mode === 'pass' && hasSomewhereToGo(campaign) && onDuty(campaign, 'navigator').length === 0;
    warnings.push(
      party.mode === 'explore' && exploringWarning(campaign),
      unguided && 'There is no Navigator, so every navigation check will fail.',
      armoured.length > 0 && `Armour will tire ${namesOf(armoured)} at dusk.`,
      ...animalWarnings(campaign),
    );
  }
  for (const traveller of travellers) {
    const closed = traveller.role && closedReason(campaign, traveller, traveller.role);
    if (closed)
      warnings.push(
        `${traveller.sheet.name}, ${ROLES[traveller.role!].name}${traveller.overruled ? ' by your leave' : ', is idle'}. ${closed}`,
      );
  }
  const halved = (['food', 'water'] as const).filter((kind) => party.rations[kind] < 1);
  warnings.push(halved.length > 0 && `The party is on half rations of ${listed(halved)}.`);
  return warnings.filter((warning) => typeof warning === 'string');
}
