import type { YieldDice } from '@/lib/dice/d20';
import type { EffectOf } from '@/lib/ruleset/schema/effects';
import { yieldDice } from '../checks/bonuses';
import { figuresOn, type Ground } from '../movement/ground';
import { note, rollDice, whoIs, type Play } from '../play';
import type { EventOf } from '../records/event';
import { favours } from '../travellers/travellers';
import type { Attempt } from './attempts';
import { craftOf } from './roles';

/** A role with no check has no dice of its own to hand, so its finds are rolled now. */
function yieldOf(play: Play, { traveller, roll }: Attempt, id: YieldDice['id']): number {
  const faces = roll?.yields[id];
  if (faces) return faces.reduce((sum, face) => sum + face, 0);
  const count = yieldDice(play.trek, traveller).find((dice) => dice.id === id)?.count ?? 1;
  return rollDice(play, `${count}d6`, `yield|${traveller.id}|${id}`);
}

export function forage(play: Play, attempt: Attempt, ground: Ground, { water: finds, gear }: EffectOf<'forage'>): void {
  const { trek } = play;
  const { party, day } = trek;
  const { traveller, tried, passed } = attempt;
  const { abilities, gear: carried } = traveller.sheet;
  if (!passed) return note(trek, { type: 'food.foraged', who: whoIs(traveller), tried, found: null });

  let pounds = 0;
  let herbs = 0;
  if (craftOf(trek, traveller, attempt.role) === 'herbalism') herbs = yieldOf(play, attempt, 'goods');
  else {
    const hunted = gear && carried.includes('ranged-weapon') ? 1 : 0;
    pounds =
      (Math.max(1, yieldOf(play, attempt, 'food') + abilities.wis) + hunted) *
      (favours(trek, traveller, ground.terrain) ? 2 : 1);
  }
  party.stores.food += pounds;
  party.stores.goods.herbalism += herbs;

  let water: number | 'everyone' = day.refilled ? 0 : 'everyone';
  if (finds === 'gallons' || figuresOn(trek, ground).dry) {
    water = Math.max(1, yieldOf(play, attempt, 'water') + abilities.wis);
    day.foundWater += water;
  } else day.refilled = true;
  note(trek, { type: 'food.foraged', who: whoIs(traveller), tried, found: { pounds, herbs, water } });
}

export function cook(play: Play, attempt: Attempt): void {
  const { stores } = play.trek.party;
  const pounds = attempt.passed ? Math.min(stores.food, yieldOf(play, attempt, 'food')) : null;
  stores.food -= pounds ?? 0;
  stores.improvedFood += pounds ?? 0;
  if (!play.unread)
    note(play.trek, { type: 'food.improved', who: whoIs(attempt.traveller), tried: attempt.tried, pounds });
}

export function gather(play: Play, attempt: Attempt): void {
  const { trek } = play;
  const { stores } = trek.party;
  const craft = craftOf(trek, attempt.traveller, attempt.role);
  if (craft === 'cook') return cook(play, attempt);

  let found: EventOf<'goods.gathered'>['found'] = null;
  if (attempt.passed && craft === 'brewer') {
    found = { goods: 'brew', amount: 1 };
    stores.brew++;
  } else if (attempt.passed && craft && craft !== 'brewer') {
    found = { goods: craft, amount: yieldOf(play, attempt, 'goods') };
    stores.goods[craft] += found.amount;
  }
  if (!play.unread) note(trek, { type: 'goods.gathered', who: whoIs(attempt.traveller), tried: attempt.tried, found });
}
