import { asId } from '@/lib/input/typed-id';
import type { Ruleset } from '../schema/ruleset';
import { STANDARD_2014, STANDARD_2024 } from './by-the-book';
import { EXPEDITION } from './expedition';
import { JOURNEY } from './journey';
import { WATCHES } from './watches';

/** The documents that ship. A campaign keeps its own copy, so a release never changes a running campaign's figures. */
export const RULESETS = {
  journey: JOURNEY,
  expedition: EXPEDITION,
  'standard-2014': STANDARD_2014,
  'standard-2024': STANDARD_2024,
  watches: WATCHES,
};

export type RulesetId = keyof typeof RULESETS;
export const RULESET_IDS = Object.keys(RULESETS) as RulesetId[];

/** By its id, however that is typed. */
export function builtInNamed(typed: string): Ruleset | undefined {
  const id = RULESET_IDS.find((known) => known === asId(typed));
  return id && RULESETS[id];
}
