import {
  ABILITIES,
  ABILITY_IDS,
  modifierOf,
  proficiencyBonus,
  SKILL_IDS,
  SKILLS,
  type AbilityId,
  type GearId,
  type SkillId,
} from '@/lib/terms/characters';
import { at, isRecord, listAt, numberAt, textAt } from '../json';
import {
  gearNamed,
  halfRoundedUp,
  recordOf,
  slowedByArmour,
  toolsNamed,
  total,
  weaponsNamed,
  wornArmour,
  type Figures,
} from './figures';

/** In the order of their ids, from 1. */
const STATS = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'];
const ARMOUR_TYPES = ['light', 'medium', 'heavy', 'shield'];
const SKILL_NUMBERS: Record<SkillId, number> = {
  athletics: 2,
  acrobatics: 3,
  'sleight-of-hand': 4,
  stealth: 5,
  arcana: 6,
  history: 7,
  investigation: 8,
  nature: 9,
  religion: 10,
  'animal-handling': 11,
  insight: 12,
  medicine: 13,
  perception: 14,
  survival: 15,
  deception: 16,
  intimidation: 17,
  performance: 18,
  persuasion: 19,
};

/** What a player can set by hand for a skill, by the type of the `characterValues` entry. */
const BY_HAND = { total: 23, otherBonus: 24, magicBonus: 25, training: 26, ability: 27 } as const;
const TRAININGS = [0, 0.5, 1, 2];
const EXHAUSTION = 4;
const WALKING = 1;
const STRENGTH = 1;
const HIGHEST_SCORE = 20;

const withId = (list: unknown[], key: string, id: number) => list.find((entry) => numberAt(entry, key) === id);

/** `isGranted: false` marks a choice that was made, and still counts. An item's modifiers need it in use. */
function modifiersOf(character: unknown): unknown[] {
  const worn = listAt(character, 'inventory').filter((item) => at(item, 'equipped') === true);
  const idsOf = (items: unknown[]) => new Set(items.map((item) => numberAt(item, 'definition.id')));
  const equipped = idsOf(worn);
  const attuned = idsOf(worn.filter((item) => at(item, 'isAttuned') === true));
  const ofItems = listAt(character, 'modifiers.item').filter((modifier) =>
    (at(modifier, 'requiresAttunement') === true ? attuned : equipped).has(numberAt(modifier, 'componentId')),
  );
  return ['race', 'class', 'background', 'feat']
    .flatMap((from) => listAt(character, `modifiers.${from}`))
    .concat(ofItems);
}

function gearOf(item: unknown): GearId[] {
  const definition = at(item, 'definition');
  if (textAt(definition, 'filterType') !== 'Weapon') return gearNamed(textAt(definition, 'name'));
  if (numberAt(definition, 'attackType') === 2) return ['ranged-weapon'];
  const damage = textAt(definition, 'damageType');
  if (!damage) return weaponsNamed(textAt(definition, 'name'));
  return damage === 'Slashing' ? ['slashing-weapon'] : [];
}

export const isBeyondCharacter = (json: unknown): boolean =>
  Array.isArray(at(json, 'stats')) && (isRecord(at(json, 'modifiers')) || Array.isArray(at(json, 'classes')));

