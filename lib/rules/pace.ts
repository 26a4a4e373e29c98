import type { Campaign } from '@/lib/campaign/records';
import { isDaylight } from './clock';
import type { PaceId } from './tables/expedition';
import { RULESETS } from './tables/rulesets';
import { WEATHERS, type ConditionId } from './tables/weather';

/** Today is, or is planned as, a whole day in one place. */
export function isCampDay(campaign: Campaign): boolean {
  const { day, party } = campaign;
  return isDaylight(campaign) ? party.mode === 'camp' && !day.toiled : day.camping;
}

/** The pace that counts now: none in camp, or in a ruleset without paces. */
export function paceOf(campaign: Campaign): PaceId | null {
  const { settings, party, day } = campaign;
  if (!RULESETS[settings.ruleset].paces || isCampDay(campaign)) return null;
  const onlyExplored = day.explorers !== null && day.phase !== 'march' && day.miles === 0;
  return party.mode === 'explore' || onlyExplored ? 'exploration' : party.pace;
}

/** The weather's and the GM's. */
export function conditionsOf({ day, party }: Campaign): readonly ConditionId[] {
  const { conditions } = WEATHERS[day.weather];
  return party.conditions.length === 0 ? conditions : [...new Set([...conditions, ...party.conditions])];
}
