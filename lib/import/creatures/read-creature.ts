import type { OwnCreature } from '@/lib/content/bestiary/own-creature';
import { LIMITS } from '@/lib/input/limits';
import {
  ABILITIES,
  ABILITY_IDS,
  modifierOf,
  proficiencyBonus,
  SKILL_IDS,
  SKILLS,
  type SkillId,
} from '@/lib/terms/characters';
import { CHALLENGES, FIGURE_BOUNDS } from '@/lib/terms/own-creature';
import { signed } from '@/lib/text/figures';
import { evaluate } from '../characters/formula';
import { isFoundryActor, readFoundryActor } from '../characters/foundry';
import { itemsOf, levelOf, systemOf, wornEquipment } from '../characters/foundry-items';
import { decodeText } from '../decode';
import { at, documentsIn, listAt, looksLikeJson, numberAt, parseJson, textAt } from '../json';
import { FileRefusal } from '../refusal';
import { asName, briefly, clip, quoted, tidy } from '../words';
import { looksLikeYaml, parseYaml } from '../yaml';
import { movesOf } from './foundry-moves';

export interface CreatureReading {
  creature: OwnCreature;
  problems: string[];
}

const SIZES: Record<string, string> = { tiny: 'tiny', sm: 'small', lg: 'large', huge: 'huge', grg: 'gargantuan' };
const FRACTIONS: Record<number, string> = { 0.125: '1/8', 0.25: '1/4', 0.5: '1/2' };

const bounded = (of: keyof typeof FIGURE_BOUNDS, value: number) =>
  Math.min(FIGURE_BOUNDS[of][1], Math.max(FIGURE_BOUNDS[of][0], Math.round(value)));

const asLine = (parts: unknown[]) => clip(tidy(parts.filter(Boolean).join(', ')), LIMITS.lineLength);

/** Foundry stores armour class only where it is flat or natural, and otherwise works it out from what is worn. */
function armourClassOf(actor: unknown, modifier: (ability: string) => number, problems: string[]): number {
  const stored = at(systemOf(actor), 'attributes.ac');
  const calc = textAt(stored, 'calc');
  const flat = numberAt(stored, 'flat') ?? numberAt(stored, 'value');
  const kindOf = (worn: unknown) => textAt(worn, 'type.value') || textAt(worn, 'armor.type');
  const valueOf = (worn: unknown) => (numberAt(worn, 'armor.value') ?? 0) + (numberAt(worn, 'armor.magicalBonus') ?? 0);
  const worn = wornEquipment(actor);
  const shield = valueOf(worn.find((each) => kindOf(each) === 'shield'));
  if (flat !== null && ['', 'flat', 'natural'].includes(calc)) return flat + (calc === 'natural' ? shield : 0);
  if (calc && calc !== 'default') problems.push('Foundry works out this armour class by a formula, so check the AC.');
  const armour = worn.find((each) => ['light', 'medium', 'heavy'].includes(kindOf(each)));
  const dex = kindOf(armour) === 'heavy' ? 0 : Math.min(modifier('dex'), numberAt(armour, 'armor.dex') ?? Infinity);
  return (armour ? valueOf(armour) : 10) + dex + shield;
}

