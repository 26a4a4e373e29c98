import { LINKS, read } from '@/lib/atlas/chunks';
import { bearingOf } from '@/lib/hex/bearing';
import { distance, type Hex } from '@/lib/hex/hex';
import type { Scene } from './scene';
import { lookOf } from './terrain-look';

const KNOWN = ['Unknown to the party', 'Seen', 'Travelled', 'Explored'];

function fromParty({ frame, party }: Scene, hex: Hex): string | null {
  if (!party) return null;
  const steps = distance(party.hex, hex);
  if (steps === 0) return 'The party is here';
  return `${steps} ${steps === 1 ? 'hex' : 'hexes'} ${bearingOf(frame, party.hex, hex)} of the party`;
}

/** All that the map shows of a hex, one fact at a time. */
export function factsOfHex(scene: Scene, hex: Hex): string[] {
  const { chunks } = scene;
  const terrain = lookOf(scene, hex);
  const ground = terrain && [
    terrain.name,
    ...([...LINKS, 'lake', 'trail', 'giant'] as const).filter((layer) => read(chunks, layer, hex)),
  ];
  const parts = [
    ground?.join(', '),
    ...[...scene.markers, ...scene.labels].filter((named) => named.hex === hex).map((named) => named.name),
    KNOWN[read(chunks, 'known', hex)] + (read(chunks, 'mapped', hex) ? ' and mapped' : ''),
    scene.route?.includes(hex) && 'On the route',
    scene.camps?.find((camp) => camp.hex === hex)?.label,
    scene.believed === hex && 'The party believes it is here',
    fromParty(scene, hex),
  ];
  return parts.filter((part): part is string => Boolean(part));
}

export const describeHex = (scene: Scene, hex: Hex): string => `${factsOfHex(scene, hex).join('. ')}.`;
