import { terrainAt } from '@/lib/atlas/chunks';
import { distance, line, type Hex } from '@/lib/hex/hex';
import { inFrame } from '@/lib/hex/layout';
import { cheapestPath, type StepCost } from '@/lib/hex/path';
import { refuseFor } from '@/lib/input/obstacles';
import { groundAt } from '../movement/ground';
import { refuseLongRoute } from '../movement/route';
import type { Mover } from '../records/time';
import type { Trek } from '../trek';

/** Against a hex of road, which costs 1. */
const OFF_ROAD = 2;

function overland({ chunks }: Trek, from: Hex, to: Hex): Hex[] {
  const cost: StepCost = (here, hex) => {
    if ((terrainAt(chunks, hex) ?? 'water') === 'water') return Infinity;
    return groundAt(chunks, here, hex).way === 'trackless' ? OFF_ROAD : 1;
  };
  return cheapestPath(from, to, cost, 1) ?? refuseFor('mover.barred');
}

/** Every hex of a mover's way through its stops: in straight lines, or over land and by road where that is handy. */
export function moverRoute(trek: Trek, { stops, straight, atEnd }: Pick<Mover, 'stops' | 'straight' | 'atEnd'>): Hex[] {
  if (!stops.every((hex) => inFrame(trek.map.frame, hex))) refuseFor('route.off-map');
  const route: Hex[] = [stops[0]!];
  for (const goal of [...stops.slice(1), ...(atEnd === 'round' ? [stops[0]!] : [])]) {
    const from = route.at(-1)!;
    refuseLongRoute(route.length + distance(from, goal));
    route.push(...(straight ? line(from, goal).slice(1) : overland(trek, from, goal)));
  }
  refuseLongRoute(route.length);
  return atEnd === 'round' && route.length > 1 ? route.slice(0, -1) : route;
}
