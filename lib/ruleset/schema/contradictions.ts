import { diceRange } from '@/lib/dice/notation';
import { LIMITS } from '@/lib/input/limits';
import { isStaple, STAPLES } from '@/lib/terms/supplies';
import { TERRAIN_IDS, TERRAINS } from '@/lib/terms/terrain';
import { decimal, listed } from '@/lib/text/figures';
import type { Modifier } from './basics';
import type { Effect } from './effects';
import type { Chance } from './encounters';
import type { Ruleset } from './ruleset';

type Path = (string | number)[];

export interface Contradiction {
  path: Path;
  message: string;
}

/** Finds the places where parts of a document are each valid, but contradict one another. */
export function contradictionsIn(ruleset: Ruleset): Contradiction[] {
  const { day, speed, terrains, navigation, roles, exploring, encounters } = ruleset;
  const { supplies = {}, afflictions = {} } = ruleset;
  const { paces = {}, conditions = {} } = speed;
  const found: Contradiction[] = [];
  const fault = (path: Path, message: string) => found.push({ path, message });

  const stores = { ...STAPLES, ...Object.fromEntries(Object.entries(supplies).filter(([, { unit }]) => unit)) };
  const lists = {
    role: roles,
    pace: paces,
    terrain: terrains,
    period: day.periods,
    affliction: afflictions,
    supply: stores,
  };
  function refers(path: Path, kind: keyof typeof lists, id: string | undefined): void {
    if (id === undefined || Object.hasOwn(lists[kind], id)) return;
    const known = Object.keys(lists[kind]);
    fault(
      path,
      `there is no ${kind} “${id}”${known.length > 0 ? `: there ${known.length > 1 ? 'are' : 'is'} ${listed(known)}` : ''}`,
    );
  }
  const checkModifiers = (path: Path, list: Pick<Modifier, 'roles'>[] = []) =>
    list.forEach((modifier, place) => modifier.roles?.forEach((role) => refers([...path, place], 'role', role)));
  function checkEffects(path: Path, list: Effect[] = []): void {
    list.forEach((effect, place) => {
      if ('supply' in effect) refers([...path, place], 'supply', effect.supply);
      if ('affliction' in effect) refers([...path, place], 'affliction', effect.affliction);
      if (effect.do === 'boost') effect.roles?.forEach((role) => refers([...path, place], 'role', role));
    });
  }

  const periods = Object.values(day.periods);
  const length = periods.reduce((sum, { hours }) => sum + hours, 0);
  if (Math.abs(length - 24) > 1e-6)
    fault(['day', 'periods'], `the periods add up to ${decimal(length)} hours, and a day has 24`);
  if (!periods.some(({ marching }) => marching)) fault(['day', 'periods'], 'at least one period must be for marching');

  const figure = ({ terrain: null, pace: 'milesADay', travellers: 'perTenFeet' } as const)[speed.by];
  if (figure && Object.keys(paces).length === 0) fault(['speed'], 'this kind of speed needs at least one pace');
  for (const [id, pace] of Object.entries(paces)) {
    if (figure && pace[figure] === undefined)
      fault(
        ['speed', 'paces', id],
        `the ${pace.name} pace needs its ${figure === 'milesADay' ? 'miles a day' : 'miles an hour for each ten feet'}`,
      );
    checkModifiers(['speed', 'paces', id, 'checks'], pace.checks);
  }
  for (const [id, { checks }] of Object.entries(conditions))
    checkModifiers(['speed', 'conditions', id, 'checks'], checks);

  for (const id of TERRAIN_IDS) if (!terrains[id]) fault(['terrains'], `the terrain “${id}” is missing`);
  for (const [id, terrain] of Object.entries(terrains)) {
    const builtIn = id in TERRAINS;
    if (!builtIn && !(terrain.name && terrain.like))
      fault(['terrains', id], `the terrain “${id}” needs a name, and a built-in terrain that it is like`);
    if (builtIn && (terrain.name ?? terrain.like ?? terrain.colour))
      fault(
        ['terrains', id],
        `“${id}” is built in and keeps its name and looks: add a terrain of your own that is like it`,
      );
    refers(['terrains', id, 'highestPace'], 'pace', terrain.highestPace);
    refers(['terrains', id, 'fasterWith'], 'pace', terrain.fasterWith?.pace);
  }

  refers(['navigation', 'role'], 'role', navigation.role);
  const navigator = navigation.role === undefined ? undefined : roles[navigation.role];
  if (navigation.failure !== 'never' && !(navigator?.check && navigator.travelling && navigator.most === 1))
    fault(['navigation'], 'navigation needs a role for one traveller, with a check and a duty on the move');

  for (const [id, role] of Object.entries(roles)) {
    refers(['roles', id, 'uses'], 'supply', role.uses);
    for (const when of ['travelling', 'camp'] as const) {
      for (const list of ['always', 'success', 'failure'] as const)
        checkEffects(['roles', id, when, list], role[when]?.[list]);
    }
  }
  refers(['exploring', 'pace'], 'pace', exploring.pace);
  refers(['exploring', 'role'], 'role', exploring.role);
  checkEffects(['sustenance', 'riverWater'], ruleset.sustenance.riverWater);

  for (const [id, supply] of Object.entries(supplies)) {
    if (isStaple(id)) fault(['supplies', id], `every ruleset already has “${id}”, so this supply needs another id`);
    supply.daily?.forEach((change, place) => {
      const path = ['supplies', id, 'daily', place];
      refers(path, 'supply', change.of);
      if (!supply.unit && (change.of === undefined || change.per === 'item'))
        fault(path, `${supply.name} needs a unit, to be kept in store`);
      change.terrains?.forEach((terrain) => refers(path, 'terrain', terrain));
    });
    checkEffects(['supplies', id, 'without'], supply.without);
  }
  for (const [id, { checks }] of Object.entries(afflictions)) checkModifiers(['afflictions', id, 'checks'], checks);

  function checkTotals(path: Path, { dice, from, to }: Exclude<Chance, string>): void {
    const range = diceRange(dice);
    if (from > to) fault(path, `the totals from ${from} to ${to} end before they start`);
    else if (range && (from > range.max || to < range.min))
      fault(path, `${dice} can never roll ${from === to ? from : `from ${from} to ${to}`}`);
  }
  for (const [id, check] of Object.entries(encounters.checks)) {
    const path = ['encounters', 'checks', id];
    const { when, chance, tracks } = check;
    if (Array.isArray(when)) for (const period of when) refers([...path, 'when'], 'period', period);
    for (const where of ['chance', 'inExploredCountry', 'onRoads'] as const) {
      if (typeof check[where] === 'object') checkTotals([...path, where], check[where]);
    }
    check.inRegions?.forEach((regional, place) => {
      if (typeof regional.chance === 'object') checkTotals([...path, 'inRegions', place], regional.chance);
    });
    if (tracks && typeof chance === 'object') checkTotals([...path, 'tracks'], { ...chance, ...tracks });
  }

  const { characters } = LIMITS.ruleset;
  if (JSON.stringify(ruleset).length > characters)
    fault([], `these rules are too long: the limit is about ${characters.toLocaleString('en')} characters in all`);
  return found;
}
