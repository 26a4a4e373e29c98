import { modifierOf, proficiencyBonus } from '@/lib/terms/characters';
import { at, textAt } from '../json';
import { quoted } from '../words';
import { evaluate } from './formula';
import { bearsOnTravel, lastingChanges } from './foundry-effects';
import { identified, itemsOf, levelOf, levelsOf, scaleValue, systemOf } from './foundry-items';

const OPERATIONS = new Map<string, (value: number, change: number) => number>([
  ['multiply', (value, change) => value * change],
  ['add', (value, change) => value + change],
  ['subtract', (value, change) => value - change],
  ['downgrade', Math.min],
  ['upgrade', Math.max],
  ['override', (_, change) => change],
]);

/** Reads an actor's figures as its sheet shows them: with formulas worked out and lasting effects applied. */
export function figureReader(actor: unknown, problems: string[]) {
  const changes = lastingChanges(actor, problems);
  const unused = new Set(changes);
  const changesTo = (path: string) => changes.filter((change) => change.path === path);
  const figures = new Map<string, number | null>();

  function lookUp(name: string): number | null {
    const [group, owner = '', part = ''] = name.split('.');
    if (name === 'prof' || name === 'attributes.prof') return proficiencyBonus(levelOf(actor));
    if (name === 'details.level') return levelOf(actor);
    if (group === 'scale') return scaleValue(actor, owner, part);
    if (group === 'classes' && part === 'levels') {
      const taken = identified(itemsOf(actor, 'class'), owner);
      return taken ? levelsOf(taken) : 0;
    }
    if (group !== 'abilities' || !/^(?:str|dex|con|int|wis|cha)$/.test(owner) || !/^(?:mod|value)$/.test(part))
      return null;
    // A score that is worked out from itself finds null here.
    if (!figures.has(owner)) figures.set(owner, null).set(owner, figure(`abilities.${owner}.value`));
    const score = figures.get(owner) ?? null;
    return score !== null && part === 'mod' ? modifierOf(score) : score;
  }

  function amountOf(formula: string): number | null {
    const amount = formula ? evaluate(formula, lookUp) : 0;
    if (amount === null) problems.push(`The bonus ${quoted(formula)} is not a fixed number, so it was left out.`);
    return amount;
  }

  /** `base` stands in for what is stored at the path. */
  function figure(path: string, base = amountOf(textAt(systemOf(actor), path)) ?? 0): number {
    return changesTo(path).reduce((value, change) => {
      const operation = OPERATIONS.get(change.mode);
      if (!operation) return value;
      unused.delete(change);
      const amount = amountOf(change.value);
      return amount === null ? value : operation(value, amount);
    }, base);
  }

  return {
    figure,
    isChanged: (path: string) => changesTo(path).length > 0,
    /** A special trait, ticked on the sheet or given by an effect. */
    hasTrait(trait: string): boolean {
      const set = changesTo(`flags.dnd5e.${trait}`).at(-1);
      return set ? !/^(?:false|0|)$/i.test(set.value) : Boolean(at(actor, `flags.dnd5e.${trait}`));
    },
    /** Call it last, to name the effects that should have counted and could not be read. */
    noteUnused(): void {
      for (const { effect } of [...unused].filter(bearsOnTravel)) {
        problems.push(`${quoted(effect)} changes a figure in a way that cannot be read, so it was left out.`);
      }
    },
  };
}