function creatureOf(actor: unknown, problems: string[]): OwnCreature {
  const system = systemOf(actor);
  const { modifiers, skills, saves, speed } = readFoundryActor(actor, problems);
  const modifier = (ability: string) => modifiers[ABILITY_IDS.find((each) => each === ability)!] ?? 0;
  const rating = numberAt(system, 'details.cr');
  const challenge = FRACTIONS[rating!] ?? CHALLENGES.find((each) => each === String(rating));
  if (!challenge) problems.push('The file has no challenge rating. Choose one, since it sets the XP.');
  const proficiency = proficiencyBonus(Math.max(levelOf(actor), Math.ceil(rating ?? 0)));
  const skillBonus = (skill: SkillId) =>
    modifier(SKILLS[skill].ability) + Math.floor(skills[skill].training * proficiency) + skills[skill].extra;
  const hp = numberAt(system, 'attributes.hp.max') || numberAt(system, 'attributes.hp.value');
  if (!hp) problems.push('The file has no hit points, so type them in.');

  const trait = (key: string) => [...listAt(system, `traits.${key}.value`), textAt(system, `traits.${key}.custom`)];
  const distances = (group: string, inner: string, names: string[]) =>
    names.map((name) => {
      const kept = at(system, `attributes.${group}`);
      const distance = numberAt(kept, name) ?? numberAt(kept, `${inner}.${name}`);
      return distance && `${name} ${distance} ${textAt(kept, 'units') || 'ft'}`;
    });
  const name = asName(textAt(actor, 'name'));
  const moves = movesOf(actor, { name, proficiency, modifier, casting: textAt(system, 'attributes.spellcasting') });
  if (moves.length > LIMITS.creatureMoves)
    problems.push(`Only the first ${LIMITS.creatureMoves} of its ${moves.length} traits and actions were read.`);
  const kept = moves.slice(0, LIMITS.creatureMoves);
  for (const move of kept.filter(({ text }) => text.length > LIMITS.textLength))
    problems.push(`The words of ${quoted(move.name)} were cut short.`);
  const [race] = itemsOf(actor, 'race');

  return {
    name,
    size: Object.entries(SIZES).find(([key]) => key === textAt(system, 'traits.size'))?.[1] ?? 'medium',
    type: asName(
      ['details.type.custom', 'details.type.value', 'details.type'].map((path) => textAt(system, path)).find(Boolean) ??
        textAt(systemOf(race), 'type.value'),
    ),
    challenge: challenge ?? '0',
    ac: bounded('ac', armourClassOf(actor, modifier, problems)),
    hp: bounded('hp', hp ?? 1),
    hitDice: asName(textAt(system, 'attributes.hp.formula').replaceAll(' ', '')),
    abilities: ABILITY_IDS.map((ability) => {
      const score = numberAt(system, `abilities.${ability}.value`) ?? 10;
      // An effect may have changed the score.
      return bounded('score', modifierOf(score) === modifier(ability) ? score : 10 + 2 * modifier(ability));
    }),
    initiative: bounded(
      'initiative',
      modifier(textAt(system, 'attributes.init.ability') || 'dex') +
        (evaluate(textAt(system, 'attributes.init.bonus') || '0', (name) => (name === 'prof' ? proficiency : null)) ??
          0),
    ),
    stealth: bounded('stealth', skillBonus('stealth')),
    passivePerception: bounded(
      'passivePerception',
      10 + skillBonus('perception') + (numberAt(system, 'skills.prc.bonuses.passive') ?? 0),
    ),
    facts: {
      speed: asLine([
        speed && `walk ${Math.round(speed)} ft`,
        ...distances('movement', 'speeds', ['burrow', 'climb', 'fly', 'swim']),
        at(system, 'attributes.movement.hover') === true && 'hovers',
      ]),
      saves: asLine(saves.map((save) => `${ABILITIES[save].slice(0, 3)} ${signed(modifier(save) + proficiency)}`)),
      skills: asLine(
        SKILL_IDS.map((skill) => skills[skill].training >= 1 && `${SKILLS[skill].name} ${signed(skillBonus(skill))}`),
      ),
      vulnerable: asLine(trait('dv')),
      resists: asLine([...trait('dr'), listAt(system, 'traits.dr.bypasses').length > 0 && 'some weapons excepted']),
      immune: asLine([
        ...trait('di'),
        listAt(system, 'traits.di.bypasses').length > 0 && 'some weapons excepted',
        ...trait('ci'),
      ]),
      senses: asLine([
        ...distances('senses', 'ranges', ['blindsight', 'darkvision', 'tremorsense', 'truesight']),
        textAt(system, 'attributes.senses.special'),
      ]),
      languages: asLine(trait('languages')),
    },
    moves: kept.map(({ kind, name, text }) => ({ kind, name: asName(name), text: clip(text, LIMITS.textLength) })),
  };
}

/** Reads a Foundry dnd5e actor, from JSON or YAML, as a stat block. Throws a `FileRefusal` if it cannot. */
export function readCreature(bytes: Uint8Array): CreatureReading {
  const text = decodeText(bytes).text?.trim() ?? '';
  const data = looksLikeJson(text) ? parseJson(text) : looksLikeYaml(text) ? parseYaml(text) : null;
  const found = documentsIn(data, isFoundryActor);
  const actor = found.find((each) => textAt(each, 'type') === 'npc') ?? found[0];
  if (!actor)
    throw new FileRefusal('This file holds no Foundry actor. Right-click one in Foundry, and choose Export Data.');
  const problems: string[] = [];
  const creature = creatureOf(actor, problems);
  if (found.length > 1)
    problems.unshift(`The file holds ${found.length} actors, and only ${quoted(creature.name)} was read.`);
  return { creature, problems: briefly(problems) };
}
