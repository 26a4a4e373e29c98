import type { Hex } from '@/lib/hex/hex';
import type { Scene } from './scene';

/** Nights that fall in one hex share a label. */
export function campsOf({ camps }: { camps: readonly { hex: Hex; night: number }[] }): NonNullable<Scene['camps']> {
  const stays: { hex: Hex; first: number; last: number }[] = [];
  for (const { hex, night } of camps) {
    const stay = stays.at(-1);
    if (stay?.hex === hex) stay.last = night;
    else stays.push({ hex, first: night, last: night });
  }
  return stays.map(({ hex, first, last }) => ({
    hex,
    label: first === last ? `Night ${first}` : `Nights ${first}–${last}`,
  }));
}
