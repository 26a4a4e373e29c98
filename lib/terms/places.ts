import type { Hex } from '@/lib/hex/hex';

/**
 * A hex holds at most one of each. Exploring finds a feature and a lair in place of rolling for them; an encounter is
 * met on entering, in place of the d100.
 */
export const PLACE_KINDS = ['settlement', 'feature', 'lair', 'encounter'] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

export const placeKey = (hex: Hex, kind: PlaceKind): string => `${hex}:${kind}`;
