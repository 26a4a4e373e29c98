import { together, type OldRecords } from '../reshape';
import frozen from './rulesets.json' with { type: 'json' };

/** The two rulesets of format 1 as documents. They are frozen here, whatever becomes of the built-in ones. */
const DOCUMENTS: OldRecords = frozen;
const ROLE_ORDER = [
  'navigator',
  'scout',
  'forager',
  'gatherer',
  'trailblazer',
  'sentinel',
  'quartermaster',
  'cartographer',
  'tracker',
];
const otherThan = (id: string) => (id === 'journey' ? 'expedition' : 'journey');

function editedTerrain(terrain: OldRecords, { milesPerDay, navigationDc, forageDc, ...speed }: OldRecords): OldRecords {
  return {
    ...terrain,
    speed: { ...terrain.speed, ...speed, ...(milesPerDay && { trackless: milesPerDay }) },
    navigationDc,
    forageDc,
  };
}

/** A ruleset with the house rules that held whichever one was in play. */
function withHouseRules(id: string, settings: OldRecords): OldRecords {
  const ruleset = structuredClone(DOCUMENTS[id]);
  for (const [land, figures] of Object.entries<OldRecords>(settings[`${id}Terrain`]))
    ruleset.terrains[land] = editedTerrain(ruleset.terrains[land], figures);
  const roles = ROLE_ORDER.filter((role) => role in ruleset.roles || settings.extraRoles.includes(role));
  ruleset.roles = Object.fromEntries(
    roles.map((role) => [role, ruleset.roles[role] ?? DOCUMENTS[otherThan(id)].roles[role]]),
  );
  if (settings.lostDays) Object.assign(ruleset.navigation, { every: 'day', failure: 'day' });
  Object.assign(ruleset.exploring, { xpPercent: settings.exploringXpPercent, silver: settings.exploringSilver });
  ruleset.exhaustion.restNeedsCamp = settings.restNeedsCamp;
  ruleset.encounters.bands = settings.bands;
  return ruleset;
}

/** These three went back to a ruleset's own defaults whenever the GM switched to it. */
function inPlay(settings: OldRecords): OldRecords {
  const ruleset = withHouseRules(settings.ruleset, settings);
  const { hex, restless } = DOCUMENTS.expedition.encounters.checks;
  ruleset.encounters.checks = { hex, ...(settings.restlessNights && { restless }) };
  ruleset.exhaustion.armour = settings.armourExhaustion;
  ruleset.navigation.onRoads = !settings.roadsNeedNoNavigation;
  return ruleset;
}

/** House rules move into the campaign's own document, and a map's scale and climate onto the map. */
export const writeRuleset = together(['settings', 'map'], ({ settings, map }) => {
  const { edition, season, weather, sight, blindNavigation, autoNavigation, danger, gmRollsD100, hexMiles, climate } =
    settings;
  const other = otherThan(settings.ruleset);
  const spare = withHouseRules(other, settings);
  return {
    settings: {
      edition,
      season,
      weather,
      sight,
      blindNavigation,
      autoNavigation,
      danger,
      gmRollsD100,
      tableRollsSaves: false,
    },
    ruleset: inPlay(settings),
    ...(JSON.stringify(spare) !== JSON.stringify(DOCUMENTS[other]) && { [`spareRulesets/${other}`]: spare }),
    'maps/first': { ...map, hexMiles, climate, palette: [] },
  };
});
