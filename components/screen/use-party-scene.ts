import { useMemo } from 'react';
import { useJottingMarkers } from '@/components/journal/use-jottings';
import type { Marker, Scene } from '@/components/map/scene';
import { useBackdrop } from '@/components/map/use-backdrop';
import { mooredMarkers, tokenGlyph } from '@/components/map/vessel-marks';
import { useTable } from '@/lib/client/store';

/** The map as the party knows it. */
export function usePartyScene(): Scene {
  const frame = useTable((table) => table.frame);
  const chunks = useTable((table) => table.chart);
  const regions = useTable((table) => table.labels);
  const places = useTable((table) => table.places);
  const palette = useTable((table) => table.rules.palette);
  const pins = useTable((table) => table.pins);
  const party = useTable((table) => table.party);
  const proposals = useTable((table) => table.proposals);
  const vessels = useTable((table) => table.vessels);
  const sightings = useTable((table) => table.time.sightings);
  const numbers = useTable((table) => table.numbers);
  const jotted = useJottingMarkers();
  const backdrop = useBackdrop('known');

  // The route is shown only as far as the fog, so an end beyond that is marked by itself.
  const goal = party.destination === party.route.at(-1) ? null : party.destination;
  const labels = useMemo(() => Object.values(regions), [regions]);
  const markers = useMemo(
    (): Marker[] => [
      ...Object.values(places).map(({ hex, glyph, name }) => ({ hex, glyph, name, look: 'place' as const })),
      ...mooredMarkers(vessels),
      ...jotted,
      ...(sightings ?? []).map(({ hex, glyph, name, how, day }) => ({
        hex,
        glyph: how === 'trail' ? 'paw-print' : glyph,
        name: `${name}, ${how === 'trail' ? 'trail found' : 'last seen'} day ${day}`,
        look: 'pin' as const,
      })),
      ...Object.values(pins).map(({ hex, text, by }) => ({
        hex,
        glyph: by === null ? 'conversation' : 'pin',
        name: text,
        look: 'pin' as const,
      })),
      ...(proposals ?? []).flatMap(({ route, way }) =>
        route.slice(-1).map((hex) => ({ hex, glyph: 'flying-flag', name: way!, look: 'pin' as const })),
      ),
      ...(goal === null ? [] : [{ hex: goal, glyph: 'flying-flag', name: 'Destination', look: 'pin' as const }]),
    ],
    [places, vessels, jotted, sightings, pins, proposals, goal],
  );

  return useMemo(
    () => ({
      frame,
      chunks,
      palette,
      backdrop,
      fog: 'cloud',
      numbers,
      labels,
      markers,
      party: { ...party, glyph: tokenGlyph(vessels) },
      footsteps: party.footsteps,
      route: party.route,
      proposals: proposals?.map(({ route }) => route) ?? [],
    }),
    [frame, chunks, palette, backdrop, numbers, labels, markers, party, proposals, vessels],
  );
}
