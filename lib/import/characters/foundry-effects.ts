import { asNumber, at, listAt, numberAt, textAt } from '../json';
import { quoted } from '../words';

export const systemOf = (document: unknown): unknown => at(document, 'system') ?? at(document, 'data');

/** An item gives its effects while it is worn, and attuned if it asks to be. */
function isInUse(item: unknown): boolean {
  const system = systemOf(item);
  const attunement = at(system, 'attunement');
  const awaitsAttunement = attunement === 1 || (attunement === 'required' && at(system, 'attuned') !== true);
  return at(system, 'equipped') !== false && !awaitsAttunement;
}

/** Older versions copy an item's effects onto the actor; newer ones leave them on the item. */
function lastingEffects(actor: unknown): unknown[] {
  const items = new Map(listAt(actor, 'items').map((item, n) => [textAt(item, '_id') || n, item]));
  const sourceOf = (effect: unknown) => textAt(effect, 'origin').split('.').at(-1)!;
  const own = listAt(actor, 'effects');
  const copied = new Set(own.map(sourceOf));
  const onItems = [...items]
    .filter(([id, item]) => !copied.has(String(id)) && isInUse(item))
    .flatMap(([, item]) => listAt(item, 'effects').filter((effect) => at(effect, 'transfer') === true));
  const passing = (effect: unknown) =>
    ['seconds', 'rounds', 'turns'].some((unit) => numberAt(effect, `duration.${unit}`));
  return [...own.filter((effect) => isInUse(items.get(sourceOf(effect)))), ...onItems].filter(
    (effect) => at(effect, 'disabled') !== true && !passing(effect),
  );
}

/** By Foundry's number for each mode, which is also the order in which it applies them. */
const MODES: Record<number, (value: number, change: number) => number> = {
  1: (value, change) => value * change,
  2: (value, change) => value + change,
  3: Math.min,
  4: Math.max,
  5: (_, change) => change,
};

/** Gives the actor's figure at a path once its effects are applied. `base` stands in for what is stored there. */
export function figureReader(actor: unknown, problems: string[]): (path: string, base?: number) => number {
  const changes = lastingEffects(actor)
    .flatMap((effect) => listAt(effect, 'changes'))
    .map((change) => ({
      path: textAt(change, 'key').replace(/^(?:system|data)\./, ''),
      mode: numberAt(change, 'mode') ?? 2,
      value: textAt(change, 'value'),
    }))
    .sort((a, b) => a.mode - b.mode);

  const plain = (formula: string) => {
    const terms = formula
      .replace(/\s/g, '')
      .split(/(?=[-+])/)
      .map(asNumber);
    if (formula && terms.includes(null))
      problems.push(`The bonus ${quoted(formula)} is not a plain number, so it was left out.`);
    return terms.includes(null) ? null : terms.reduce((sum, term) => sum! + term!, 0);
  };

  return (path, base = plain(textAt(systemOf(actor), path)) ?? 0) =>
    changes
      .filter((change) => change.path === path)
      .reduce((value, change) => {
        const amount = plain(change.value);
        return amount === null ? value : (MODES[change.mode]?.(value, amount) ?? value);
      }, base);
}
