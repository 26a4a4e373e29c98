const SMALL_WORD =
  '(?:an?|the|and|or|of|on|in|at|to|by|for|from|with|near|around|under|is|are|was|has|holds|if|then|there|where|which)';
const DETERMINER = /\b(?:an?|the|this|that|your|their|its|each|every|another|one|same) $/i;
const TOLD_TO_ROLL =
  /(?:\b(?:re)?roll(?:s|ed|ing)?:? (?:(?:again|once|twice|with|on|an?|one|another) ){0,3}|\d on (?:an? )?)$/i;
const PLACE =
  /\b(?:areas?|rooms?|hex(?:es)?|maps?|keys?|sites?|zones?|cells?|levels?|squares?|sections?|locations?|chambers?|modules?|handouts?|entry|appendix|pages?|tables?|see)\.? $/i;
const A_TOOL = /^ (?:table|chart|roll|die|check|test)\b/i;
const A_NAMED_TOOL = new RegExp(String.raw`^(?: (?!${SMALL_WORD}\b)[\p{L}'’-]+){0,3} (?:table|chart|list)\b`, 'iu');
const A_THING_COUNTED = new RegExp(String.raw`^ ?(?!${SMALL_WORD}\b)\p{L}`, 'iu');

/**
 * Whether dice in a sentence are only spoken of, and stand for no number: an instruction ("roll a d6"), a table's name
 * ("the d100 loot table"), or a label that only looks like dice ("area D4").
 */
export function isMention(before: string, dice: string, after: string): boolean {
  if (TOLD_TO_ROLL.test(before) || A_TOOL.test(after)) return true;
  if ((DETERMINER.test(before) || /\b(?:on|use|see|consult) $/i.test(before)) && A_NAMED_TOOL.test(after)) return true;
  if (!/^d[\d%]+(?:\p{Pd}d?\d+)?$/iu.test(dice)) return false;
  if (PLACE.test(before) || DETERMINER.test(before) || /[/#_]$/.test(before)) return true;
  // Map keys are written with a capital, but so is "D6 goblins".
  return dice.startsWith('D') && !A_THING_COUNTED.test(after);
}
