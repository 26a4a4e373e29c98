import { useMemo } from 'react';
import { useJottingMarkers } from '@/components/journal/use-jottings';
import { campsOf } from '@/components/map/camps';
import type { Marker, Scene } from '@/components/map/scene';
import { lookOf } from '@/components/map/terrain-look';
import { useBackdrop } from '@/components/map/use-backdrop';
import { mooredMarkers, tokenGlyph } from '@/components/map/vessel-marks';
import { useParties } from '@/components/ui/parties';
import { useGm, useTable } from '@/lib/client/store';
import { markKey } from '@/lib/terms/key';
import { ENTRANCE_GLYPH } from '@/lib/terms/maps';
import { HOME } from '@/lib/terms/parties';

import { useKeyMarks } from './key/use-key';
import { useMoverMarkers } from './time/use-movers';
import { usePartyIsElsewhere } from './maps/open-map';

/** More unfound entries than this, and than this share of the hexes, would bury the map in names, so each is a dot. */
const CROWD = { least: 20, share: 0.1 };

/** The true map, with the party where it really is and the way its route will fall. Movers are shown `daysAhead`. */
export function useGmScene(daysAhead = 0): Scene {
  const frame = useTable((table) => table.frame);
  const palette = useTable((table) => table.rules.palette);
  const pins = useTable((table) => table.pins);
  const proposals = useTable((table) => table.proposals);
  const today = useTable((table) => table.day.number);
  const chunks = useGm((gm) => gm.chunks);
  const regions = useGm((gm) => gm.regions);
  const places = useGm((gm) => gm.places);
  const party = useGm((gm) => gm.party);
  const plan = useGm((gm) => gm.plan);
  const vessels = useGm((gm) => gm.vessels);
  const jotted = useJottingMarkers();
  const parties = useParties();
  const others = useGm((gm) => gm.otherParties);
  const backdrop = useBackdrop('whole');
  const numbers = useGm((gm) => gm.firstNumber);
  const keyed = useKeyMarks();
  const movers = useMoverMarkers(daysAhead);
  const entrances = useGm((gm) => gm.entrances);
  const elsewhere = usePartyIsElsewhere();

  const { named, dots } = useMemo(() => {
    const all = Object.values(places);
    const unfound = all.filter(({ hidden }) => hidden).map(({ hex }) => hex);
    const isCrowded = unfound.length > Math.max(CROWD.least, CROWD.share * frame.columns * frame.rows);
    return {
      named: isCrowded ? all.filter(({ hidden }) => !hidden) : all,
      dots: new Set([...(keyed?.unfound ?? []), ...(isCrowded ? unfound : [])]),
    };
  }, [places, keyed, frame]);
  const labels = useMemo(() => Object.values(regions), [regions]);
  const markers = useMemo(
    (): Marker[] => [
      ...named.map(({ hex, glyph, name, hidden }): Marker => ({
        hex,
        glyph,
        name,
        look: hidden ? 'secret' : 'place',
      })),
      ...Object.entries(entrances).map(([hex, { name, hidden }]): Marker => ({
        hex: Number(hex),
        glyph: ENTRANCE_GLYPH,
        name,
        look: hidden ? 'secret' : 'place',
      })),
      ...(elsewhere ? [] : [...mooredMarkers(vessels), ...jotted]),
      ...movers,
      ...(elsewhere ? [] : parties).flatMap(({ id, name }): Marker[] =>
        id in others ? [{ hex: others[id]!, glyph: id === HOME ? 'house' : 'flying-flag', name, look: 'vessel' }] : [],
      ),
      ...(keyed?.found ?? []).map((mark): Marker => ({ ...mark, look: 'place' })),
      ...Object.values(pins).map(({ hex, text }): Marker => ({ hex, glyph: 'pin', name: text, look: 'pin' })),
    ],
    [named, entrances, elsewhere, vessels, parties, others, jotted, movers, pins, keyed],
  );

  return useMemo(() => {
    const { hex, from, progress, believed, footsteps, route } = party;
    const end = route.at(-1);
    const goal =
      end === undefined ? undefined : (places[markKey(end, 'settlement')] ?? places[markKey(end, 'feature')]);
    const terrain = end === undefined ? null : lookOf({ chunks, palette }, end);
    // The plan ends at the edge of this map, so a trip that goes on does not arrive there.
    const entrance = party.onward && end !== undefined ? entrances[end] : undefined;
    const arrival = `${entrance ? 'Go through' : 'Arrive'} ${plan.arrivalDay === today ? 'today' : `day ${plan.arrivalDay}`}`;
    const country = { frame, chunks, palette, backdrop, fog: 'veil' as const, numbers, dots, labels, markers };
    if (elsewhere) return { ...country, party: null };
    return {
      ...country,
      party: { hex, from, progress, glyph: tokenGlyph(vessels) },
      believed,
      footsteps,
      route,
      proposals: proposals?.map(({ route }) => route) ?? [],
      camps: campsOf(plan),
      destination: terrain && {
        title: entrance?.name ?? goal?.name ?? terrain.name,
        detail: plan.arrivalDay === null ? 'No arrival in sight' : arrival,
      },
    };
  }, [
    entrances,
    frame,
    chunks,
    palette,
    backdrop,
    numbers,
    dots,
    labels,
    markers,
    places,
    party,
    vessels,
    proposals,
    plan,
    today,
    elsewhere,
  ]);
}
