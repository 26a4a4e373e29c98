import { LIMITS } from '@/lib/input/limits';
import { isStaple } from '@/lib/terms/supplies';
import type { Trek } from '../trek';

/** How much of a staple, or of one of the ruleset's own supplies, is in store. */
export const stockOf = ({ party: { stores } }: Trek, supply: string): number =>
  isStaple(supply) ? stores[supply] : (stores.own[supply] ?? 0);

/** Adds to a supply or takes from it, and gives the change that there was enough in store, or room, for. */
export function changeStock(trek: Trek, supply: string, change: number): number {
  const { stores } = trek.party;
  const stock = stockOf(trek, supply);
  const amount = Math.max(Math.min(change, Math.max(0, LIMITS.stock - stock)), -stock);
  if (supply === 'water' && amount > 0) {
    // What will not fit in the skins can still be drunk at supper.
    trek.day.foundWater += Math.max(0, stores.water + amount - stores.waterCapacity);
    stores.water = Math.min(stores.waterCapacity, stores.water + amount);
  } else if (isStaple(supply)) stores[supply] += amount;
  else stores.own[supply] = stock + amount;
  return amount;
}
