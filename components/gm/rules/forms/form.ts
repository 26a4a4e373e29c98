import { terrainName } from '@/lib/ruleset/lookups';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { TEST_IDS, testName } from '@/lib/terms/characters';
import { STAPLES } from '@/lib/terms/supplies';
import type { Options } from '../blanks';
import type { Slot } from '../slot';

export interface FormProps {
  rules: Slot<Ruleset>;
  /** Of the role, terrain or other entry that the form is for. */
  id: string;
}

export const namesOf = (list: Record<string, { name: string }> = {}): Options =>
  Object.fromEntries(Object.entries(list).map(([id, { name }]) => [id, name || 'This one']));

export const TEST_OPTIONS: Options = Object.fromEntries(TEST_IDS.map((test) => [test, testName(test)]));

export const terrainOptions = (ruleset: Ruleset): Options =>
  Object.fromEntries(Object.keys(ruleset.terrains).map((id) => [id, terrainName(ruleset, id)]));

/** Whatever is kept in store, each with the unit that it is counted in. */
export const stockOptions = ({ supplies = {} }: Ruleset): Options =>
  Object.fromEntries(
    Object.entries({ ...STAPLES, ...supplies }).flatMap(([id, { name, unit }]) =>
      unit ? [[id, id === 'purse' ? 'sp from the purse' : `${unit} of ${name.toLowerCase() || 'this'}`]] : [],
    ),
  );
