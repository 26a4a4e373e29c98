import { looksLikeJson, parseJson } from './json';
import { readKey } from './key/read-key';
import { looksLikeTextMapper, readTextMapper } from './maps/text-mapper';
import { readWorldographer } from './maps/worldographer';
import { fencesIn } from './markdown';
import { refuseStranger } from './other-programs';
import { readData } from './read-data';
import { KNOWN, type Kind, type Reading } from './reading';
import { FileRefusal } from './refusal';
import { looksLikeRuleset, rulesetReading } from './ruleset';
import { readTextTables } from './tables/text';
import { linesOf } from './words';
import { isOnlyLists, looksLikeYaml, parseYaml } from './yaml';

/**
 * Reads pasted text, or a file's. `fileName` names a table that has no title. `wanted` chooses, where a file holds
 * things of several kinds.
 */
export function readText(text: string, fileName = '', wanted?: Kind): Reading {
  const bare = text.trim().replace(/^(?:```|~~~)(?:ya?ml\s+|\w*\s+(?=[[{]))([^]*)(?:```|~~~)$/, '$1');
  if (!bare) throw new FileRefusal('There is nothing here but empty space.');
  const isYaml = /\.ya?ml$/i.test(fileName);
  if (looksLikeRuleset(text, fileName) || (isYaml && wanted === 'ruleset')) return rulesetReading(text);
  if (looksLikeJson(bare)) return readData(parseJson(bare), fileName, wanted);
  refuseStranger({ text: bare });
  if (/^<(?:\?xml|map\s)/.test(bare)) {
    refuseStranger({ name: fileName });
    return readWorldographer(bare);
  }
  if (/^<(?:!doctype|html|svg)/i.test(bare)) throw new FileRefusal(`This is a web page or a drawing, not ${KNOWN}.`);

  const lines = linesOf(text);
  if (isYaml || looksLikeYaml(bare)) {
    const yaml = parseYaml(bare);
    if (!isOnlyLists(yaml)) return readData(yaml, fileName, wanted);
  }

  const maps = /text-?mapper/i.test(text)
    ? fencesIn(lines).filter(({ language }) => /^text-?mapper$/.test(language))
    : [];
  if (maps[0] && wanted !== 'tables') {
    const problems = maps.length > 1 ? [`The note holds ${maps.length} maps, and only the first was read.`] : [];
    return readTextMapper(linesOf(maps[0].content), problems);
  }
  const isMap = !maps[0] && looksLikeTextMapper(lines);
  // Text Mapper's lines start with a hex number too, but go on in small letters.
  const isProse =
    lines.filter((line) => /^[\d.]+(?:\t|\W+\p{Lu})/u.test(line.split('"')[0]!)).length * 2 >=
    lines.filter((line) => /^\d/.test(line)).length;
  const key = isMap && !isProse && wanted !== 'key' ? null : readKey(lines, fileName, wanted === 'key');
  if (key) return key;
  if (wanted === 'key')
    throw new FileRefusal(
      'No hex numbers were found. A key needs a Hex column, or headings such as “## 0304 Eel Weir”.',
    );
  return isMap ? readTextMapper(lines, []) : readTextTables(lines, fileName);
}
