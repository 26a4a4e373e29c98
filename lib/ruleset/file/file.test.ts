import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import * as z from 'zod';
import { readFile } from '@/lib/import/read-file';
import { Refused } from '@/lib/input/refusals';
import { RULESET_IDS, RULESETS } from '../built-in/all';
import { RULESET_VERSION } from '../schema/ruleset';
import { JUNGLE, JUNGLE_TEXT } from '../testing/jungle';
import { publishedFiles } from '../testing/published';
import { randomRuleset } from '../testing/random-ruleset';
import { rulesetJsonSchema } from './json-schema';
import { readRuleset } from './read';
import { writeRuleset } from './write';

/** The order of keys is part of a ruleset. */
const expectAlike = (one, other) => expect(JSON.stringify(one, null, 1)).toBe(JSON.stringify(other, null, 1));

function edited(was, is) {
  expect(JUNGLE_TEXT).toMatch(was);
  return JUNGLE_TEXT.replace(was, is);
}

describe('writing', () => {
  it.each(RULESET_IDS)('%s is plain YAML that names its schema', (id) => {
    const text = writeRuleset(RULESETS[id], 'https://example.org/ruleset.schema.json');
    expect(text).toMatch(/^# yaml-language-server: \$schema=https:\/\/example.org\/ruleset.schema.json\n/);
    expect(text).toMatch(/^ {2}swamp: \{.*\}$/m);
    expect(parse(text, { maxAliasCount: 0 })).toEqual(RULESETS[id]);
    expect(readRuleset(text)).toEqual(RULESETS[id]);
  });

  it('loses nothing of any ruleset', () => {
    for (let seed = 1; seed <= 40; seed++) {
      const ruleset = randomRuleset(seed);
      expectAlike(readRuleset(writeRuleset(ruleset, '')), ruleset);
    }
  });
});

describe('the published schema', () => {
  it('and the page of fields are current: if not, run `npm run ruleset-schema`', async () => {
    for (const [path, text] of await publishedFiles()) expect(readFileSync(path, 'utf8'), path).toBe(text);
  });

  it('accepts what Hexmarch writes and ships, and finds a misspelt field', () => {
    const accepts = (text) => z.fromJSONSchema(rulesetJsonSchema()).safeParse(parse(text)).success;
    const files = [JUNGLE_TEXT, ...RULESET_IDS.map((id) => writeRuleset(RULESETS[id], ''))];
    expect(files.map(accepts)).toEqual(files.map(() => true));
    expect(accepts(edited('stopsRest', 'stopsRests'))).toBe(false);
  });
});

describe('versions', () => {
  const folder = join(import.meta.dirname, 'fixtures');

  it('each have a file that is never remade, and every figure in it is still read', () => {
    const names = Array.from({ length: RULESET_VERSION }, (_, place) => `version-${place + 1}.yaml`);
    expect(readdirSync(folder)).toEqual(names);
    for (const name of names) {
      const text = readFileSync(join(folder, name), 'utf8');
      expect(readRuleset(text)).toMatchObject({ ...parse(text), version: RULESET_VERSION });
    }
  });

  it('from a later release are told apart from mistakes', () => {
    expect(() => readRuleset(edited('version: 1', 'portals: 3\nversion: 99'))).toThrow(
      'Line 5: this is version 99 of the ruleset format, and this Hexmarch reads up to 1. Upgrade Hexmarch.',
    );
  });
});

describe('reading a file as people type and save it', () => {
  it.each([
    ['hexMiles: 10', 'Hex miles: "10"'],
    ['hexMiles: 10', 'hex_miles: 10.0 # across'],
    ['hexMiles: 10', 'hexMiles:\u00a010\nedition:'],
    ['armour: false', 'armor: No'],
    ['stopsRest: true', 'stops rest: yes'],
    ['milesADay: 12.5', 'milesADay: 12½'],
    ['milesADay: 7.5', 'milesADay: 7 1/2'],
    ['gives: -5', 'gives: −5'],
    ['gives: 5', 'gives: +5'],
    ['ability: con', 'ability: Constitution'],
    ['per: traveller', 'per: traveler'],
    ['skills: [survival]', 'skills: Survival'],
    ['affliction: river-sickness', 'affliction: River sickness'],
    ['  light-forest:', '  Light Forest:'],
    ['when: [morning, afternoon, night]', 'when: "Morning, afternoon, night"'],
    ['without: [{ do: afflict, affliction: fever }]', 'without: { do: Afflict, affliction: fever }'],
    [/ {2}plains: (.*)\n {2}farmland: .*/, '  plains: &open $1\n  farmland: *open'],
    [/ {2}prairie: (.*)\n {2}coast: .*/, '  prairie: &open $1\n  coast: { <<: *open, navigationDc: 10 }'],
    [/\n/g, '\r'],
    [/^ +/gm, (indent) => '\u00a0'.repeat(indent.length)],
    [/^/, '---\n'],
  ])('%s as %s', (was, is) => expectAlike(readRuleset(edited(was, is)), JUNGLE));

  it.each([
    ['rules.yaml', Buffer.from(`\uFEFF${JUNGLE_TEXT.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['rules.yml', Buffer.from(JUNGLE_TEXT.replaceAll('’', '\x92'), 'latin1')],
    ['rules.yaml.txt', Buffer.from(JUNGLE_TEXT.replace(/^#.*\n/gm, ''))],
    ['rules.md', Buffer.from(`\`\`\`yaml\n${JUNGLE_TEXT}\`\`\`\n`)],
    ['rules.json', Buffer.from(JSON.stringify({ $schema: 'x', ...JUNGLE }))],
    ['tabs.json', Buffer.from(JSON.stringify(JUNGLE, null, '\t'))],
  ])('%s', async (name, bytes) => expectAlike(readRuleset((await readFile(bytes, name)).text), JUNGLE));

  it('leaves a note with a few such headings to the table reader', async () => {
    const note = 'Version: 2\nRoles:\n1. Scout\n2. Cook\n\nNavigation:\n1. Lost\n2. Found';
    expect((await readFile(Buffer.from(note), 'notes.md')).kind).toBe('tables');
  });
});

describe('a wrong file is refused with its line and the cause', () => {
  it.each([
    ['hexMiles: 10', 'hexMiles: 0', ': the width of a hex (“hexMiles”) must be a number from 1 to 100, not “0”.'],
    ['hexMiles: 10', 'hexMiles: 10 miles', 'must be a number from 1 to 100, not “10 miles”.'],
    ['  water: 2', '  water: 1,5', 'not “1,5”'],
    [
      '      dc: forage',
      '      dc: hard',
      ', in the role “forager”: the DC must be a whole number from 1 to 40, or be one of navigation, forage, search, not “hard”.',
    ],
    [
      '    stopsRest: true',
      '    stopRest: true',
      ', in the affliction “fever”: there is no field “stopRest”: the fields here are name, save,',
    ],
    ['    stopsRest: true', '    stopsRest: maybe', 'must be true or false, not “maybe”'],
    ['[survival]', '[survivl]', 'in the role “navigator”: each entry of “skills” must be one of acrobatics,'],
    ['do: clue', 'do: dance', 'the effect (“do”) must be one of gain,'],
    [
      'affliction: fever',
      'affliction: ague',
      ', in the supply “salve”: there is no affliction “ague”: there are fever and river-sickness.',
    ],
    ['dice: 1d20', 'dice: 1d12', ', in the encounter check “wandering”: 1d12 can never roll from 16 to 20.'],
    ['dice: 1d20', 'dice: 21d6', 'must be at most 20 dice'],
    ['glyph: compass', 'glyph: sextant', 'the symbol (“glyph”) must be one of compass, spyglass'],
    ['glyph: canoe', 'glyph: coracle', 'the symbol (“glyph”) must be one of sailboat, canoe'],
    ['dice: 1d20', 'dice: twenty', 'the dice must be a number or dice'],
    [/ {2}periods:\n(.*)hours: 4/, '  periods:\n$1hours: 5', 'the periods add up to 25 hours, and a day has 24.'],
    [/ {2}bands:\n(.*)to: 5/, '  bands:\n$1to: 4', 'there is a gap: no band holds 5.'],
    [/terrains:\n.*\n/, 'terrains:\n', 'the terrain “plains” is missing.'],
    ['  fever:\n    name: Fever', '  fever:', ', in the affliction “fever”: the name must be given.'],
    ['  tracker:', '  Forager:', '“Forager” is given twice.'],
    ['  tracker:', '  __proto__:', 'the id “__proto__” must be small letters'],
    ['  water: 2', '\twater: 2', 'indented with a tab'],
    ['  water: 2', '  water 2', 'needs a colon'],
    ['name: Jungle crawl', 'name: Jungle: a crawl', 'hold a colon and need quotes'],
    ['name: Morning,', 'name: Morning, early,', 'a comma ends a value unless the value is in quotes'],
    ['name: Evening, hours: 4', 'name: Evening, hours:4', 'put a space after the colon'],
    ['name: Jungle crawl', 'name: *Jungle*', 'put it in quotes'],
    ['hexMiles: 10', '---', 'a file holds one ruleset'],
  ])('%s as %s', (was, is, cause) => {
    const line = JUNGLE_TEXT.slice(
      0,
      typeof was === 'string' ? JUNGLE_TEXT.indexOf(was) : JUNGLE_TEXT.search(was),
    ).split('\n').length;
    expect(() => readRuleset(edited(was, is))).toThrow(cause);
    expect(() => readRuleset(edited(was, is))).toThrow(new RegExp(`^Line ${line}\\b`));
  });

  it('a colour that YAML would take for a comment', () => {
    const text = `${JUNGLE_TEXT}  ash:\n    name: Ash\n    colour: #62a078\n`;
    expect(() => readRuleset(text)).toThrow('in the terrain “ash”: the colour must be in quotes');
  });

  it('past its limits', () => {
    const roles = Array.from({ length: 25 }, (_, place) => `  role-${place}: { name: R, glyph: compass }\n`).join('');
    expect(() => readRuleset(edited('\nroles:\n', `\nroles:\n${roles}`))).toThrow('the roles must number at most 24');
    expect(() => readRuleset(`${JUNGLE_TEXT}#${'-'.repeat(500_000)}`)).toThrow('at most 500 kB');
    expect(() => readRuleset(`version: 1\nday: ${'['.repeat(100_000)}`)).toThrow(Refused);
    expect(() => readRuleset(edited('hexMiles: 10', `hexMiles: ${'1'.repeat(400_000)}x`))).toThrow('a number');
    expect(() => readRuleset('version: 1\nday: &day { <<: *day }')).toThrow('at most 200 aliases');
  });

  it('whatever is typed into it', () => {
    const slip = fc.tuple(fc.nat(4_000), fc.nat(12), fc.string({ unit: fc.constantFrom(...'\n :,-{}[]"&*#|!?1a') }));
    const property = fc.property(slip, ([place, cut, typed]) => {
      try {
        readRuleset(JUNGLE_TEXT.slice(0, place) + typed + JUNGLE_TEXT.slice(place + cut));
      } catch (error) {
        expect(error.message).toMatch(/^Line [1-9]\d*[:,] /);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
