import { supplyNamed } from '@/lib/ruleset/lookups';
import type { DailyChange } from '@/lib/ruleset/schema/survival';
import { befall } from '../duties/outcomes';
import { terrainIdOf, type Ground } from '../movement/ground';
import { groundOfTheDay } from '../movement/position';
import { HAIR, note, whoIs, type Play } from '../play';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';
import { changeStock, stockOf } from './stock';

/** What one of a supply's daily changes comes to on this ground and in today's weather. */
export function amountToday(
  trek: Trek,
  supply: string,
  { amount, per, terrains, weather }: DailyChange,
  ground: Ground,
): number {
  if (terrains?.length && !terrains.includes(terrainIdOf(trek, ground))) return 0;
  if (weather?.length && !weather.includes(trek.day.weather)) return 0;
  return (
    amount * (per === 'party' ? 1 : per === 'traveller' ? present(trek).length : Math.floor(stockOf(trek, supply)))
  );
}

function* changesToday(trek: Trek, does: DailyChange['does']) {
  const ground = groundOfTheDay(trek);
  for (const [id, supply] of Object.entries(trek.ruleset.supplies!)) {
    for (const change of supply.daily ?? []) {
      const amount = change.does === does ? amountToday(trek, id, change, ground) : 0;
      if (amount > 0) yield { id, supply, change, amount, stock: change.of ?? id };
    }
  }
}

/** This comes before supper, so that the day's rain can be drunk. */
export function gainOwnSupplies(trek: Trek): void {
  if (!trek.ruleset.supplies) return;
  for (const { supply, amount: due, stock } of changesToday(trek, 'gain')) {
    const amount = changeStock(trek, stock, due);
    note(trek, { type: 'supply.changed', who: null, from: supply.name, ...supplyNamed(trek.ruleset, stock), amount });
  }
}

/** What is used by the head goes round in roster order, as far as it will. Anything else is all or nothing. */
export function useOwnSupplies(play: Play): void {
  const { trek } = play;
  if (!trek.ruleset.supplies) return;
  const travellers = present(trek);
  if (travellers.length === 0) return;
  // A supply that is used in several ways is gone without only once a day.
  const lacking = new Set<string>();
  for (const { id, supply, change, amount, stock } of changesToday(trek, 'use')) {
    const inStore = stockOf(trek, stock) + HAIR;
    const byHead = change.per === 'traveller';
    const served = inStore >= amount ? travellers.length : byHead ? Math.floor(inStore / change.amount) : 0;
    changeStock(trek, stock, -(amount * served) / travellers.length);
    const without = travellers.slice(served);
    if (without.length === 0 || lacking.has(id)) continue;
    lacking.add(id);
    note(trek, {
      type: 'supply.ran-short',
      supply: id,
      name: supply.name,
      without: without.map(whoIs),
      everyone: served === 0,
    });
    supply.without?.forEach((effect, place) => {
      // Words for the GM are needed once, however many go without.
      const once = effect.do === 'ask-gm' || (!byHead && effect.do !== 'tire' && effect.do !== 'afflict');
      for (const traveller of once ? without.slice(0, 1) : without)
        befall(play, effect, { traveller, cause: supply.name, key: `without|${id}|${traveller.id}|${place}` });
    });
  }
}

/** By id: the whole days that each supply which is used up would last on some ground, in today's weather. */
export function daysOfOwnSupplies(trek: Trek, ground: Ground): Record<string, number> {
  const uses = Object.entries(trek.ruleset.supplies ?? {}).flatMap(([id, { daily = [] }]) =>
    daily
      .filter(({ does }) => does === 'use')
      .map((change) => ({ id, stock: change.of ?? id, amount: amountToday(trek, id, change, ground) })),
  );
  const days: Record<string, number> = {};
  for (const { id, stock, amount } of uses) {
    if (amount === 0) continue;
    // Two wages come out of one purse.
    const drawn = uses.reduce((sum, use) => sum + (use.stock === stock ? use.amount : 0), 0);
    days[id] = Math.min(days[id] ?? Infinity, Math.floor(stockOf(trek, stock) / drawn + HAIR));
  }
  return days;
}
