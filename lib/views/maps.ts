import type { Campaign } from '@/lib/campaign/campaign';
import { isVisited } from '@/lib/campaign/maps';
import { ownedBy } from '@/lib/campaign/treks';
import { hexOf, inFrame } from '@/lib/hex/layout';
import type { KnownMap, MapName, MapSheet, MapSummary } from '@/lib/protocol/maps';
import type { TableView } from '@/lib/protocol/views';
import { ENTRANCE_GLYPH, mapName } from '@/lib/terms/maps';
import { chartOf } from '@/lib/travel/navigation/chart';
import type { Trek } from '@/lib/travel/trek';
import { knownLabels, knownPlaces } from './country';
import { allPlaces, firstNumber } from './key';
import { rulesView } from './rules';

const byName = (a: MapName, b: MapName) => a.name.localeCompare(b.name, 'en', { numeric: true });

export const mapSummaries = ({ maps }: Campaign): MapSummary[] =>
  Object.entries(maps)
    .map(([id, map]) => {
      const { frame, start, hexMiles, climate } = map;
      const middle = hexOf(frame, frame.left + (frame.columns >> 1), frame.top + (frame.rows >> 1));
      return {
        id,
        name: mapName(map),
        layout: { orientation: frame.orientation, offset: frame.offset },
        firstNumber: firstNumber({ map }),
        start: start !== undefined && inFrame(frame, start) ? start : middle,
        hexMiles,
        climate,
      };
    })
    .sort(byName);

export function visitedMaps(campaign: Campaign, present: string): Pick<TableView, 'maps'> {
  const named = (id: string) => ({ id, name: mapName(campaign.maps[id]!) });
  const others = Object.keys(campaign.maps).filter((id) => id !== present && isVisited(campaign, id));
  return others.length > 0 ? { maps: [named(present), ...others.map(named).sort(byName)] } : {};
}

/** Pins are outside undo, so those on hexes that were cut from the map are kept in case the hexes come back. */
export const pinsOn = (campaign: Campaign, { map, party }: Trek): TableView['pins'] =>
  Object.fromEntries(
    Object.entries(ownedBy(campaign, 'pins', party.map)).filter(([, { hex }]) => inFrame(map.frame, hex)),
  );

export const sharedNumbers = ({ map }: Trek): TableView['numbers'] => (map.numbers?.shared ? map.numbers.first : null);

export const mapSheet = (campaign: Campaign, trek: Trek): MapSheet => ({
  frame: trek.map.frame,
  backdrop: trek.map.backdrop,
  numbers: sharedNumbers(trek),
  pins: pinsOn(campaign, trek),
  rules: rulesView(trek),
});

export const knownMap = (campaign: Campaign, trek: Trek): KnownMap => ({
  ...mapSheet(campaign, trek),
  chart: chartOf(trek),
  labels: knownLabels(trek),
  places: knownPlaces(trek),
});

/** For the GM: the same, as it would be if the party knew all of it. */
export const wholeMap = (campaign: Campaign, trek: Trek): KnownMap => ({
  ...mapSheet(campaign, trek),
  numbers: firstNumber(trek),
  chart: trek.chunks,
  labels: trek.regions,
  places: {
    ...allPlaces(trek),
    ...Object.fromEntries(
      Object.entries(trek.map.entrances ?? {}).map(([hex, { name }]) => [
        `${hex}:entrance`,
        { hex: Number(hex), kind: 'feature', name, glyph: ENTRANCE_GLYPH },
      ]),
    ),
  },
});
