import type { Stores } from '@/lib/travel/records/stores';

/** Works out each figure of the stores from the same figure in two others. A supply that only one has is 0 in the other. */
export function eachStore(a: Stores, b: Stores, figure: (a: number, b: number) => number): Stores {
  const pair = <Key extends string>(ours: Record<Key, number>, theirs: Record<Key, number>) =>
    Object.fromEntries(
      (Object.keys({ ...ours, ...theirs }) as Key[]).map((key) => [key, figure(ours[key] ?? 0, theirs[key] ?? 0)]),
    ) as Record<Key, number>;
  const plain = ({ food, improvedFood, water, waterCapacity, feed, parchment, brew, purse, mapValue }: Stores) => ({
    ...{ food, improvedFood, water, waterCapacity, feed, parchment, brew, purse, mapValue },
  });
  return { ...pair(plain(a), plain(b)), goods: pair(a.goods, b.goods), own: pair(a.own, b.own) };
}

/** What falls to some of those who own the stores, by the head and in whole units. */
export function shareOf(stores: Stores, heads: number, of: number): Stores {
  const share = eachStore(stores, stores, (all) => (heads >= of ? all : Math.floor((all * heads) / of)));
  // The water that is left behind has to fit in the skins that are left behind.
  const overflow = stores.water - (stores.waterCapacity - share.waterCapacity);
  share.water = Math.min(Math.max(share.water, overflow), share.waterCapacity);
  return share;
}
