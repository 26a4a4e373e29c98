import type { VesselView } from '@/lib/protocol/views';
import type { Marker } from './scene';

export const mooredMarkers = (vessels: readonly VesselView[]): Marker[] =>
  vessels.flatMap(({ hex, glyph, name }) => (hex === null ? [] : { hex, glyph, name, look: 'vessel' }));

/** The party's token shows the vessel that it has with it. */
export const tokenGlyph = (vessels: readonly VesselView[]): string | undefined =>
  vessels.find(({ inHand }) => inHand)?.glyph;
