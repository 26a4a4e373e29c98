import { useMemo } from 'react';
import { useJottingMarkers } from '@/components/journal/use-jottings';
import type { Marker, Scene } from '@/components/map/scene';
import { useBackdrop } from '@/components/map/use-backdrop';
import { mooredMarkers, tokenGlyph } from '@/components/map/vessel-marks';
import { useTable } from '@/lib/client/store';

/** The map as the party knows it. `left` is the id of a map that it has left, when that is the one in view. */
export function usePartyScene(left?: string): Scene {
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
  const backdrop = useBackdrop('known', left);

  // The route is shown only as far as the fog, so an end beyond that is marked by itself.
  const goal = party.destination === party.route.at(-1) ? null : party.destination;
  const labels = useMemo(() => Object.values(regions), [regions]);
  const fixtures = useMemo(
    (): Marker[] => [
      ...Object.values(places).map(({ hex, glyph, name }) => ({ hex, glyph, name, look: 'place' as const })),
      ...Object.values(pins).map(({ hex, text, by }) => ({
        hex,
        glyph: by === null ? 'conversation' : 'pin',
        name: text,
        look: 'pin' as const,
      })),
    ],
    [places, pins],
  );
  const markers = useMemo(
    (): Marker[] => [
      ...fixtures,
      ...mooredMarkers(vessels),
      ...jotted,
      ...(sightings ?? []).map(({ hex, glyph, name, how, day }) => ({
        hex,
        glyph: how === 'trail' ? 'paw-print' : glyph,
        name: `${how === 'trail' ? 'Tracked' : 'Seen'} day ${day}: ${name}`,
        look: 'pin' as const,
      })),
      ...(proposals ?? []).flatMap(({ route, way }) =>
        route.slice(-1).map((hex) => ({ hex, glyph: 'flying-flag', name: way!, look: 'pin' as const })),
      ),
      ...(goal === null ? [] : [{ hex: goal, glyph: 'flying-flag', name: 'Destination', look: 'pin' as const }]),
    ],
    [fixtures, vessels, jotted, sightings, proposals, goal],
  );

  return useMemo(() => {
    const country = { frame, chunks, palette, backdrop, fog: 'cloud' as const, numbers, labels };
    if (left) return { ...country, markers: fixtures, party: null };
    return {
      ...country,
      markers,
      party: { ...party, glyph: tokenGlyph(vessels) },
      footsteps: party.footsteps,
      route: party.route,
      proposals: proposals?.map(({ route }) => route) ?? [],
    };
  }, [left, fixtures, frame, chunks, palette, backdrop, numbers, labels, markers, party, proposals, vessels]);
}
