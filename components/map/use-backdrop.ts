import { useMemo } from 'react';
import type { Chunks } from '@/lib/atlas/chunks';
import { tableUrl } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import type { Scene } from './scene';

/** A number that changes whenever the party's map covers other ground. */
function editionOf(chart: Chunks): number {
  let edition = 0;
  for (const [id, { known = '', terrain = '' }] of Object.entries(chart)) {
    for (const letter of id + known.replace(/[^0]/g, '1') + terrain) {
      edition = (Math.imul(edition, 31) + letter.charCodeAt(0)) >>> 0;
    }
  }
  return edition;
}

/** The GM's map image for a scene, if there is one: all of it for the GM, or the part that the party knows. `on` is a map that the party has left. */
export function useBackdrop(part: 'whole' | 'known', on?: string): Scene['backdrop'] {
  const backdrop = useTable((table) => table.backdrop);
  const chart = useTable((table) => (table.backdrop && part === 'known' ? table.chart : null));
  return useMemo(() => {
    if (!backdrop) return null;
    const { image, x, y, scaleX, scaleY } = backdrop;
    const edition = chart && [image, x, y, scaleX, scaleY, editionOf(chart)].join('_');
    return {
      ...backdrop,
      url: tableUrl(edition ? `known-image?edition=${edition}${on ? `&on=${on}` : ''}` : `images/${image}`),
    };
  }, [backdrop, chart, on]);
}
