import type { Hex } from '@/lib/hex/hex';
import type { Layout } from '@/lib/hex/layout';
import type { FirstNumber } from '@/lib/hex/numbers';
import type { MapClimate } from '@/lib/terms/weather';
import type { GmView } from './gm-view';
import type { TableView } from './views';

export interface MapName {
  id: string;
  name: string;
}

/** One map in the GM's list. */
export interface MapSummary extends MapName {
  layout: Layout;
  firstNumber: FirstNumber;
  /** The hex to offer as the way in. */
  start: Hex;
  hexMiles: number;
  climate: MapClimate;
}

/** The parts of a table's view that differ from map to map, but for what the party knows of the country. */
export type MapSheet = Pick<TableView, 'frame' | 'backdrop' | 'numbers' | 'pins' | 'rules'>;

/** A map that the party has left, as it knows it. */
export type KnownMap = MapSheet & Pick<TableView, 'chart' | 'labels' | 'places'>;

export type GmMap = Pick<
  GmView,
  'mapId' | 'chunks' | 'regions' | 'firstNumber' | 'keyStamp' | 'keyWritten' | 'moversStamp' | 'places' | 'entrances'
>;

/** What takes the place of the party's map on the GM's Map tab. */
export interface OpenMap {
  table: MapSheet;
  gm: GmMap;
}
