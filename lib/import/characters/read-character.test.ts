import { describe, expect, test } from 'vitest';
import { skillBonus } from '@/lib/character/bonuses';
import { readData } from '../read-data';
import { beyondCharacter, foundryActor } from '../testing/files';
import { readCharacter } from './read-character';

const FIVE_SKILLS = ['survival', 'nature', 'perception', 'stealth', 'investigation'];
const bonuses = (file) => FIVE_SKILLS.map((skill) => skillBonus(readCharacter(file).sheet, skill));

describe('a Foundry actor', () => {
  const sheet = (changes) => readCharacter(foundryActor(changes)).sheet;

  test('adds up its classes and works out its bonuses', () => {
    expect(readCharacter(foundryActor())).toMatchObject({
      sheet: { name: 'Wren', calling: 'Wood Elf ranger and rogue', level: 5, speed: 35, armour: 'none' },
      exhaustion: 2,
      problems: [],
    });
    expect(bonuses(foundryActor())).toEqual([8, 0, 5, 3, -1]);
  });

  test('has all six abilities, its saves and any skill', () => {
    const actor = foundryActor({ items: [{ type: 'loot', name: 'Skis' }] });
    Object.assign(actor.system.abilities, { str: { value: 8, proficient: 1 }, cha: { value: 18 } });
    Object.assign(actor.system.skills, { ath: { value: 1 }, slt: { value: 0, bonuses: { check: '2' } } });
    const { sheet } = readCharacter(actor);
    expect(sheet).toMatchObject({ abilities: { str: -1, cha: 4 }, saves: ['str'], gear: ['skis'] });
    const skills = ['athletics', 'persuasion', 'sleight-of-hand', 'performance'];
    expect(skills.map((skill) => skillBonus(sheet, skill))).toEqual([2, 10, 5, 4]);
  });

  test('reads the same from an old file that says `data`', () =>
    expect(readCharacter(JSON.parse(JSON.stringify(foundryActor()).replaceAll('"system"', '"data"')))).toEqual(
      readCharacter(foundryActor()),
    ));

  test.each([
    [{ walk: '40' }, 40],
    [{ walk: 9, units: 'm' }, 30],
  ])('prefers its own speed, %j, to its race’s', (movement, feet) =>
    expect(sheet({ system: { attributes: { movement } } }).speed).toBe(feet),
  );

  test.each(['type', 'armor'])('wears only equipped armour, typed under `%s`', (key) => {
    const armour = (kind, equipped) => ({
      type: 'equipment',
      system: { equipped, [key]: { value: kind, type: kind } },
    });
    expect(sheet({ items: [armour('heavy', false), armour('shield', true), armour('medium', true)] }).armour).toBe(
      'medium',
    );
  });

  test('tells knowing a tool from carrying it', () => {
    const system = { tools: { navg: { value: 1 }, cook: { value: 0 } }, traits: { toolProf: { value: ['herb'] } } };
    const items = [
      { type: 'tool', name: 'Cook’s Utensils', system: {} },
      {
        type: 'weapon',
        name: 'Thorn',
        system: { type: { value: 'martialM' }, damage: { base: { types: ['slashing'] } } },
      },
      { type: 'feat', name: 'Natural Explorer (Swamp)' },
    ];
    expect(sheet({ system, items })).toMatchObject({
      tools: ['navigator', 'herbalism'],
      gear: ['cook', 'slashing-weapon'],
      favouredTerrains: ['swamp'],
    });
  });

  test('gains the lasting effects of what it wears, once each', () => {
    const effect = (key, value, more = {}) => ({
      transfer: true,
      changes: [{ key: `system.${key}`, mode: 2, value }],
      ...more,
    });
    const luck = effect('bonuses.abilities.check', '+1');
    const actor = foundryActor({
      effects: [
        { ...luck, origin: 'Actor.a.Item.stone' },
        effect('attributes.movement.walk', '10'),
        effect('attributes.movement.walk', '30', { duration: { rounds: 10 } }),
        effect('abilities.wis.value', '4', { disabled: true }),
        effect('skills.ste.bonuses.check', '1d4'),
      ],
      items: [
        { _id: 'stone', system: { equipped: true }, effects: [luck] },
        { _id: 'eyes', system: { equipped: true }, effects: [effect('skills.prc.bonuses.check', '2')] },
        {
          _id: 'cap',
          system: { equipped: true, attunement: 'required' },
          effects: [effect('abilities.int.value', '8')],
        },
      ],
    });
    expect(bonuses(actor)).toEqual([9, 1, 8, 4, 0]);
    expect(readCharacter(actor)).toMatchObject({
      sheet: { speed: 45 },
      problems: [expect.stringContaining('passing effect'), expect.stringContaining('“1d4”')],
    });
  });

  const changing = (key, value, more = {}, mode = 2) => ({
    name: 'Boon',
    transfer: true,
    changes: [{ key, mode, value }],
    ...more,
  });
  const WALK = 'system.attributes.movement.walk';
  const stride = {
    type: 'ScaleValue',
    title: 'Long Stride',
    configuration: { scale: { 1: { value: 5 }, 3: { value: 10 }, 4: { value: 20 } } },
  };

  test.each([
    ['@scale.warden.long-stride', 45],
    ['@prof * 5', 50],
    ['5 * floor(@classes.ranger.levels / 2) + @abilities.wis.mod', 42],
    ['max(5, @details.level - 1)[boots]', 40],
  ])('works out %s', (formula, speed) => {
    const system = { identifier: 'warden', classIdentifier: 'ranger', advancement: { a1: stride } };
    const items = [{ type: 'subclass', system, effects: [changing(WALK, formula)] }];
    expect(readCharacter(foundryActor({ items }))).toMatchObject({ sheet: { speed }, problems: [] });
  });

  test.each([
    ['a status', changing(WALK, '0', { statuses: ['webbed'] }, 5)],
    ['an old status', changing(WALK, '0', { flags: { core: { statusId: 'webbed' } } }, 5)],
    ['a condition', changing(WALK, '0', { name: 'Restrained' }, 5)],
    ['an effect from a fight', changing(WALK, '2', { duration: { startRound: 2 } }, 1)],
    ['a module’s own mode', changing(WALK, '10', {}, 0)],
    ['a module’s own figure', changing('system.attributes.movement.all', '10')],
  ])('leaves out %s, and says so', (_, effect) =>
    expect(readCharacter(foundryActor({ effects: [effect] }))).toMatchObject({
      sheet: { speed: 35 },
      problems: [expect.stringContaining(`“${effect.name}”`)],
    }),
  );

  test.each([
    ['jackOfAllTrades', [8, 0, 5, 4, 0]],
    ['remarkableAthlete', [8, 0, 5, 5, -1]],
  ])('has %s by a tick or by an effect', (trait, expected) => {
    expect(bonuses(foundryActor({ flags: { dnd5e: { [trait]: true } } }))).toEqual(expected);
    expect(bonuses(foundryActor({ effects: [changing(`flags.dnd5e.${trait}`, true, {}, 5)] }))).toEqual(expected);
  });

  test.each([
    [12, 'Human', 30, 20],
    [13, 'Human', 30, 30],
    [12, 'Hill Dwarf', 25, 25],
    [12, 'Dwarf', 30, 20],
  ])('with Strength %i, a %s who walks %i feet makes %i in chain mail', (strength, name, walk, speed) => {
    const actor = foundryActor({
      items: [{ type: 'equipment', system: { equipped: true, type: { value: 'heavy' }, strength: 13 } }],
    });
    actor.system.abilities.str = { value: strength };
    Object.assign(actor.items[2], { name, system: { movement: { walk } } });
    expect(readCharacter(actor).sheet.speed).toBe(speed);
  });

  test('is found in whatever wraps it, and others beside it are counted', () => {
    expect(readCharacter({ version: 2, export: { actor: foundryActor() } })).toEqual(readCharacter(foundryActor()));
    expect(readCharacter([foundryActor({ type: 'npc', name: 'Mule' }), foundryActor()])).toMatchObject({
      sheet: { name: 'Wren' },
      problems: [expect.stringContaining('2 characters')],
    });
  });

  test('is refused if it is a vehicle or from another game', () => {
    expect(() => sheet({ type: 'vehicle' })).toThrow('“vehicle”, not a character');
    expect(() => sheet({ system: { abilities: null } })).toThrow('dnd5e');
  });
});

