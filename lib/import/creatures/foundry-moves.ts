import { diceWords } from '@/lib/dice/average';
import type { MoveKind } from '@/lib/terms/own-creature';
import { capitalised } from '@/lib/text/capitalised';
import { signed } from '@/lib/text/figures';
import { evaluate } from '../characters/formula';
import { itemsOf, systemOf } from '../characters/foundry-items';
import { at, isRecord, listAt, numberAt, textAt } from '../json';
import { wordsIn } from '../html';
import { tidy } from '../words';

/** What an item's figures are worked out from. */
export interface Wielder {
  name: string;
  proficiency: number;
  /** By the first three letters of each ability. Any other name gives 0. */
  modifier(ability: string): number;
  casting: string;
}

const KINDS: Record<string, MoveKind> = {
  action: 'action',
  bonus: 'bonus',
  reaction: 'reaction',
  legendary: 'legendary',
};

const activitiesOf = (system: unknown): unknown[] => {
  const activities = at(system, 'activities');
  return isRecord(activities) ? Object.values(activities) : [];
};

const activityOf = (system: unknown, type: string) =>
  activitiesOf(system).find((activity) => textAt(activity, 'type') === type);

const isRanged = (system: unknown) =>
  /R$/.test(textAt(system, 'type.value') || textAt(system, 'weaponType')) || textAt(system, 'actionType') === 'rwak';

function abilityOf(system: unknown, { modifier, casting }: Wielder): string {
  const attack = activityOf(system, 'attack');
  const chosen = textAt(attack, 'attack.ability') || textAt(system, 'ability');
  if (chosen) return chosen === 'spellcasting' ? casting : chosen;
  if (textAt(attack, 'attack.type.classification') === 'spell' || /sak$/.test(textAt(system, 'actionType')))
    return casting;
  if (isRanged(system)) return 'dex';
  // From version 4, a natural weapon takes the better of the two, as a finesse weapon always has.
  const either =
    listAt(system, 'properties').includes('fin') ||
    at(system, 'properties.fin') === true ||
    (attack && textAt(system, 'type.value') === 'natural');
  return either && modifier('dex') > modifier('str') ? 'dex' : 'str';
}

/** "2d6 + @mod + 1" as "11 (2d6+4)". What cannot be worked out stays as it is written. */
function formulaWords(formula: string, lookUp: (name: string) => number | null): string {
  const [, dice, rest = ''] = /^\s*(\d+d\d+)?(.*)$/s.exec(formula)!;
  const bonus = rest.trim() ? evaluate(dice ? `0 ${rest}` : rest, lookUp) : 0;
  if (bonus === null) return formula;
  if (!dice) return String(bonus);
  return diceWords(dice + (bonus > 0 ? `+${bonus}` : bonus < 0 ? bonus : ''));
}

/** From version 4, damage is kept in pieces. Before that it was a formula and a type. */
function damagePart(part: unknown, extra = ''): [formula: string, type: string] {
  if (Array.isArray(part)) return [String(part[0] ?? ''), String(part[1] ?? '')];
  const sides = numberAt(part, 'denomination');
  const pieces = at(part, 'custom.enabled')
    ? [textAt(part, 'custom.formula')]
    : [sides && `${numberAt(part, 'number') ?? 1}d${sides}`, textAt(part, 'bonus')];
  const formula = pieces.filter(Boolean).join(' + ');
  const adds = extra && /\dd\d/.test(formula) && !formula.includes('@mod');
  return [adds ? `${formula} + ${extra}` : formula, listAt(part, 'types').join(' or ')];
}

/** An item's attack, damage and save in words, each blank if it has none. */
function figuresOf(item: unknown, wielder: Wielder) {
  const system = systemOf(item);
  const [attack, save] = [activityOf(system, 'attack'), activityOf(system, 'save')];
  const mod = wielder.modifier(abilityOf(system, wielder));
  const magic = numberAt(system, 'magicalBonus') ?? 0;
  const lookUp = (name: string) => {
    const ability = /^abilities\.(\w+)\.mod$/.exec(name)?.[1];
    return name === 'mod' ? mod : name === 'prof' ? wielder.proficiency : ability ? wielder.modifier(ability) : null;
  };
  const amount = (formula: string) => (formula && evaluate(formula, lookUp)) || 0;
  const damageWords = (parts: [string, string][]) =>
    parts.flatMap(([formula, type]) => (formula ? `${formulaWords(formula, lookUp)} ${type}`.trim() : [])).join(' + ');
  const partsOf = (owner: unknown) => listAt(owner, 'damage.parts').map((part) => damagePart(part));

  const bonus = amount(
    textAt(attack, 'attack.bonus') || textAt(system, 'attack.bonus') || textAt(system, 'attackBonus'),
  );
  const trained = [0, false].includes(at(system, 'proficient') as 0) ? 0 : wielder.proficiency;
  const flat = at(attack, 'attack.flat') ?? at(system, 'attack.flat');
  const attacks = attack ?? /^[mr][ws]ak$/.test(textAt(system, 'actionType'));
  const [near, far] = [numberAt(system, 'range.value'), numberAt(system, 'range.long')];
  const range = far ? `range ${near}/${far} ft` : `${numberAt(system, 'range.reach') ?? near ?? 5} ft`;
  const hasBase = attack && at(attack, 'damage.includeBase') !== false;
  const base = hasBase ? [damagePart(at(system, 'damage.base'), `@mod + ${magic}`)] : [];

  const ability = [at(save, 'save.ability') ?? at(system, 'save.ability')].flat().filter(Boolean).join(' or ');
  const calculation = textAt(save, 'save.dc.calculation') || textAt(system, 'save.scaling').replace('flat', '');
  const dc = calculation
    ? 8 + wielder.proficiency + wielder.modifier(calculation.startsWith('spell') ? wielder.casting : calculation)
    : amount(textAt(save, 'save.dc.formula') || textAt(system, 'save.dc'));
  const other = save ?? activityOf(system, 'damage');
  return {
    attack: attacks ? `${signed(flat ? bonus : mod + trained + bonus + magic)} to hit, ${range}` : '',
    damage: damageWords([...base, ...partsOf(attack ?? other ?? system)]),
    save: ability && dc ? `DC ${dc} ${capitalised(ability)} save` : '',
    otherDamage: attack ? damageWords(partsOf(other)) : '',
    dc,
    /** The activity that the text's look-ups read. */
    activity: other ?? attack ?? activitiesOf(system)[0],
  };
}

