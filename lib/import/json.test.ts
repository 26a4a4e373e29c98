import { expect, test } from 'vitest';
import { nearLine, parseJson } from './json';
import { parseYaml } from './yaml';

test.each([
  ['{\n"name": "Wolves"\n"results": []}', 'This JSON is cut short or damaged near line 3. Export it again.'],
  ['{"name": "Wolves", "results": [', 'This JSON is cut short or damaged. Export it again.'],
  ['{"_id": 1}\n{"_id": 2,', 'Line 2 of this pack is cut short or damaged. Export it again.'],
])('unreadable JSON is refused in plain words: %j', (text, message) => {
  expect(() => parseJson(text)).toThrow(expect.objectContaining({ message }));
});

test('unreadable YAML is refused in plain words', () => {
  expect(() => parseYaml('name: Wolves\nresults: a: b\n')).toThrow(
    'This YAML is cut short or damaged near line 2. Mend it, or export it again.',
  );
});

test.each([
  [
    'Firefox',
    "JSON.parse: expected ',' or '}' after property value in object at line 2 column 1 of the JSON data",
    ' near line 2',
  ],
  ['Chrome', "Expected ',' or '}' after property value in JSON at position 8 (line 2 column 1)", ' near line 2'],
  ['Safari', "JSON Parse error: Expected '}'", ''],
])('the place is read from what %s says', (_, message, place) => {
  expect(nearLine('{"a": 1\n"b": 2}', new SyntaxError(message))).toBe(place);
});
