import { paceWords } from '@/lib/narration/rules';
import type { HouseRules, OpenSettings, RulesView } from '@/lib/protocol/rules-view';
import type { EncounterCheck } from '@/lib/ruleset/schema/encounters';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { sheetNeedsOf } from '@/lib/ruleset/sheet-needs';
import { timetableOf } from '@/lib/ruleset/timetable';
import { TERRAINS } from '@/lib/terms/terrain';
import { seasonOn } from '@/lib/travel/time/seasons';
import type { Trek } from '@/lib/travel/trek';

export function openSettings(trek: Trek): OpenSettings {
  const { settings, map, day } = trek;
  const { edition, weather, sight, blindNavigation, autoNavigation } = settings;
  return {
    edition,
    season: seasonOn(trek, day.number),
    weather,
    sight,
    blindNavigation,
    autoNavigation,
    hexMiles: map.hexMiles,
    climate: map.climate,
  };
}

const each = <From, To>(rules: Record<string, From> = {}, view: (rule: From) => To | undefined): Record<string, To> =>
  Object.fromEntries(Object.entries(rules).flatMap(([id, rule]) => (view(rule) ? [[id, view(rule)!]] : [])));

/** A chance in a region would name country that the party may not have found. Words and tables are for the GM alone. */
export const openRuleset = (ruleset: Ruleset): Ruleset =>
  JSON.parse(JSON.stringify(ruleset), (key, value) => {
    if (key === 'inRegions') return undefined;
    if (value?.do === 'ask-gm') return { ...value, words: '…' };
    return value?.do === 'roll-table' ? { ...value, table: '…' } : value;
  });

export const houseRules = (trek: Trek): HouseRules => ({ ...openSettings(trek), ruleset: openRuleset(trek.ruleset) });

export function rulesView(trek: Trek): RulesView {
  const { ruleset, map } = trek;
  const { name, day, speed, terrains, navigation, exploring, exhaustion, encounters } = ruleset;
  const timetable = timetableOf(ruleset);
  const isByNight = ({ when }: EncounterCheck) =>
    when === 'night' ||
    timetable.periods.some(({ id, end }) => end > timetable.dusk && when.includes(id) && when !== 'entering');
  return {
    ...openSettings(trek),
    ...timetable,
    name,
    roles: each(ruleset.roles, ({ name, glyph, most, keepsStores }) => ({
      name,
      glyph,
      ...(most && { most }),
      ...(keepsStores && { keepsStores }),
    })),
    navigator: navigation.role ?? null,
    navigation: { every: navigation.every, failure: navigation.failure },
    paces: each(speed.paces, (pace) => ({ name: pace.name, effect: paceWords(ruleset, pace) })),
    conditionsCount: speed.conditions !== undefined,
    mountsCount: speed.by === 'travellers',
    rolesEachPeriod: day.rolesEachPeriod ?? false,
    twoExplorers: exploring.twoExplorers ?? false,
    armourExhaustion: ruleset.exhaustion.armour,
    sheetNeeds: sheetNeedsOf(ruleset),
    restNeedsCamp: exhaustion.restNeedsCamp,
    nightChecks: Object.values(encounters.checks).some(isByNight),
    supplies: each(ruleset.supplies, ({ name, unit, price }) =>
      unit ? { name, unit, ...(price !== undefined && { price }) } : undefined,
    ),
    palette: map.palette.map((id) => {
      const { name, like, colour } = terrains[id] ?? {};
      return name && like ? { id, name, like, colour: colour ?? TERRAINS[like].fill } : null;
    }),
  };
}
