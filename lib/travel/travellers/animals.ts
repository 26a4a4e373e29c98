import { terrainAt } from '@/lib/atlas/chunks';
import { groundAt } from '../movement/ground';
import type { Animal } from '../records/animal';
import type { TrueHex } from '../records/hexes';
import type { Traveller } from '../records/traveller';
import type { Trek } from '../trek';
import { fleetOf, inHand, vesselOnStep } from '../vessels/fleet';
import { present } from './travellers';

export const ignoresTerrain = ({ gait }: Pick<Animal, 'gait'>): boolean => gait === 'boat' || gait === 'flier';

export function animalsPresent({ animals }: Trek): Animal[] {
  const kept: Animal[] = [];
  for (const id in animals) if (!animals[id]!.away) kept.push(animals[id]!);
  return kept;
}

/** What a traveller rides just here. Ashore, those in a boat walk. */
export function mountOf(trek: Trek, { mount }: Traveller, afloat: boolean): Animal | null {
  const animal = mount === null ? undefined : trek.animals[mount];
  return animal && !animal.away && (afloat || animal.gait !== 'boat') ? animal : null;
}

export const ridersOf = (trek: Trek, id: string): Traveller[] => present(trek).filter(({ mount }) => mount === id);

/** Pounds. */
export const carriedBy = (trek: Trek, id: string): number =>
  ridersOf(trek, id).reduce((pounds, { sheet }) => pounds + sheet.weight, trek.animals[id]!.load);

/** Without a vessel, open water takes a boat or a flier for everyone, animals included. */
export const crossesWater = (trek: Trek): boolean =>
  present(trek).every((traveller) => mountOf(trek, traveller, true) !== null) &&
  animalsPresent(trek).length > 0 &&
  animalsPresent(trek).every(ignoresTerrain);

/** From where the party is now. */
export function canEnter(trek: Trek, hex: TrueHex): boolean {
  const terrain = terrainAt(trek.chunks, hex);
  if (terrain !== 'water' || crossesWater(trek)) return terrain !== null;
  const fleet = fleetOf(trek.party);
  const step = { from: trek.party.position.hex, to: hex, ground: groundAt(trek.chunks, null, hex) };
  return vesselOnStep(trek, fleet, inHand(fleet), step) !== undefined;
}
