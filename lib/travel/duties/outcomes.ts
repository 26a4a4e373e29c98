import { LIMITS } from '@/lib/input/limits';
import { supplyNamed } from '@/lib/ruleset/lookups';
import type { EffectOf, Outcome } from '@/lib/ruleset/schema/effects';
import { isFailed, rollSave } from '../checks/saves';
import { rollOnNamedTable } from '../encounters/own-tables';
import { groundHere } from '../movement/position';
import { rateOn } from '../movement/rate';
import { lookAround } from '../navigation/chart';
import { note, rollDice, whoIs, type Play } from '../play';
import type { Traveller } from '../records/traveller';
import { afflict, cureOne } from '../survival/afflictions';
import { tire } from '../survival/exhaustion';
import { changeStock } from '../survival/stock';
import type { Trek } from '../trek';

/** Whom an outcome befalls, the name of the role or supply that brought it, and what keys its dice. */
export interface Befalling {
  traveller: Traveller;
  cause: string;
  key: string;
}

function gainOrLose(play: Play, effect: EffectOf<'gain' | 'lose'>, { traveller, key }: Befalling): void {
  const { trek } = play;
  const rolled = rollDice(play, effect.amount, key);
  const change =
    effect.do === 'lose'
      ? -rolled
      : effect.plus
        ? Math.max(1, rolled + traveller.sheet.abilities[effect.plus])
        : rolled;
  const amount = changeStock(trek, effect.supply, change);
  if (amount !== 0)
    note(trek, {
      type: 'supply.changed',
      who: whoIs(traveller),
      from: null,
      ...supplyNamed(trek.ruleset, effect.supply),
      amount,
    });
}

function gainOrLoseHours(
  play: Play,
  effect: EffectOf<'gain-hours' | 'lose-hours'>,
  { traveller, key }: Befalling,
): void {
  const { trek } = play;
  const hours = rollDice(play, effect.hours, key);
  if (hours === 0) return;
  if (effect.do === 'lose-hours') trek.party.delay = Math.min(LIMITS.hoursOwed, trek.party.delay + hours);
  else trek.party.shortcut += hours * rateOn(trek, groundHere(trek)).milesAnHour;
  note(trek, { type: 'hours.changed', who: whoIs(traveller), gained: effect.do === 'gain-hours' ? hours : -hours });
}

function askGm(trek: Trek, traveller: Traveller, asking: () => string): void {
  if (trek.day.events.filter(({ type }) => type === 'gm.asked').length >= LIMITS.rulingsADay) return;
  const words = asking();
  note(trek, { type: 'gm.asked', who: whoIs(traveller), words });
  trek.day.due.push({ kind: 'stop', stop: { kind: 'ruling', name: traveller.sheet.name, words } });
}

export function befall(play: Play, effect: Outcome, befalling: Befalling): void {
  const { trek } = play;
  const { traveller, cause, key } = befalling;
  switch (effect.do) {
    case 'gain':
    case 'lose':
      return gainOrLose(play, effect, befalling);
    case 'gain-hours':
    case 'lose-hours':
      return gainOrLoseHours(play, effect, befalling);
    case 'tire': {
      const save = effect.save ? rollSave(play, traveller, cause, effect.save) : null;
      if (!save || isFailed(save)) tire(trek, traveller, { levels: effect.levels, save }, { name: cause });
      return;
    }
    case 'refresh': {
      const levels = Math.min(effect.levels, traveller.exhaustion);
      traveller.exhaustion -= levels;
      if (levels > 0) note(trek, { type: 'exhaustion.lifted', who: whoIs(traveller), levels });
      return;
    }
    case 'boost': {
      const { do: _, ...boost } = effect;
      trek.party.boosts = [
        ...trek.party.boosts.filter(({ name }) => name !== boost.name),
        { ...boost, from: traveller.role },
      ];
      return;
    }
    case 'reveal':
      lookAround(trek, effect.hexes);
      return note(trek, { type: 'country.seen', who: whoIs(traveller) });
    case 'afflict':
      return afflict(play, traveller, effect.affliction);
    case 'cure':
      // It helps whoever has suffered longest, which need not be the one who brought it about.
      return cureOne(trek, effect.affliction);
    case 'roll-table':
      return askGm(trek, traveller, () => rollOnNamedTable(play, effect.table, key));
    case 'ask-gm':
      return askGm(trek, traveller, () => effect.words);
  }
}
