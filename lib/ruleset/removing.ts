import { withChanges } from './changes';
import { LISTS } from './parts';
import type { Effect } from './schema/effects';
import type { Role } from './schema/roles';
import type { Ruleset } from './schema/ruleset';

export const canNavigate = ({ check, travelling, most }: Role): boolean => Boolean(check && travelling && most === 1);

const values = <Value>(list: Record<string, Value> | undefined): Value[] => Object.values(list ?? {});

function effectLists({ roles, supplies, sustenance }: Ruleset): (Effect[] | undefined)[] {
  const duties = values(roles).flatMap(({ travelling, camp }) => [travelling, camp]);
  return [
    ...duties.flatMap((duty) => [duty?.always, duty?.success, duty?.failure]),
    ...values(supplies).map(({ without }) => without),
    sustenance.riverWater,
  ];
}

function drop<Item>(list: Item[] | undefined, goes: (item: Item) => boolean): void {
  list?.splice(0, list.length, ...list.filter((item) => !goes(item)));
}

/** Takes an id out of a list of them, and says whether it was the last. An empty list would mean all of them. */
function emptied(ids: string[] | undefined, id: string): boolean {
  if (!ids?.includes(id)) return false;
  drop(ids, (each) => each === id);
  return ids.length === 0;
}

const FORGET: Record<keyof typeof LISTS, (ruleset: Ruleset, id: string, heir?: string) => void> = {
  role(ruleset, id, heir) {
    const { speed, afflictions, navigation, exploring, roles } = ruleset;
    for (const { checks } of [...values(speed.paces), ...Object.values(speed.conditions ?? {}), ...values(afflictions)])
      drop(checks, (modifier) => emptied(modifier.roles, id));
    for (const list of effectLists(ruleset)) drop(list, (effect) => effect.do === 'boost' && emptied(effect.roles, id));
    if (exploring.role === id) exploring.role = heir;
    if (navigation.role !== id) return;
    if (heir && canNavigate(roles[heir]!)) navigation.role = heir;
    else Object.assign(navigation, { role: undefined, failure: 'never' });
  },
  pace({ terrains, exploring, speed }, id, heir) {
    for (const terrain of values(terrains)) {
      if (terrain.highestPace === id) terrain.highestPace = heir;
      if (terrain.fasterWith?.pace === id)
        terrain.fasterWith = heir ? { ...terrain.fasterWith, pace: heir } : undefined;
    }
    if (exploring.pace === id) exploring.pace = heir;
    if (values(speed.paces).length === 0) delete speed.paces;
  },
  terrain({ supplies }, id) {
    for (const { daily } of values(supplies)) drop(daily, ({ terrains }) => emptied(terrains, id));
  },
  supply(ruleset, id) {
    for (const role of values(ruleset.roles)) if (role.uses === id) delete role.uses;
    for (const { daily } of values(ruleset.supplies)) drop(daily, ({ of }) => of === id);
    for (const list of effectLists(ruleset)) drop(list, (effect) => 'supply' in effect && effect.supply === id);
  },
  affliction(ruleset, id) {
    for (const list of effectLists(ruleset)) drop(list, (effect) => 'affliction' in effect && effect.affliction === id);
  },
  period({ encounters: { checks } }, id) {
    for (const [check, { when }] of Object.entries(checks))
      if (Array.isArray(when) && emptied(when, id)) delete checks[check];
  },
  check() {},
  vessel() {},
};

/**
 * A ruleset without one of its entries, and without any rule that applied only to that entry. `heir` is the role or
 * pace that takes its place.
 */
export function removed(ruleset: Ruleset, kind: keyof typeof LISTS, id: string, heir?: string): Ruleset {
  // Two parts of a document may share one array. A structured clone would still share it, so editing one would change
  // both.
  const copy: Ruleset = JSON.parse(JSON.stringify(withChanges(ruleset, [{ path: [...LISTS[kind], id] }])));
  FORGET[kind](copy, id, heir);
  return JSON.parse(JSON.stringify(copy));
}
