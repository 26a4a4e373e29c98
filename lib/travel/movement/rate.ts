import { LIMITS } from '@/lib/input/limits';
import { milesAnHourAt, terrainName } from '@/lib/ruleset/lookups';
import { timetableOf } from '@/lib/ruleset/timetable';
import { vesselRules } from '@/lib/ruleset/vessels';
import { CONDITIONS } from '@/lib/terms/weather';
import { rolesWithSpeed } from '../duties/in-play';
import { firstOnDuty } from '../duties/roles';
import type { Rate, RateCause } from '../records/rate';
import type { Vessel } from '../records/vessel';
import { conditionsOf } from '../time/weather';
import { ignoresTerrain } from '../travellers/animals';
import { hasRangerIn } from '../travellers/travellers';
import type { Trek } from '../trek';
import { vesselAhead } from '../vessels/aboard';
import { bears, ruleOf } from '../vessels/fleet';
import { rateAboard } from '../vessels/vessel-rate';
import { figuresOn, terrainIdOf, type Ground } from './ground';
import { moversOf, multiplierFor } from './movers';
import { mostSlowed, paceOn } from './pace';

type Start = Omit<Rate, 'milesAnHour'>;

const causeOf = (trek: Trek, ground: Ground, favoured: boolean): RateCause => ({
  kind: 'ground',
  terrain: terrainName(trek.ruleset, terrainIdOf(trek, ground)),
  way: ground.way,
  favoured,
});

function byTerrain(trek: Trek, ground: Ground, ranger: boolean): Start {
  const { speed } = figuresOn(trek, ground);
  const favoured = ranger && speed[ground.way] < speed.road;
  const base = speed[favoured ? 'road' : ground.way] / timetableOf(trek.ruleset).travelHours;
  return { base, from: causeOf(trek, ground, favoured), factors: [], slowest: null };
}

function byPace(trek: Trek, ground: Ground, ranger: boolean): Start {
  const { ruleset } = trek;
  // A ranger's party is not slowed by the terrain, so it is not held to the terrain's pace either.
  const pace = paceOn(trek, ranger ? null : ground)!;
  const { name, milesADay } = ruleset.speed.paces![pace]!;
  const from: RateCause =
    pace === paceOn(trek, null)
      ? { kind: 'pace', name }
      : { kind: 'highest-pace', name, terrain: terrainName(ruleset, terrainIdOf(trek, ground)) };
  const own = figuresOn(trek, ground).speed[ground.way];
  const factors = own === 1 ? [] : [{ cause: causeOf(trek, ground, ranger), value: Math.max(own, ranger ? 1 : 0) }];
  return { base: milesADay! / timetableOf(ruleset).travelHours, from, factors, slowest: null };
}

function byTravellers(trek: Trek, ground: Ground, ranger: boolean): Start {
  const pace = trek.ruleset.speed.paces![paceOn(trek, ranger ? null : ground)!]!;
  const figures = figuresOn(trek, ground);
  let slowest: Rate['slowest'] = null;
  let base = 0;
  let value = 1;
  for (const { who, speed, gait } of moversOf(trek, ground.afloat)) {
    const own = milesAnHourAt(pace, speed);
    const multiplier = Math.max(multiplierFor(figures, ground, gait), ranger ? 1 : 0);
    if (slowest !== null && own * multiplier >= base * value) continue;
    slowest = who;
    base = own;
    value = multiplier;
  }
  return { base, from: null, factors: [{ cause: causeOf(trek, ground, ranger), value }], slowest };
}

function startOn(trek: Trek, ground: Ground): Start {
  const { by } = trek.ruleset.speed;
  const ranger = hasRangerIn(trek, ground.terrain);
  if (by === 'terrain') return byTerrain(trek, ground, ranger);
  return by === 'pace' ? byPace(trek, ground, ranger) : byTravellers(trek, ground, ranger);
}

/** Where the travellers' own speeds do not set the rate, the most slowed of them may still lower it. */
function addSlowing(trek: Trek, ground: Ground, rate: Start): void {
  const { by, slowed } = trek.ruleset.speed;
  const worst = by !== 'travellers' && slowed && mostSlowed(trek, ground.afloat, slowed !== 'in-proportion');
  if (!worst) return;
  const halved = slowed === 'halve' && worst.share <= 0.5;
  const value = slowed === 'in-proportion' || worst.share === 0 ? worst.share : halved ? 0.5 : 1;
  const ailing = worst.traveller.afflictions
    .map(({ id }) => trek.ruleset.afflictions?.[id])
    .find((each) => (each?.speed ?? 1) < 1);
  const cause: RateCause = ailing ? { kind: 'affliction', name: ailing.name } : { kind: 'exhaustion' };
  if (value < 1) rate.factors.push({ cause, value });
  if (value < 1 || worst.share <= 0.5) rate.slowest = { name: worst.traveller.sheet.name };
}

/** Conditions multiply, but only the worst of each group counts. */
function addConditions(trek: Trek, ground: Ground, rate: Start): void {
  const rules = trek.ruleset.speed.conditions;
  if (!rules) return;
  let conditions = conditionsOf(trek);
  if ((ground.giant || ground.fording) && !moversOf(trek, ground.afloat).every(ignoresTerrain)) {
    if (ground.giant) conditions = [...conditions, 'giant-terrain'];
    if (ground.fording) conditions = [...conditions, 'river-crossing'];
  }
  if (conditions.length === 0) return;
  const worst = new Map<string, Rate['factors'][number]>();
  for (const condition of conditions) {
    const { group } = CONDITIONS[condition];
    const value = rules[condition]?.speed ?? 1;
    if (value < (worst.get(group)?.value ?? 1)) worst.set(group, { cause: { kind: 'condition', condition }, value });
  }
  rate.factors.push(...worst.values());
}

export const rateOn = (trek: Trek, ground: Ground): Rate => rateWith(trek, ground, vesselAhead(trek, ground));

/** The rate of a party that has this vessel with it, or none. */
export function rateWith(trek: Trek, ground: Ground, vessel: Vessel | undefined): Rate {
  if (vessel && bears(trek, vessel, ground)) return rateAboard(trek, vessel, ground);
  const { ruleset, party } = trek;
  const rate = startOn(trek, ground);
  const { factors } = rate;
  addSlowing(trek, ground, rate);
  addConditions(trek, ground, rate);
  for (const { id, name, speed } of rolesWithSpeed(trek)) {
    if (ground.terrain !== 'water' && firstOnDuty(trek, id))
      factors.push({ cause: { kind: 'role', name }, value: speed! });
  }
  const load = vessel && party.mode !== 'explore' && ruleOf(trek, vessel);
  const { carrying } = vesselRules(ruleset);
  if (load && load.portable && carrying < 1)
    factors.push({ cause: { kind: 'carrying', name: load.name }, value: carrying });
  if (party.speedFactor !== 1) factors.push({ cause: { kind: 'gm' }, value: party.speedFactor });
  let milesAnHour = rate.base;
  for (const { value } of factors) milesAnHour *= value;
  milesAnHour = Math.min(LIMITS.milesAnHour, milesAnHour);
  return { base: rate.base, from: rate.from, factors, milesAnHour, slowest: rate.slowest };
}