export function readBeyond(character: unknown, problems: string[]): Figures {
  const modifiers = modifiersOf(character);
  const having = (type: string, ...subTypes: string[]) =>
    modifiers.filter((modifier) => at(modifier, 'type') === type && subTypes.includes(textAt(modifier, 'subType')));
  const values = (found: unknown[]) => found.map((modifier) => numberAt(modifier, 'value') ?? 0);
  const highest = (least: number, found: unknown[]) => values(found).reduce((a, b) => Math.max(a, b), least);

  const statScore = (id: number) => {
    const stat = (list: string) => numberAt(withId(listAt(character, list), 'id', id), 'value');
    const subType = `${STATS[id - 1]}-score`;
    if (stat('stats') === null && stat('overrideStats') === null)
      problems.push(`The file has no ${STATS[id - 1]} score, so it was taken as 10.`);
    const base = stat('stats') ?? 10;
    const raisers = having('bonus', 'ability-score-maximum').filter((raiser) => numberAt(raiser, 'statId') === id);
    const ceiling = Math.max(base, HIGHEST_SCORE + total(values(raisers)));
    const score = Math.min(ceiling, base + total(values(having('bonus', subType)))) + (stat('bonusStats') ?? 0);
    return stat('overrideStats') || highest(score, having('set', subType));
  };
  const statModifier = (id: number) => modifierOf(statScore(id));
  const statOf = (ability: AbilityId) => STATS.indexOf(ABILITIES[ability].toLowerCase()) + 1;

  const classes = listAt(character, 'classes').map((taken) => ({
    name: textAt(taken, 'definition.name'),
    level: numberAt(taken, 'level') ?? 1,
  }));

  const level = total(classes.map((taken) => taken.level));

  const skillOf = (skill: SkillId) => {
    const own = listAt(character, 'characterValues').filter(
      (value) => numberAt(value, 'valueId') === SKILL_NUMBERS[skill],
    );
    const byHand = (what: keyof typeof BY_HAND) => numberAt(withId(own, 'typeId', BY_HAND[what]), 'value');
    const usual = statOf(SKILLS[skill].ability);
    const stat = STATS[(byHand('ability') ?? 0) - 1] ? byHand('ability')! : usual;
    const checks = [skill, 'ability-checks', `${STATS[stat - 1]}-ability-checks`];
    const roundsUp = having('half-proficiency-round-up', ...checks).length > 0;
    const earned = [
      true,
      roundsUp || having('half-proficiency', ...checks).length,
      having('proficiency', skill).length,
      having('expertise', skill).length,
    ];
    const training = TRAININGS[(byHand('training') ?? 0) - 1] ?? TRAININGS[earned.findLastIndex(Boolean)]!;

    const fixed = byHand('total');
    const trained = Math.floor(training * proficiencyBonus(level));
    if (fixed !== null) return { training, extra: fixed - trained - statModifier(usual) };
    const bonuses = having('bonus', ...checks)
      .filter((bonus) => !textAt(bonus, 'restriction'))
      .map(
        (bonus) =>
          numberAt(bonus, 'value') ??
          (STATS[(numberAt(bonus, 'statId') ?? 0) - 1] ? statModifier(numberAt(bonus, 'statId')!) : 0),
      );
    return {
      training,
      extra:
        total([
          ...bonuses,
          byHand('otherBonus'),
          byHand('magicBonus'),
          roundsUp && training === 0.5 ? halfRoundedUp(level) : 0,
        ]) +
        statModifier(stat) -
        statModifier(usual),
    };
  };

  const inventory = listAt(character, 'inventory');
  const worn = inventory.filter((item) => at(item, 'equipped') === true);
  const armours = worn.flatMap((item) => ARMOUR_TYPES[(numberAt(item, 'definition.armorTypeId') ?? 0) - 1] ?? []);
  const inHeavy = wornArmour(armours) === 'heavy';
  const quickening = having(
    'bonus',
    'speed',
    'speed-walking',
    ...(armours.length === 0 ? ['unarmored-movement'] : []),
  ).filter((bonus) => !(inHeavy && /heavy/i.test(textAt(bonus, 'restriction'))));
  const born = highest(
    numberAt(character, 'race.weightSpeeds.normal.walk') ?? 0,
    having('set', 'innate-speed-walking'),
  );
  const custom = numberAt(withId(listAt(character, 'customSpeeds'), 'movementId', WALKING), 'distance');
  const sturdy =
    having('ignore', 'heavy-armor-speed-reduction').length > 0 ||
    (born < 30 && /dwarf|duergar/i.test(textAt(character, 'race.fullName')));
  const needs = sturdy ? [] : worn.map((item) => numberAt(item, 'definition.strengthRequirement'));
  const slowed = (speed: number) =>
    needs.some(Boolean) ? slowedByArmour(speed, statScore(STRENGTH), needs, problems) : speed;
  const proficiencies = modifiers.filter((modifier) => ['proficiency', 'expertise'].includes(textAt(modifier, 'type')));
  const rangers = classes.some((taken) => taken.name === 'Ranger');

  return {
    name: textAt(character, 'name'),
    race: textAt(character, 'race.fullName'),
    classes,
    speed: custom ?? (born ? slowed(born + total(values(quickening))) : null),
    modifiers: recordOf(ABILITY_IDS, (ability) => statModifier(statOf(ability))),
    skills: recordOf(SKILL_IDS, skillOf),
    saves: ABILITY_IDS.filter(
      (ability) =>
        having('proficiency', 'saving-throws', `${ABILITIES[ability].toLowerCase()}-saving-throws`).length > 0,
    ),
    tools: [
      ...proficiencies.map((modifier) => textAt(modifier, 'subType')),
      ...listAt(character, 'customProficiencies').map((added) => textAt(added, 'name')),
    ].flatMap(toolsNamed),
    gear: inventory.flatMap(gearOf),
    armours,
    bodyWeight: numberAt(character, 'weight'),
    kitWeight: total(
      inventory.map(
        (item) =>
          ((numberAt(item, 'definition.weight') ?? 0) * (numberAt(item, 'quantity') ?? 1)) /
          (numberAt(item, 'definition.bundleSize') || 1),
      ),
    ),
    features: [
      textAt(character, 'background.definition.featureName'),
      // A ranger's favoured terrains are options named "Forest", "Coast" and so on.
      ...(rangers ? listAt(character, 'options.class') : [])
        .map((option) => textAt(option, 'definition.name'))
        .flatMap((name) => (name.includes(' ') ? [] : [`Favoured terrain: ${name}`])),
    ],
    exhaustion: numberAt(withId(listAt(character, 'conditions'), 'id', EXHAUSTION), 'level') ?? 0,
  };
}
