import { useEffect, useMemo, useRef } from 'react';
import { campsOf } from '@/components/map/camps';
import { MapCanvas, type MapHandle } from '@/components/map/map-canvas';
import type { Scene } from '@/components/map/scene';
import type { Hex } from '@/lib/hex/hex';
import type { RouteForecast } from '@/lib/protocol/forecast';
import { nameOf } from './destination';
import { arrivalOf } from './route-choices';

interface Props {
  scene: Scene;
  destination: Hex | null;
  routes: readonly RouteForecast[];
  chosen: RouteForecast | undefined;
  onPick: (hex: Hex) => void;
}

/** Pixels kept clear for the sign over the route's end, which does not shrink with the map. */
const SIGN_ROOM = { top: 32, left: 24, right: 24 };

/** The chosen route with its camps, and the others dashed. */
export function RouteMap({ scene, destination, routes, chosen, onPick }: Props) {
  const map = useRef<MapHandle>(null);
  const shown = useMemo((): Scene => {
    const end = chosen?.route.at(-1);
    return {
      ...scene,
      numbers: null,
      route: chosen?.route ?? [],
      proposals: routes.filter((other) => other !== chosen).map(({ route }) => route),
      camps: chosen ? campsOf(chosen) : [],
      destination: end === undefined ? null : { title: nameOf(scene, end), detail: arrivalOf(chosen!.odds) },
      selected: end === destination ? null : destination,
    };
  }, [scene, destination, routes, chosen]);

  // As text, so that the same routes forecast again leave the camera where it was put.
  const hexes = routes.length > 0 && [scene.party!.hex, ...routes.flatMap(({ route }) => route)].join();
  useEffect(() => {
    if (hexes) map.current!.fit(hexes.split(',').map(Number));
  }, [hexes]);

  return (
    <MapCanvas
      ref={map}
      scene={shown}
      label="Map of the routes. Pick a hex to go there instead."
      className="h-[min(24rem,40dvh)] rounded-xl border border-line lg:h-auto lg:min-h-0 lg:flex-1"
      inset={SIGN_ROOM}
      onPick={onPick}
    />
  );
}
