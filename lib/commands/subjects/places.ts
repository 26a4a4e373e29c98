import { z } from 'zod';
import { read } from '@/lib/atlas/chunks';
import { typedRegion } from '@/lib/atlas/records';
import { hexesOf, inFrame } from '@/lib/hex/layout';
import { glyph, hex, line, name, text, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { PLACE_KINDS, placeKey } from '@/lib/terms/places';
import { putPlace, removePlace } from '@/lib/travel/trek';
import { command, limit, PREPARATION } from '../handler';
import { unuseRegions } from '../map-records';
import { redraw } from './map';

const regionNumber = whole(1, LIMITS.regions);

export const typedPlace = z.strictObject({
  hex,
  kind: z.enum(PLACE_KINDS),
  name,
  glyph,
  text,
  secret: text,
  clues: z.array(line).max(10),
  hidden: z.boolean(),
});

export const PLACES = {
  /** With no number, adds a region under the lowest free one. */
  'region.set': command({
    ...PREPARATION,
    fields: z.strictObject({ number: regionNumber.optional(), region: typedRegion }),
    step: 'Name a region',
    play({ trek }, { number, region }) {
      let free = 1;
      while (number === undefined && trek.regions[free]) free++;
      limit(free, LIMITS.regions, 'regions and labels');
      trek.regions = { ...trek.regions, [number ?? free]: region };
    },
  }),
  'region.remove': command({
    ...PREPARATION,
    fields: z.strictObject({ number: regionNumber }),
    step: 'Remove a region',
    edit({ campaign, trek }, { number }) {
      delete campaign.regions[trek.party.map]?.[number];
      unuseRegions(campaign, trek.party.map, (region) => region === number);
    },
    play({ trek }, { number }) {
      const hexes = hexesOf(trek.map.frame).filter((hex) => read(trek.chunks, 'region', hex) === number);
      redraw(trek, { type: 'map.mark', hexes, layer: 'region', value: 0 });
    },
  }),
  'place.set': command({
    ...PREPARATION,
    fields: z.strictObject({ place: typedPlace }),
    step: 'Key a hex',
    play({ trek }, { place }) {
      if (!inFrame(trek.map.frame, place.hex)) refuse('not-now', 'That hex is off the map.');
      const old = trek.places[placeKey(place.hex, place.kind)];
      if (!old) limit(Object.keys(trek.places).length + 1, LIMITS.places, 'places');
      putPlace(trek, { ...place, hidden: place.hidden || place.kind === 'encounter', meeting: old?.meeting ?? null });
    },
  }),
  'place.remove': command({
    ...PREPARATION,
    fields: typedPlace.pick({ hex: true, kind: true }),
    step: 'Remove a place',
    play: ({ trek }, { hex, kind }) => removePlace(trek, hex, kind),
  }),
};
