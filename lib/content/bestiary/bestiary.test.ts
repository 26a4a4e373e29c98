import { describe, expect, it } from 'vitest';
import { averageOf } from '@/lib/dice/average';
import { CREATURE_IDS } from '../creatures';
import { xpOf } from './challenge';
import { BESTIARY, findCreature } from './figures';
import { pluralOf } from './names';
import { loadStatBlock } from './stat-block';
import { wordBlock } from './wording';

const modifier = (score) => Math.floor((score - 10) / 2);

/** These keep the attack bonus that the source gives, though it follows from no ability. */
const ODD_BONUSES = {
  2014: ['bat', 'chain devil', 'couatl', 'crab', 'ghast', 'iron golem', 'lemure', 'lizard', 'quasit', 'rat'],
  2024: [],
};

describe.each(['2014', '2024'])('the %s bestiary', async (edition) => {
  const blocks = await Promise.all(BESTIARY[edition].map(({ name }) => loadStatBlock(name, edition)));
  const failing = (holds) => blocks.filter((block) => !holds(block)).map(({ name }) => name);

  it('has hit points that follow from hit dice and Constitution', () => {
    const agrees = ({ hp, hitDice, abilities }) =>
      hp === averageOf(hitDice) && Number(/[+-]\d+/.exec(hitDice) ?? 0) === parseInt(hitDice) * modifier(abilities[2]);
    expect(failing(agrees)).toEqual([]);
  });

  it('has attack bonuses that follow from an ability and the challenge rating', () => {
    const agrees = ({ moves, abilities, challenge }) => {
      const proficiency = Math.max(2, Math.ceil(parseInt(challenge) / 4) + 1);
      return moves.every(({ attack }) => !attack || abilities.map(modifier).includes(attack.bonus - proficiency));
    };
    expect(failing(agrees)).toEqual(ODD_BONUSES[edition]);
  });

  it('gives XP for every creature', () => expect(failing(({ challenge }) => xpOf(challenge) > 0)).toEqual([]));

  it('finds each by its plural, and all that encounters use', () => {
    expect(failing(({ name }) => findCreature(pluralOf(name), edition)?.name === name)).toEqual([]);
    expect(CREATURE_IDS.filter((id) => !findCreature(id, edition))).toEqual([]);
  });

  it('words every move with no blank left, and sends nobody to a book', () => {
    const whole = ({ text }) => text && !/undefined|NaN|SRD|[[{*|]/.test(text);
    expect(failing((block) => wordBlock(block).sections.every(({ lines }) => lines.every(whole)))).toEqual([]);
  });
});

it.each([
  ['Dire Wolves', '2014', 'dire wolf'],
  ['goblins', '2024', 'goblin warrior'],
  ['Toughs', '2014', 'thug'],
  ['rat swarms', '2014', 'swarm of rats'],
  ['Spider, giant', '2024', 'giant spider'],
  ['will-o’-the-wisps', '2014', "will-o'-wisp"],
  ['lizardmen', '2014', 'lizardfolk'],
  ['teapot', '2014', undefined],
])('takes %s in %s for %s', (name, edition, found) => expect(findCreature(name, edition)?.name).toBe(found));

it('rates the 2014 chain devil at 3,900 XP', () =>
  expect(xpOf(findCreature('chain devil', '2014').challenge)).toBe(3900));

it.each([
  ['wolf', '2014', 'Bite', '+4 to hit, 5 ft, 7 (2d4+2) piercing. DC 11 Str save or prone.'],
  [
    'adult red dragon',
    '2024',
    'Fire Breath (recharge 5–6)',
    '60 ft cone, DC 21 Dex save or 59 (17d6) fire, half damage on a success.',
  ],
  ['goblin warrior', '2024', 'Scimitar', '+4 to hit, 5 ft, 5 (1d6+2) slashing, 2 (1d4) more with advantage.'],
  [
    'giant frog',
    '2014',
    'Bite',
    '+3 to hit, 5 ft, 4 (1d6+1) piercing. Grappled and restrained (escape DC 11). It holds one at a time.',
  ],
  ['adult red dragon', '2014', 'Multiattack', 'Bite, 2 × claws, frightful presence.'],
])('words an attack of the %s in %s', async (creature, edition, name, text) => {
  expect(wordBlock(await loadStatBlock(creature, edition)).attacks).toContainEqual({ name, text });
});
