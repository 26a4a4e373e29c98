import { at, listAt, numberAt, textAt } from '../json';
import { quoted } from '../words';
import { wornArmour } from './figures';
import { armoursOf, systemOf } from './foundry-items';

/** One thing that a lasting effect does to one figure. */
export interface Change {
  effect: string;
  /** Without its "system.", as in "attributes.movement.walk" or "flags.dnd5e.jackOfAllTrades". */
  path: string;
  mode: string;
  value: string;
  priority: number;
}

/** By Foundry's number for each, which is also the order in which it applies them. Newer versions store the name. */
const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];

/** The figures that a sheet is made from. */
const TRAVEL_FIGURE =
  /^(?:attributes\.(?:prof|movement\.(?:walk|all|bonus|multiplier))$|skills\.\w+\.(?:value|ability|bonuses\.check)|abilities\.\w+\.(?:value|mod|bonuses\.check)|bonuses\.abilities\.(?:check|skill))/;

const CONDITION =
  /^(?:blinded|charmed|deafened|exhaust|frightened|grappled|incapacitated|paraly[sz]ed|petrified|poisoned|prone|restrained|stunned|unconscious|(?:heavily )?encumbered)/i;

const nameOf = (effect: unknown) => textAt(effect, 'name') || textAt(effect, 'label') || 'An effect';

/** An item gives its effects while it is worn, and attuned if it asks to be. */
function isInUse(item: unknown): boolean {
  const system = systemOf(item);
  const attunement = at(system, 'attunement');
  const awaitsAttunement = attunement === 1 || (attunement === 'required' && at(system, 'attuned') !== true);
  return at(system, 'equipped') !== false && !awaitsAttunement;
}

/** A condition, a spell, a potion, or anything else with an end. `source` is the actor's own item that gives it. */
function isPassing(effect: unknown, source: unknown): boolean {
  return (
    ['seconds', 'rounds', 'turns', 'value'].some((unit) => numberAt(effect, `duration.${unit}`)) ||
    listAt(effect, 'statuses').length > 0 ||
    textAt(effect, 'flags.core.statusId') !== '' ||
    CONDITION.test(nameOf(effect)) ||
    (source ? /^(?:spell|consumable)$/.test(textAt(source, 'type')) : Boolean(numberAt(effect, 'duration.startRound')))
  );
}

/** Foundry leaves it to the player to switch these off in armour. */
function isLostInArmour(effect: unknown, armours: string[]): boolean {
  if (/^fast movement/i.test(nameOf(effect))) return armours.includes('heavy');
  return (
    /^unarmou?red movement/i.test(nameOf(effect)) && (wornArmour(armours) !== 'none' || armours.includes('shield'))
  );
}

/** Older versions copy an item's effects onto the actor; newer ones leave them on the item. */
function activeEffects(actor: unknown): { effect: unknown; source: unknown }[] {
  const items = new Map(listAt(actor, 'items').map((item, n) => [textAt(item, '_id') || n, item]));
  const own = listAt(actor, 'effects').map((effect) => {
    const origin = textAt(effect, 'origin').split('.');
    return { effect, source: items.get(origin[origin.lastIndexOf('Item') + 1] ?? '') ?? items.get(origin.at(-1)!) };
  });
  const copied = new Set(own.map(({ source }) => source));
  const onItems = [...items.values()]
    .filter((item) => !copied.has(item))
    .flatMap((source) => listAt(source, 'effects').map((effect) => ({ effect, source })))
    .filter(({ effect }) => at(effect, 'transfer') === true);
  return [...own, ...onItems].filter(({ effect, source }) => at(effect, 'disabled') !== true && isInUse(source));
}

function changesOf(effect: unknown): Change[] {
  const stored = listAt(effect, 'changes');
  return (stored.length > 0 ? stored : listAt(effect, 'system.changes')).map((change) => {
    const mode = textAt(change, 'type') || (MODES[numberAt(change, 'mode') ?? 2] ?? 'custom');
    const value = at(change, 'value');
    return {
      effect: nameOf(effect),
      path: textAt(change, 'key')
        .replace(/^(?:system|data)\./, '')
        .replace(/movement\.(?:speeds\.walk|speed)$/, 'movement.walk'),
      mode,
      value: typeof value === 'boolean' ? String(value) : textAt(change, 'value'),
      priority: numberAt(change, 'priority') ?? MODES.indexOf(mode === 'subtract' ? 'add' : mode) * 10,
    };
  });
}

export const bearsOnTravel = (change: Change): boolean => TRAVEL_FIGURE.test(change.path);

/** What the actor's lasting effects change, in the order in which Foundry applies them. */
export function lastingChanges(actor: unknown, problems: string[]): Change[] {
  const armours = armoursOf(actor);
  return activeEffects(actor)
    .flatMap(({ effect, source }) => {
      const changes = changesOf(effect);
      const passing = isPassing(effect, source);
      if (!passing && !isLostInArmour(effect, armours)) return changes;
      if (changes.some(bearsOnTravel)) {
        const reason = passing ? 'is a passing effect' : 'does not work in the armour worn';
        problems.push(`${quoted(nameOf(effect))} ${reason}, so it was left out.`);
      }
      return [];
    })
    .sort((a, b) => a.priority - b.priority);
}
