import { driftsIn, hexMilesUnder, usualPace } from '@/lib/ruleset/lookups';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { TERRAINS } from '@/lib/terms/terrain';
import { assignRole } from './duties/roles';
import { milesToExplore } from './exploring/explore';
import { handOn } from './heirs';
import { isCrossed } from './movement/position';
import { correctDriftAtOnce } from './navigation/drift';
import type { Heir } from './records/party';
import type { Trek } from './trek';

/** What is part-done keeps its share of the whole. */
function rescale(trek: Trek, change: () => void): void {
  const { position } = trek.party;
  const [crossed, width, surveyMiles] = [isCrossed(trek), trek.map.hexMiles, milesToExplore(trek)];
  change();
  position.miles = crossed ? trek.map.hexMiles : position.miles * (trek.map.hexMiles / width);
  for (const survey of Object.values(trek.surveys)) survey.miles *= milesToExplore(trek) / surveyMiles;
}

export const setHexMiles = (trek: Trek, hexMiles: number): void =>
  rescale(trek, () => (trek.map = { ...trek.map, hexMiles }));

const only = <Value>(values: Readonly<Record<string, Value>>, kept: (value: Value, id: string) => unknown) =>
  Object.fromEntries(Object.entries(values).filter(([id, value]) => kept(value, id)));

function listOwnTerrains(trek: Trek): void {
  const { ruleset, map } = trek;
  const unlisted = Object.keys(ruleset.terrains).filter((id) => !(id in TERRAINS) && !map.palette.includes(id));
  if (unlisted.length > 0) trek.map = { ...map, palette: [...map.palette, ...unlisted] };
}

/** For a map that the party is not on, which keeps its own scale. */
export function carryRulesToMap(trek: Trek, ruleset: Ruleset, heirs: readonly Heir[]): void {
  const old = trek.ruleset;
  rescale(trek, () => (trek.ruleset = ruleset));
  listOwnTerrains(trek);
  trek.party.heirs = heirs.filter(({ kind }) => kind === 'terrain');
  handOn(trek, old);
}

/** Puts a ruleset in play at dawn, and lets go of whatever it has no place for. */
export function adoptRuleset(trek: Trek, ruleset: Ruleset): void {
  const { party, ruleset: old } = trek;
  const { roles, afflictions = {}, supplies = {}, speed, day } = ruleset;
  rescale(trek, () => {
    const hexMiles = hexMilesUnder(ruleset, old, trek.map.hexMiles);
    if (hexMiles !== trek.map.hexMiles) trek.map = { ...trek.map, hexMiles };
    trek.ruleset = ruleset;
  });

  listOwnTerrains(trek);
  handOn(trek, old);
  const { edition } = ruleset;
  if (edition && edition !== old.edition) trek.settings = { ...trek.settings, edition };

  const holders: Record<string, number> = {};
  for (const traveller of Object.values(trek.travellers).sort((a, b) => a.order - b.order)) {
    const { role } = traveller;
    const fits =
      role !== null && roles[role] && (holders[role] = (holders[role] ?? 0) + 1) <= (roles[role].most ?? Infinity);
    if (!fits) assignRole(trek, traveller, null);
    if (!fits || !roles[role]!.check) delete trek.rolls[traveller.id];
    traveller.laterRoles = only(
      traveller.laterRoles,
      (later, period) => day.rolesEachPeriod && day.periods[period] && (later === null || roles[later]),
    );
    traveller.afflictions = traveller.afflictions.filter(({ id }) => afflictions[id]);
  }
  if (speed.paces && !speed.paces[party.pace]) party.pace = usualPace(ruleset);
  party.watches = only(party.watches, (_, period) => day.periods[period]);
  // What is in store is kept even if the supply is gone, in case it comes back.
  for (const [id, { unit, start = 0 }] of Object.entries(supplies)) if (unit) party.stores.own[id] ??= start;
  if (!driftsIn(ruleset)) correctDriftAtOnce(trek);
  if (party.course.kind === 'lost' && ruleset.navigation.failure === 'never') party.course = { kind: 'sure' };
}

export function adoptNextRuleset(trek: Trek): void {
  if (!trek.nextRuleset || trek.day.phase !== 'dawn' || trek.othersUnderWay) return;
  adoptRuleset(trek, trek.nextRuleset);
  trek.nextRuleset = null;
}
