import {
  ABILITIES,
  ABILITY_IDS,
  modifierOf,
  SKILL_IDS,
  SKILLS,
  TOOL_IDS,
  type GearId,
  type SkillId,
  type ToolId,
} from '@/lib/terms/characters';
import { at, isRecord, listAt, numberAt, textAt } from '../json';
import { FileRefusal } from '../refusal';
import { quoted } from '../words';
import {
  gearNamed,
  halfRoundedUp,
  recordOf,
  slowedByArmour,
  toolsNamed,
  total,
  weaponsNamed,
  type Figures,
} from './figures';
import { figureReader } from './foundry-figures';
import { armoursOf, identified, itemsOf, levelOf, levelsOf, systemOf, wornEquipment } from './foundry-items';

const SKILL_KEYS: Record<SkillId, string> = {
  acrobatics: 'acr',
  'animal-handling': 'ani',
  arcana: 'arc',
  athletics: 'ath',
  deception: 'dec',
  history: 'his',
  insight: 'ins',
  intimidation: 'itm',
  investigation: 'inv',
  medicine: 'med',
  nature: 'nat',
  perception: 'prc',
  performance: 'prf',
  persuasion: 'per',
  religion: 'rel',
  'sleight-of-hand': 'slt',
  stealth: 'ste',
  survival: 'sur',
};

const TOOL_KEYS: Partial<Record<ToolId, string>> = { navigator: 'navg', herbalism: 'herb', poisoner: 'pois' };
const keyOf = (tool: ToolId) => TOOL_KEYS[tool] ?? tool;

/** By the game's own reckoning, in which 30 feet is 9 metres. */
const FEET_PER_METRE = 10 / 3;
const POUNDS_PER_KILOGRAM = 2.2;

function walkOf(movement: unknown): number | null {
  const walk = Number.parseFloat(
    ['walk', 'speeds.walk', 'speed', 'value'].map((key) => textAt(movement, key)).find(Boolean) ?? '',
  );
  if (!walk) return null;
  return textAt(movement, 'units') === 'm' ? walk * FEET_PER_METRE : walk;
}

function toolsOf(item: unknown): ToolId[] {
  const base = textAt(systemOf(item), 'type.baseItem') || textAt(systemOf(item), 'baseItem');
  return [...TOOL_IDS.filter((tool) => keyOf(tool) === base), ...toolsNamed(textAt(item, 'name'))];
}

function weaponsOf(item: unknown): GearId[] {
  const system = systemOf(item);
  const kind = textAt(system, 'type.value') || textAt(system, 'weaponType');
  if (kind === 'natural') return [];
  if (kind.endsWith('R')) return ['ranged-weapon'];
  const damage = [...listAt(system, 'damage.base.types'), ...listAt(system, 'damage.parts').flat()];
  if (damage.length === 0) return weaponsNamed(textAt(item, 'name'));
  return damage.includes('slashing') ? ['slashing-weapon'] : [];
}

const rulesOf = (item: unknown) => textAt(systemOf(item), 'source.rules');

export function isFoundryActor(json: unknown): boolean {
  const system = systemOf(json);
  return (
    isRecord(system) &&
    (isRecord(system.abilities) || (textAt(json, 'type') !== '' && Array.isArray(at(json, 'items'))))
  );
}