describe('a Beyond character', () => {
  const modifier = (type, subType, value = null, more = {}) => ({ type, subType, value, isGranted: false, ...more });
  const sheet = (changes) => readCharacter(beyondCharacter(changes)).sheet;

  test('reads the same bare or wrapped, and keeps nothing of the account', () => {
    const bare = beyondCharacter({ conditions: [{ id: 4, level: 3 }] });
    const reading = readCharacter({ success: true, data: bare });
    expect(reading).toEqual(readCharacter(bare));
    expect(reading).toMatchObject({
      sheet: { calling: 'Gnome druid', level: 5, speed: 25 },
      exhaustion: 3,
      problems: [],
    });
    expect(JSON.stringify(reading)).not.toContain(bare.username);
  });

  test('has its saves and any skill', () => {
    const trained = ['wisdom-saving-throws', 'intelligence-saving-throws', 'animal-handling'];
    const read = sheet({
      modifiers: { class: trained.map((subType) => modifier('proficiency', subType)) },
      characterValues: [{ typeId: 26, valueId: '19', value: 4 }],
    });
    expect(read.saves).toEqual(['int', 'wis']);
    expect(['animal-handling', 'persuasion', 'athletics'].map((skill) => skillBonus(read, skill))).toEqual([5, 6, 0]);
  });

  test('builds its scores from bonuses, items and overrides', () => {
    const feat = [
      modifier('bonus', 'dexterity-score', 6),
      modifier('bonus', 'wisdom-score', 1),
      modifier('bonus', 'choose-an-ability-score', 2),
      modifier('set', 'intelligence-score', 19),
      modifier('set', 'constitution-score', 19),
    ];
    const changes = { modifiers: { feat }, bonusStats: [{ id: 5, value: 1 }], overrideStats: [{ id: 3, value: 8 }] };
    expect(sheet(changes).abilities).toMatchObject({ dex: 5, con: -1, int: 4, wis: 3 });
  });

  test('is trained by modifiers, unless the player says otherwise', () => {
    const modifiers = {
      class: [
        modifier('half-proficiency', 'ability-checks'),
        modifier('expertise', 'survival'),
        modifier('proficiency', 'stealth'),
      ],
    };
    expect(bonuses(beyondCharacter({ modifiers }))).toEqual([8, 0, 3, 6, 0]);
    const characterValues = [
      { typeId: 26, valueId: '15', value: 1 },
      { typeId: 26, valueId: '9', value: 4 },
      { typeId: 24, valueId: '14', value: 1 },
      { typeId: 25, valueId: '14', value: 2 },
      { typeId: 23, valueId: '5', value: 11 },
    ];
    expect(bonuses(beyondCharacter({ modifiers, characterValues }))).toEqual([2, 5, 6, 11, 0]);
  });

  test.each([
    [true, true, 4],
    [true, false, 3],
    [false, true, 3],
  ])('with an item equipped %s and attuned %s has Stealth +%i', (equipped, isAttuned, stealth) => {
    const item = [modifier('bonus', 'ability-checks', 1, { componentId: 7, requiresAttunement: true })];
    expect(
      bonuses(beyondCharacter({ modifiers: { item }, inventory: [{ equipped, isAttuned, definition: { id: 7 } }] }))[3],
    ).toBe(stealth);
  });

  test('loses unarmoured movement in armour, and a custom speed wins', () => {
    const modifiers = { class: [modifier('bonus', 'unarmored-movement', 10), modifier('bonus', 'speed', 5)] };
    const wearing = (equipped) => [{ equipped, definition: { armorTypeId: 1 } }];
    expect(sheet({ modifiers, inventory: wearing(false) })).toMatchObject({ speed: 40, armour: 'none' });
    expect(sheet({ modifiers, inventory: wearing(true) })).toMatchObject({ speed: 30, armour: 'light' });
    expect(sheet({ modifiers, customSpeeds: [{ movementId: 1, distance: 50 }] }).speed).toBe(50);
  });

  test('is slowed by armour that is too heavy, unless a trait says not', () => {
    const inventory = [{ equipped: true, definition: { armorTypeId: 3, strengthRequirement: 13 } }];
    expect(sheet({ inventory }).speed).toBe(15);
    expect(sheet({ inventory, modifiers: { race: [modifier('ignore', 'heavy-armor-speed-reduction')] } }).speed).toBe(
      25,
    );
  });

  test('rounds half proficiency up for a remarkable athlete', () => {
    const modifiers = { class: [modifier('half-proficiency-round-up', 'dexterity-ability-checks')] };
    expect(bonuses(beyondCharacter({ modifiers }))).toEqual([2, -1, 2, 5, -1]);
  });

  test('has its tools, and weighs what it carries', () => {
    const inventory = [
      { quantity: 1, definition: { name: "Cartographer's Tools", weight: 6 } },
      { quantity: 40, definition: { name: 'Arrows', weight: 1, bundleSize: 20 } },
      { quantity: 1, definition: { name: 'Longbow', filterType: 'Weapon', attackType: 2, weight: 2 } },
    ];
    expect(
      sheet({ weight: 40, inventory, modifiers: { race: [modifier('proficiency', 'herbalism-kit')] } }),
    ).toMatchObject({
      tools: ['herbalism'],
      gear: ['cartographer', 'ranged-weapon'],
      weight: 50,
    });
  });

  test('that is private is refused with the way round it', () =>
    expect(() => readData({ success: false, data: {} }, 'moss.json')).toThrow('Make the character public'));
});
