import { LIMITS } from '@/lib/input/limits';
import { vesselRules } from '@/lib/ruleset/vessels';
import { CONDITIONS } from '@/lib/terms/weather';
import type { Ground } from '../movement/ground';
import type { Rate } from '../records/rate';
import type { Vessel } from '../records/vessel';
import { conditionsOf } from '../time/weather';
import type { Trek } from '../trek';
import { ruleOf } from './fleet';

/** A vessel takes no pace, and nobody aboard slows it. */
export function rateAboard(trek: Trek, vessel: Vessel, ground: Ground): Rate {
  const rules = vesselRules(trek.ruleset);
  const { name, milesAnHour: base, flies } = ruleOf(trek, vessel);
  const { speedFactor } = trek.party;
  const water = flies ? null : ground.water;
  const condition = conditionsOf(trek).find((id) => CONDITIONS[id].group === 'wind');
  const all: Rate['factors'] = [
    ...(condition ? [{ cause: { kind: 'condition', condition } as const, value: rules.storm }] : []),
    { cause: { kind: 'upstream' }, value: water === 'upstream' ? rules.upstream : 1 },
    { cause: { kind: 'gm' }, value: speedFactor },
  ];
  const factors = all.filter(({ value }) => value !== 1);
  const current = water === 'downstream' ? rules.current * speedFactor : 0;
  const milesAnHour = Math.min(LIMITS.milesAnHour, factors.reduce((sofar, { value }) => sofar * value, base) + current);
  return { base, from: { kind: 'vessel', name }, factors, ...(current > 0 && { current }), milesAnHour, slowest: null };
}
