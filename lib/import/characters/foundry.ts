import {
  ABILITIES,
  SKILL_IDS,
  SKILLS,
  TOOL_IDS,
  type AbilityId,
  type GearId,
  type SkillId,
  type ToolId,
} from '@/lib/rules/tables/characters';
import { at, isRecord, listAt, numberAt, textAt } from '../json';
import { FileRefusal } from '../refusal';
import { quoted } from '../words';
import { modifierOf, recordOf, toolsNamed, total, weaponsNamed, type Figures } from './figures';
import { figureReader, systemOf } from './foundry-effects';

/** `per` is Persuasion. */
const SKILL_KEYS: Record<SkillId, string> = {
  survival: 'sur',
  nature: 'nat',
  perception: 'prc',
  stealth: 'ste',
  investigation: 'inv',
};

const TOOL_KEYS: Partial<Record<ToolId, string>> = { navigator: 'navg', herbalism: 'herb', poisoner: 'pois' };
const keyOf = (tool: ToolId) => TOOL_KEYS[tool] ?? tool;

/** By the game's own reckoning, in which 30 feet is 9 metres. */
const FEET_PER_METRE = 10 / 3;
const POUNDS_PER_KILOGRAM = 2.2;

function walkOf(movement: unknown): number | null {
  const walk = Number.parseFloat(textAt(movement, 'walk') || textAt(movement, 'value'));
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

/** A dnd5e actor; null if the JSON is not an actor at all. */
export function readFoundryActor(actor: unknown, problems: string[]): Figures | null {
  const system = systemOf(actor);
  const type = textAt(actor, 'type');
  if (!isRecord(system) || !(isRecord(system.abilities) || (type && Array.isArray(at(actor, 'items'))))) return null;
  if (type && type !== 'character' && type !== 'npc') {
    throw new FileRefusal(`This Foundry actor is of the type ${quoted(type)}, not a character.`);
  }
  const abilities = Object.keys(ABILITIES) as AbilityId[];
  if (abilities.some((ability) => numberAt(system, `abilities.${ability}.value`) === null)) {
    throw new FileRefusal('This Foundry actor has no fifth-edition ability scores. Only the dnd5e system can be read.');
  }

  const figure = figureReader(actor, problems);
  const items = listAt(actor, 'items');
  const itemsOf = (...types: string[]) => items.filter((item) => types.includes(textAt(item, 'type')));
  const modifier = (ability: string) => modifierOf(figure(`abilities.${ability}.value`));
  const [race] = itemsOf('race');
  const walk =
    walkOf(at(system, 'attributes.movement')) ??
    walkOf(at(systemOf(race), 'movement')) ??
    walkOf(at(system, 'attributes.speed'));
  const weight = textAt(system, 'details.weight');
  const raceName = textAt(system, 'details.race');

  return {
    name: textAt(actor, 'name'),
    race: race ? textAt(race, 'name') : /^\w{16}$/.test(raceName) ? '' : raceName,
    classes: itemsOf('class').map((item) => ({
      name: textAt(item, 'name'),
      level: numberAt(systemOf(item), 'levels') ?? 1,
    })),
    speed: walk === null ? null : figure('attributes.movement.walk', walk) + figure('attributes.movement.bonus'),
    modifiers: recordOf(abilities, modifier),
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
      return {
        training: Math.max(figure(`${path}.value`), at(actor, 'flags.dnd5e.jackOfAllTrades') ? 0.5 : 0),
        extra: total(bonuses.map((bonus) => figure(bonus))) + modifier(ability) - modifier(usual),
      };
    }),
    conSaveProficient: figure('abilities.con.proficient') >= 1,
    tools: [
      ...TOOL_IDS.filter(
        (tool) =>
          figure(`tools.${keyOf(tool)}.value`) >= 1 || listAt(system, 'traits.toolProf.value').includes(keyOf(tool)),
      ),
      ...toolsNamed(textAt(system, 'traits.toolProf.custom')),
      ...itemsOf('tool').flatMap((item) => ((numberAt(systemOf(item), 'proficient') ?? 0) >= 1 ? toolsOf(item) : [])),
    ],
    gear: [...itemsOf('tool', 'loot').flatMap(toolsOf), ...itemsOf('weapon').flatMap(weaponsOf)],
    armours: itemsOf('equipment')
      .map(systemOf)
      .filter((worn) => at(worn, 'equipped') === true)
      .map((worn) => textAt(worn, 'type.value') || textAt(worn, 'armor.type')),
    bodyWeight: Number.parseFloat(weight) * (/kg/i.test(weight) ? POUNDS_PER_KILOGRAM : 1) || null,
    kitWeight: total(
      items
        .map(systemOf)
        .map(
          (kit) => (numberAt(kit, 'weight.value') ?? numberAt(kit, 'weight') ?? 0) * (numberAt(kit, 'quantity') ?? 1),
        ),
    ),
    features: itemsOf('feat').map((item) => textAt(item, 'name')),
    exhaustion: numberAt(system, 'attributes.exhaustion') ?? 0,
  };
}
