import { ABILITIES, ABILITY_IDS, SKILL_IDS, testName, type AbilityId, type TestId } from './characters';

/** What a call can ask for: a check with a skill or an ability, a saving throw, or initiative. */
export type Wanted = TestId | `${AbilityId}-save` | 'initiative';

export const saveWith = <Ability extends AbilityId>(ability: Ability) => `${ability}-save` as const;

export const WANTED: Wanted[] = [...SKILL_IDS, ...ABILITY_IDS, ...ABILITY_IDS.map(saveWith), 'initiative'];

export const isSave = (wanted: Wanted): boolean => wanted.endsWith('-save');

/** The skill or the ability that it is rolled with. */
export const rolledWith = (wanted: Wanted): TestId =>
  wanted === 'initiative' ? 'dex' : (wanted.replace('-save', '') as TestId);

/** "Stealth check", "Dexterity save" or "Initiative". */
export const wantedName = (wanted: Wanted): string =>
  wanted === 'initiative' ? 'Initiative' : `${testName(rolledWith(wanted))} ${isSave(wanted) ? 'save' : 'check'}`;

export const HIGHEST_DC = 40;

/** Whether a hazard's words ask the whole party to roll, and not only those who do some one thing. */
export const isForEveryone = (words: string): boolean => /\beach traveller makes\b/i.test(words);

/** The roll that a hazard's words ask for, as in "Each traveller makes a Strength (Athletics) check". */
export function wantedIn(words: string): Wanted | undefined {
  const says = (phrase: string) => words.toLowerCase().includes(phrase.toLowerCase());
  const saved = ABILITY_IDS.find((ability) => says(`${ABILITIES[ability]} sav`));
  if (saved) return saveWith(saved);
  return [...SKILL_IDS, ...ABILITY_IDS].find((test) => says(`(${testName(test)})`) || says(wantedName(test)));
}
