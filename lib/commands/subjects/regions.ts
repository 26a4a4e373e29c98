import * as z from 'zod';
import { read } from '@/lib/atlas/chunks';
import { typedRegion } from '@/lib/atlas/records';
import { hexesOf } from '@/lib/hex/layout';
import { whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { command, limit, PREPARATION } from '../handler';
import { unuseRegions } from '../map-records';
import { redraw } from './map';

const regionNumber = whole(1, LIMITS.regions);

export const REGIONS = {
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
};