/** An item's description, with Foundry's links and rolls turned into the words that it would show. */
function describe(item: unknown, wielder: Wielder): string {
  const { attack, damage, save, otherDamage, dc, activity } = figuresOf(item, wielder);
  const html = textAt(systemOf(item), 'description.value');
  // The SRD's older actors keep the whole rule in a secret section, and follow it with a summary for players.
  const written = wordsIn(/<section[^>]{0,200}secret[^]*?<\/section>/.exec(html.slice(0, 40_000))?.[0] ?? html);
  const damages = [damage, otherDamage];
  const words = written
    .replace(/\[\[([^[\]]{1,300})\]\](?:\{([^{}]{0,300})\})?/g, (_, inner: string, label?: string) => {
      const [command = '', first = '', ...rest] = inner.trim().split(/\s+/);
      if (first === '@name') return wielder.name;
      if (command === 'lookup') {
        const path = first.slice(1).replace('save.dc.value', 'dc');
        return textAt({ dc }, path) || textAt(activity, path) || textAt(systemOf(item), path) || (label ?? '');
      }
      if (label) return label;
      const given = [first, ...rest].filter(
        (word) => !/^(?:average|extended|(?:activity|format|average)=.*)$/.test(word),
      );
      if (command === '/attack') return attack;
      if (command === '/save' && given.length === 0) return save;
      if (command === '/damage' && given.length === 0) return damages.shift() ?? '';
      return given.join(' ').replace(/\w+=|^\./g, '') + (command === '/save' ? ' save' : '');
    })
    .replace(/[@&]\w{1,20}\[([^[\]]{1,300})\](?:\{([^{}]{0,300})\})?/g, (_, target: string, label?: string) =>
      label
        ? label
        : target
            .replace(/ \w+=\S+/g, '')
            .split('.')
            .at(-1)!,
    );
  const unsaid = attack
    ? !/to hit|attack roll:/i.test(words) && [attack, damage]
    : save && !/\bDC\b/.test(words) && [save, damage];
  return tidy(`${unsaid ? `${unsaid.filter(Boolean).join(', ')}. ` : ''}${words}`).replace(/, ?,/g, ',');
}

function limitOf(system: unknown): string {
  const [recovery] = listAt(system, 'uses.recovery');
  const period = textAt(recovery, 'period') || textAt(system, 'uses.per');
  const recharge = period === 'recharge' ? numberAt(recovery, 'formula') : numberAt(system, 'recharge.value');
  if (recharge) return ` (recharge ${recharge < 6 ? `${recharge}–6` : 6})`;
  const uses = numberAt(system, 'uses.max');
  return uses && period ? ` (${uses}/${period === 'sr' ? 'rest' : 'day'})` : '';
}

/** An actor's traits and actions. Its spells are listed by name, as one trait. */
export function movesOf(actor: unknown, wielder: Wielder): { kind: MoveKind; name: string; text: string }[] {
  const moves = itemsOf(actor, 'weapon', 'feat').map((item) => {
    const system = systemOf(item);
    const activation = textAt(activitiesOf(system)[0], 'activation.type') || textAt(system, 'activation.type');
    const usual = textAt(item, 'type') === 'weapon' ? 'action' : 'trait';
    return {
      kind: Object.hasOwn(KINDS, activation) ? KINDS[activation]! : usual,
      name: (textAt(item, 'name') || 'Unnamed') + limitOf(system),
      text: describe(item, wielder),
    };
  });
  const spells = itemsOf(actor, 'spell').map((spell) => textAt(spell, 'name'));
  return spells.length > 0 ? [...moves, { kind: 'trait', name: 'Spells', text: `${spells.join(', ')}.` }] : moves;
}
