import { at, isRecord, listAt, numberAt, textAt } from '../json';
import { total } from './figures';

export const systemOf = (document: unknown): unknown => at(document, 'system') ?? at(document, 'data');

export const itemsOf = (actor: unknown, ...types: string[]): unknown[] =>
  listAt(actor, 'items').filter((item) => types.includes(textAt(item, 'type')));

export const levelsOf = (taken: unknown): number => numberAt(systemOf(taken), 'levels') ?? 1;

export const levelOf = (actor: unknown): number => total(itemsOf(actor, 'class').map(levelsOf)) || 1;

export const wornEquipment = (actor: unknown): unknown[] =>
  itemsOf(actor, 'equipment')
    .map(systemOf)
    .filter((worn) => at(worn, 'equipped') === true);

export const armoursOf = (actor: unknown): string[] =>
  wornEquipment(actor).map((worn) => textAt(worn, 'type.value') || textAt(worn, 'armor.type'));

const slugOf = (name: string) => name.toLowerCase().replace(/['’]/g, '').replace(/\W+/g, '-');

/** The item that a formula means by a name such as "monk". */
export const identified = (items: unknown[], identifier: string): unknown =>
  items.find((item) => (textAt(systemOf(item), 'identifier') || slugOf(textAt(item, 'name'))) === identifier);

/** A figure that grows with level, such as `@scale.monk.unarmored-movement`; null if the actor has no such scale. */
export function scaleValue(actor: unknown, owner: string, name: string): number | null {
  const item = identified(itemsOf(actor, 'class', 'subclass', 'race', 'background', 'feat'), owner);
  const steps = at(systemOf(item), 'advancement');
  const scale = (isRecord(steps) ? Object.values(steps) : listAt(systemOf(item), 'advancement')).find(
    (step) =>
      textAt(step, 'type') === 'ScaleValue' &&
      (textAt(step, 'configuration.identifier') || slugOf(textAt(step, 'title') || textAt(step, 'name'))) === name,
  );
  if (!scale) return null;

  const taken = identified(itemsOf(actor, 'class'), textAt(systemOf(item), 'classIdentifier') || owner);
  const level = Math.min(20, taken ? levelsOf(taken) : levelOf(actor));
  for (let reached = level; reached >= 0; reached--) {
    const step = at(scale, `configuration.scale.${reached}`);
    if (step) return numberAt(step, 'value');
  }
  return 0;
}
