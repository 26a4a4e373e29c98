import type { GmView } from '@/lib/protocol/gm-view';
import { BAND_IDS, BANDS } from '@/lib/terms/bands';
import { regionsMap } from '@/lib/terms/maps';
import { TERRAINS } from '@/lib/terms/terrain';
import { counted, listed } from '@/lib/text/figures';
import type { TableUse } from '@/lib/travel/records/random-table';

export const USABLE_BANDS = BAND_IDS.filter((band) => band !== 'nothing');

const PURPOSES = { features: 'Hex features', encounters: 'Any encounter', direct: 'Every check, with no d100' };

export const purposeName = (purpose: TableUse['for']): string =>
  purpose === 'features' || purpose === 'encounters' || purpose === 'direct' ? PURPOSES[purpose] : BANDS[purpose].name;

/** Such as "Any encounter: hills and moor, in The Wold". */
export function purposeText(
  use: TableUse | null,
  { regions, mapId, maps }: Pick<GmView, 'regions' | 'mapId' | 'maps'>,
): string {
  if (!use) return 'Not in use';
  const lands = listed(use.terrains.map((terrain) => TERRAINS[terrain].name.toLowerCase()));
  const elsewhere = maps.find(({ id }) => id !== mapId && id === regionsMap(use));
  const named = elsewhere
    ? `${counted(use.regions.length, 'region')} of ${elsewhere.name}`
    : listed(use.regions.map((number) => regions[number]?.name ?? 'a deleted region'));
  const along = use.along?.length && `on ${listed(use.along.map((line) => `${line}s`))}`;
  const where = [lands, along, named && `in ${named}`].filter(Boolean).join(', ') || 'anywhere';
  return `${purposeName(use.for)}: ${where}${use.when ? `, by ${use.when}` : ''}`;
}