export function readFoundryActor(actor: unknown, problems: string[]): Figures {
  const system = systemOf(actor);
  const type = textAt(actor, 'type');
  if (type && type !== 'character' && type !== 'npc') {
    throw new FileRefusal(`This Foundry actor is of the type ${quoted(type)}, not a character.`);
  }
  const unscored = ABILITY_IDS.filter((ability) => numberAt(system, `abilities.${ability}.value`) === null);
  if (unscored.length > ABILITY_IDS.length / 2) {
    throw new FileRefusal('This Foundry actor has no fifth-edition ability scores. Only the dnd5e system can be read.');
  }
  for (const ability of unscored) {
    problems.push(`The file has no ${ABILITIES[ability].toLowerCase()} score, so it was taken as 10.`);
  }

  const { figure, isChanged, hasTrait, noteUnused } = figureReader(actor, problems);
  const items = listAt(actor, 'items');
  const modifier = (ability: string) =>
    modifierOf(figure(`abilities.${ability}.value`, numberAt(system, `abilities.${ability}.value`) ?? 10));
  const [race] = itemsOf(actor, 'race');
  const walk =
    walkOf(at(system, 'attributes.movement')) ??
    walkOf(at(systemOf(race), 'movement')) ??
    walkOf(at(system, 'attributes.speed'));
  const weight = textAt(system, 'details.weight');
  const raceName = race ? textAt(race, 'name') : textAt(system, 'details.race').replace(/^\w{16}$/, '');
  const features = itemsOf(actor, 'feat').map((item) => textAt(item, 'name'));

  function speedFrom(born: number): number {
    const swift = features.find((name) => /^(?:unarmou?red|fast) movement/i.test(name));
    if (swift && !isChanged('attributes.movement.walk') && !isChanged('attributes.movement.bonus')) {
      problems.push(`The file adds nothing to speed for ${quoted(swift)}, so check the speed.`);
    }
    const speed = figure('attributes.movement.walk', born) + figure('attributes.movement.bonus');
    // Only the dwarves of the 2014 rules, who walk 25 feet, are never slowed by armour.
    const sturdy = /dwarf|duergar/i.test(raceName) && (rulesOf(race) ? rulesOf(race) === '2014' : born < 30);
    if (sturdy || hasTrait('ignoreArmorSpeedReduction') || numberAt(system, 'abilities.str.value') === null)
      return speed;
    const needs = wornEquipment(actor).map((worn) => numberAt(worn, 'strength'));
    return slowedByArmour(speed, figure('abilities.str.value'), needs, problems);
  }

  // In the 2024 rules this trait gives advantage instead.
  const athlete = hasTrait('remarkableAthlete') && rulesOf(identified(itemsOf(actor, 'class'), 'fighter')) !== '2024';

  const figures: Figures = {
    name: textAt(actor, 'name'),
    race: raceName,
    classes: itemsOf(actor, 'class').map((item) => ({
      name: textAt(item, 'name'),
      level: levelsOf(item),
    })),
    speed: walk === null ? null : speedFrom(walk),
    modifiers: recordOf(ABILITY_IDS, modifier),
    skills: recordOf(SKILL_IDS, (skill) => {
      const path = `skills.${SKILL_KEYS[skill]}`;
      const usual = SKILLS[skill].ability;
      const ability = textAt(system, `${path}.ability`) || usual;
      const bonuses = [
        `${path}.bonuses.check`,
        `abilities.${ability}.bonuses.check`,
        'bonuses.abilities.check',
        'bonuses.abilities.skill',
      ];
      const training = figure(`${path}.value`);
      const athletic = athlete && training < 1 && ['str', 'dex', 'con'].includes(ability);
      return {
        training: Math.max(training, athletic || hasTrait('jackOfAllTrades') ? 0.5 : 0),
        extra:
          total(bonuses.map((bonus) => figure(bonus))) +
          modifier(ability) -
          modifier(usual) +
          (athletic ? halfRoundedUp(levelOf(actor)) : 0),
      };
    }),
    saves: ABILITY_IDS.filter((ability) => figure(`abilities.${ability}.proficient`) >= 1),
    tools: [
      ...TOOL_IDS.filter(
        (tool) =>
          figure(`tools.${keyOf(tool)}.value`) >= 1 || listAt(system, 'traits.toolProf.value').includes(keyOf(tool)),
      ),
      ...toolsNamed(textAt(system, 'traits.toolProf.custom')),
      ...itemsOf(actor, 'tool').flatMap((item) =>
        (numberAt(systemOf(item), 'proficient') ?? 0) >= 1 ? toolsOf(item) : [],
      ),
    ],
    gear: [
      ...itemsOf(actor, 'tool', 'loot').flatMap(toolsOf),
      ...itemsOf(actor, 'loot', 'equipment', 'container').flatMap((item) => gearNamed(textAt(item, 'name'))),
      ...itemsOf(actor, 'weapon').flatMap(weaponsOf),
    ],
    armours: armoursOf(actor),
    bodyWeight: Number.parseFloat(weight) * (/kg/i.test(weight) ? POUNDS_PER_KILOGRAM : 1) || null,
    kitWeight: total(
      items
        .map(systemOf)
        .map(
          (kit) => (numberAt(kit, 'weight.value') ?? numberAt(kit, 'weight') ?? 0) * (numberAt(kit, 'quantity') ?? 1),
        ),
    ),
    features,
    exhaustion: numberAt(system, 'attributes.exhaustion') ?? 0,
  };
  noteUnused();
  return figures;
}
