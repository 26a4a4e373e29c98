/** A ruleset is only recognised here. `lib/ruleset/file` reads its text, which it needs in order to name a line. */
export interface RulesetReading {
  kind: 'ruleset';
  text: string;
  problems: string[];
}

const SECTION = /(?:^|[{,])[ \t\u00a0]*"?(hex[ _-]?miles|terrains|navigation|roles|exploring|sustenance|version)"?:/gim;
const SCHEMA_LINE = /^#.{0,40}\$schema=.*ruleset\.schema\.json/m;

/**
 * A damaged ruleset must be told what is wrong with it, so this asks only for its schema line or some of its sections.
 * A GM's notes may have a few such headings too.
 */
export function looksLikeRuleset(text: string, fileName: string): boolean {
  const sections = new Set<string>();
  for (const [, name] of text.matchAll(SECTION)) sections.add(name!.toLowerCase());
  return sections.size >= (/\.ya?ml$/i.test(fileName) ? 2 : 5) || SCHEMA_LINE.test(text.slice(0, 1_000));
}

/** A fence that was copied with it is blanked, so that the lines keep their numbers. */
export const rulesetReading = (text: string): RulesetReading => ({
  kind: 'ruleset',
  text: text.replace(/^(?:```|~~~)\w*[ \t]*$/gm, ''),
  problems: [],
});
