import { describe, expect, it } from 'vitest';
import { BESTIARY, creatureFinder } from '../bestiary/figures';
import { pluralOf } from '../bestiary/names';
import { moodOfRow } from './mood';
import { recogniser } from './recognise';

const read = (text, edition = '2014', extra = []) =>
  recogniser(
    edition,
    extra,
  )(text)
    .map(({ name, count, or }) => `${or ? 'or ' : ''}${count} ${name}`)
    .join('; ');

describe('the creatures in a row', () => {
  it('have a stat block’s name, and a count as dice or a number', () =>
    expect(recogniser('2014')('1d6 + 2 zombies led by a wight')).toEqual([
      { name: 'zombie', count: '1d6+2' },
      { name: 'wight', count: 1 },
    ]));

  it.each([
    ['2d4 wolves', '2d4 wolf'],
    ['D6 Dire Wolves', '1d6 dire wolf'],
    ['[[/r 1d4]] giant wolf spiders', '1d4 giant wolf spider'],
    ['`dice: 2d6` **kobolds**', '2d6 kobold'],
    ['Three mangy, starving jackals', '3 jackal'],
    ['A pair of ettins', '2 ettin'],
    ['Two dozen stirges', '24 stirge'],
    ['Half a dozen ghouls', '6 ghoul'],
    ['2-8 gnolls', '2d4 gnoll'],
    ['3 to 7 gnolls', '1d5+2 gnoll'],
    ['Harpies (1d4)', '1d4 harpy'],
    ['Ogre x3', '3 ogre'],
    ['Rat, giant (2d6)', '2d6 giant rat'],
    ['1d3 swarms of bats', '1d3 swarm of bats'],
    ['1d4 will-o’-wisps', "1d4 will-o'-wisp"],
    ['2d4 eel catchers (commoners)', '2d4 commoner'],
    ['1d6 goblin scouts', '1d6 goblin'],
    ['2 noble knights', '2 knight'],
    ['A bandit captain and 2d6 bandits', '1 bandit captain; 2d6 bandit'],
    ['A pack of wolves', '2d4 wolf'],
    ['Wolf pack (1d4+1 wolves)', '1d4+1 wolf'],
    ['Hill giants', '2 hill giant'],
    ['A green dragon', '1 young green dragon'],
    ['A troll guards the ford', '1 troll'],
    ['4 guards and a spy', '4 guard; 1 spy'],
    ['An owlbear. The owlbear is asleep.', '1 owlbear'],
    ['1 tiger or 1d4 apes with a druid', '1 tiger; or 1d4 ape; 1 druid'],
    ['Three bears', '3 brown bear'],
    ['Incubus/succubus', '1 succubus'],
    ['2d6 camel-riding bandits', '2d6 bandit'],
    ['A sabre-toothed tiger', '1 saber-toothed tiger'],
    ['A 30 foot crocodile', '1 crocodile'],
  ])('are read from “%s”', (text, creatures) => expect(read(text)).toBe(creatures));

  it.each([
    'Wolf tracks, a day old',
    'The bones of a young red dragon',
    'A statue of a medusa',
    'A dead mule',
    'A rock shaped like an eagle',
    'An empty troll’s den',
    'A shepherd looking for a lost goat',
    'A shadow passes over the sun',
    'A solar eclipse',
    'A good place to scout the valley',
    'A dire boar',
    'A giant cave spider',
    'A witch who turns into a raven',
    'Pilgrims who bear a relic',
    '13 velociraptors',
    'Roll on [[Wolves]]',
    '',
  ])('are none in “%s”', (text) => expect(read(text)).toBe(''));

  it('come from the campaign’s edition, or else the other', () => {
    expect(read('3 goblins and 2 orcs', '2024')).toBe('3 goblin warrior; 2 orc');
    expect(read('A hippopotamus')).toBe('1 hippopotamus');
  });

  it('are the GM’s own before the bestiary’s', () => {
    const extra = ['Velociraptor', 'Wolf'].map((name) => ({ name, challenge: '1' }));
    expect(read('13 velociraptors chase 2 wolves', '2014', extra)).toBe('13 Velociraptor; 2 Wolf');
  });
});

it.each(['2014', '2024'])('every creature of %s is read by its own name, alone or counted', (edition) => {
  const recognise = recogniser(edition);
  for (const { name } of BESTIARY[edition]) {
    expect(recognise(`A ${name}`), name).toEqual([{ name, count: 1 }]);
    expect(recognise(`1d4 ${pluralOf(name)}`), name).toEqual([{ name, count: '1d4' }]);
  }
});

it.each([
  ['2d4 wolves', 'threat'],
  ['13 velociraptors', 'threat'],
  ['13 velociraptors in a ruin', 'threat'],
  ['10 rations', 'luck'],
  ['1d4 deer', 'peaceful'],
  ['A friendly ogre', 'peaceful'],
  ['A stampeding herd of elk', 'threat'],
  ['A pedlar with a lame foot', 'peaceful'],
  ['A pilgrim in grey robes', 'peaceful'],
  ['A rockslide', 'hazard'],
  ['A ruined shrine', 'discovery'],
  ['3 potions in a hollow log', 'luck'],
  ['No encounter.', 'nothing'],
  ['Nothing but a smell of smoke', null],
])('the mood of “%s” is %s', (text, mood) => {
  const creatures = recogniser('2014')(text).map(({ name }) => creatureFinder('2014')(name));
  expect(moodOfRow(text, creatures)).toBe(mood);
});
