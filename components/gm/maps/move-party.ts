import { send } from '@/lib/client/connection';
import { otherMap } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';

/** Puts the party in a hex of the map that the GM is looking at. */
export function moveParty(hex: Hex) {
  const map = otherMap();
  return send(map ? { type: 'party.transfer', map, hex } : { type: 'party.move', hex });
}
