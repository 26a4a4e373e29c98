import { LINKS, read, terrainAt, type Chunks } from '@/lib/atlas/chunks';
import { bearingOf, BEARINGS } from '@/lib/hex/bearing';
import { distance, neighbour, SIDES, within, type Hex } from '@/lib/hex/hex';
import type { Sight, Sights } from '@/lib/protocol/sights';
import type { TableView } from '@/lib/protocol/views';
import { terrainName } from '@/lib/ruleset/lookups';
import { groundAt, terrainIdOf } from '@/lib/travel/movement/ground';
import { believedPosition, chartedFrom } from '@/lib/travel/navigation/belief';
import type { Trek } from '@/lib/travel/trek';
import { chartedAt } from './country';
import { timeView } from './time';

/**
 * What is in sight of the party. It is read from the party's own chart, round where it believes it is, so that it
 * gives away no more of a drift than the map would.
 */
export function sightsOf(trek: Trek, chart: Chunks, known: TableView['places'], ownNames: Map<Hex, string>): Sights {
  const { ruleset, settings, map, party, key, finds } = trek;
  const { hex: here } = believedPosition(party);
  const inSight = (hex: Hex) => distance(here, hex) <= settings.sight;
  const landmarks = Object.keys(finds).flatMap((id) => {
    const entry = key[id];
    const hex = entry?.found === 'landmark' ? chartedAt(trek, entry.hex) : null;
    return hex !== null && !inSight(hex) && distance(here, hex) <= entry!.range ? [{ hex, name: entry!.name }] : [];
  });
  const movers = (timeView(trek).sightings ?? []).filter(({ day }) => day === trek.day.number);
  const christened = [...ownNames].map(([hex, name]) => ({ hex, name }));
  const near = [...Object.values(known), ...christened, ...movers].filter(({ hex }) => inSight(hex));
  const named = [...near, ...landmarks];

  function sightOf(hex: Hex): Sight {
    const miles = Math.round(distance(here, hex) * map.hexMiles);
    const places = named
      .filter((place) => place.hex === hex)
      .map(({ name }) => name)
      .sort();
    if (!inSight(hex) || terrainAt(chart, hex) === null) return { land: null, miles, features: [], places };
    const ground = groundAt(chart, null, hex);
    const id = terrainIdOf(trek, ground);
    const { colour } = ruleset.terrains[id]!;
    return {
      land: { terrain: ground.terrain, name: terrainName(ruleset, id), ...(colour && { colour }) },
      miles,
      features: ([...LINKS, 'lake', 'trail'] as const).filter((layer) => read(chart, layer, hex) > 0),
      places,
    };
  }

  const hexes = [...new Set<Hex>([...within(here, settings.sight), ...landmarks.map(({ hex }) => hex)])]
    .filter((hex) => hex !== here)
    .sort((a, b) => distance(here, a) - distance(here, b) || a - b);
  const towards = (hex: Hex) => bearingOf(map.frame, here, hex);
  // The GM's route is plotted on the true map, so a step into a blank hex could tell what is there.
  const next = party.route[0];
  return {
    here: sightOf(here),
    around: BEARINGS.map((bearing) => ({
      bearing,
      side: SIDES.find((side) => towards(neighbour(here, side)) === bearing) ?? null,
      seen: hexes
        .filter((hex) => towards(hex) === bearing)
        .map(sightOf)
        .filter(({ land, places }) => land || places.length > 0),
    })).filter(({ side, seen }) => side !== null || seen.length > 0),
    heading: next === undefined || chartedFrom(trek, next) === null ? null : towards(next),
  };
}
