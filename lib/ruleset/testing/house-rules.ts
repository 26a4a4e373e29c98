import { EXPEDITION } from '../built-in/expedition';
import { JOURNEY } from '../built-in/journey';

/** A document with some of the commonest changes made, each of which takes one word in a test. */
export function withHouseRules(document, changes) {
  const ruleset = structuredClone(document);
  const { navigation, exhaustion, encounters, exploring } = ruleset;
  const rules = {
    armourExhaustion: (on) => (exhaustion.armour = on),
    restNeedsCamp: (on) => (exhaustion.restNeedsCamp = on),
    roadsNeedNoNavigation: (on) => (navigation.onRoads = !on),
    lostDays: (on) => on && Object.assign(navigation, { every: 'day', failure: 'day' }),
    restlessNights: (on) =>
      on ? (encounters.checks.restless = EXPEDITION.encounters.checks.restless) : delete encounters.checks.restless,
    extraRoles: (roles) =>
      roles.forEach((role) => (ruleset.roles[role] ??= EXPEDITION.roles[role] ?? JOURNEY.roles[role])),
    exploringXpPercent: (percent) => (exploring.xpPercent = percent),
    exploringSilver: (silver) => (exploring.silver = silver),
    bands: (bands) => (encounters.bands = bands),
    terrains: (terrains) =>
      Object.entries(terrains).forEach(
        ([id, figures]) => (ruleset.terrains[id] = { ...ruleset.terrains[id], ...figures }),
      ),
  };
  for (const [rule, value] of Object.entries(changes)) rules[rule](value);
  return ruleset;
}
