import { expect, it } from 'vitest';
import { stringify } from 'yaml';
import { parseCommand } from '@/lib/commands/all';
import { readCreature } from './read-creature';

const read = (text) => readCreature(new TextEncoder().encode(text));
const scores = (...values) =>
  Object.fromEntries(['str', 'dex', 'con', 'int', 'wis', 'cha'].map((id, place) => [id, { value: values[place] }]));
const described = (value) => ({ description: { value } });

const HOUND = {
  name: 'Kiln Hound',
  type: 'npc',
  system: {
    abilities: { ...scores(14, 18, 16, 6, 12, 8), con: { value: 16, proficient: 1 } },
    attributes: {
      ac: { calc: 'natural', flat: 15 },
      hp: { max: 76, formula: '9d10 + 27' },
      movement: { walk: 50, climb: 20 },
      senses: { darkvision: 60 },
    },
    details: { cr: 5, type: { value: 'fiend' } },
    traits: { size: 'lg', di: { value: ['fire'] }, ci: { value: ['charmed'] } },
    skills: { prc: { value: 2 }, ste: { value: 1 } },
  },
  items: [
    { name: 'Glow', type: 'feat', system: described('<p>The [[lookup @name lowercase]] sheds <b>dim</b> light.</p>') },
    {
      name: 'Bite',
      type: 'weapon',
      system: {
        ...described('[[/attack extended]]. [[/damage average extended]]. It falls &amp;Reference[Prone apply=false].'),
        type: { value: 'natural' },
        damage: { base: { number: 2, denomination: 6, types: ['piercing'] } },
        activities: { a: { type: 'attack', activation: { type: 'action' } } },
      },
    },
    {
      name: 'Cinders',
      type: 'feat',
      system: {
        ...described('It coughs ash.'),
        uses: { recovery: [{ period: 'recharge', formula: '5' }] },
        activities: {
          a: {
            type: 'save',
            activation: { type: 'bonus' },
            save: { ability: ['dex'], dc: { calculation: 'con' } },
            damage: { parts: [{ number: 4, denomination: 6, types: ['fire'] }] },
          },
        },
      },
    },
  ],
};

// At challenge 5 the proficiency bonus is +3.
it.each([JSON.stringify, stringify])('works out an actor’s figures and words its attacks', (write) => {
  const { creature, problems } = read(write(HOUND));
  expect(problems).toEqual([]);
  expect(creature).toMatchObject({
    ...{ name: 'Kiln Hound', size: 'large', type: 'fiend', challenge: '5', ac: 15, hp: 76, hitDice: '9d10+27' },
    ...{ abilities: [14, 18, 16, 6, 12, 8], initiative: 4, stealth: 7, passivePerception: 17 },
    facts: { speed: 'walk 50 ft, climb 20 ft', saves: 'Con +6', immune: 'fire, charmed', senses: 'darkvision 60 ft' },
    moves: [
      { kind: 'trait', name: 'Glow', text: 'The Kiln Hound sheds dim light.' },
      { kind: 'action', name: 'Bite', text: '+7 to hit, 5 ft. 11 (2d6+4) piercing. It falls Prone.' },
      { kind: 'bonus', name: 'Cinders (recharge 5–6)', text: 'DC 14 Dex save, 14 (4d6) fire. It coughs ash.' },
    ],
  });
  expect(() => parseCommand({ type: 'creature.set', creature })).not.toThrow();
});

it('reads an older actor, whose armour is worn and whose damage is a formula', () => {
  const worn = (type, value, dex?) => ({ type: 'equipment', data: { equipped: true, armor: { type, value, dex } } });
  const sling = {
    actionType: 'rwak',
    range: { value: 30, long: 120 },
    damage: { parts: [['1d4 + @mod', 'bludgeoning']] },
  };
  const { creature } = read(
    JSON.stringify({
      name: 'Toll guard',
      type: 'npc',
      data: { abilities: scores(10, 16, 10, 10, 10, 10), attributes: { hp: { max: 9 } }, details: { cr: 0.25 } },
      items: [worn('medium', 13, 2), worn('shield', 2), { name: 'Sling', type: 'weapon', data: sling }],
    }),
  );
  expect(creature).toMatchObject({
    challenge: '1/4',
    ac: 17,
    moves: [{ text: '+5 to hit, range 30/120 ft, 5 (1d4+3) bludgeoning.' }],
  });
});

it('says what it lacks, and refuses what is no actor', () => {
  const bare = { name: 'Shade', type: 'npc', system: { abilities: HOUND.system.abilities } };
  expect(read(JSON.stringify(bare)).problems.join()).toMatch(/no challenge rating.*no hit points/);
  expect(() => read('1. Wolves')).toThrow('no Foundry actor');
  expect(() => read('{"name": ')).toThrow('cut short');
});
