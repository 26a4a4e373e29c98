import { terrainAt } from '@/lib/atlas/chunks';
import type { Campaign, Traveller } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import type { Animal } from '@/lib/terms/stores';
import { present } from './travellers';

export const ignoresTerrain = ({ gait }: Pick<Animal, 'gait'>): boolean => gait === 'boat' || gait === 'flier';

export function animalsPresent({ animals }: Campaign): Animal[] {
  const kept: Animal[] = [];
  for (const id in animals) if (!animals[id]!.away) kept.push(animals[id]!);
  return kept;
}

/** What a traveller rides just here. Ashore, those in a boat walk. */
export function mountOf(campaign: Campaign, { mount }: Traveller, afloat: boolean): Animal | null {
  const animal = mount === null ? undefined : campaign.animals[mount];
  return animal && !animal.away && (afloat || animal.gait !== 'boat') ? animal : null;
}

export const ridersOf = (campaign: Campaign, id: string): Traveller[] =>
  present(campaign).filter(({ mount }) => mount === id);

/** Pounds. */
export const carriedBy = (campaign: Campaign, id: string): number =>
  ridersOf(campaign, id).reduce((pounds, { sheet }) => pounds + sheet.weight, campaign.animals[id]!.load);

/** Open water takes a boat or a flier for everyone, animals included. */
export const crossesWater = (campaign: Campaign): boolean =>
  present(campaign).every((traveller) => mountOf(campaign, traveller, true) !== null) &&
  animalsPresent(campaign).length > 0 &&
  animalsPresent(campaign).every(ignoresTerrain);

export function canEnter(campaign: Campaign, hex: Hex): boolean {
  const terrain = terrainAt(campaign.chunks, hex);
  return terrain !== null && (terrain !== 'water' || crossesWater(campaign));
}
