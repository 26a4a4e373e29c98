import type { Scene } from '@/components/map/scene';
import { lookOf } from '@/components/map/terrain-look';
import { distance, type Hex } from '@/lib/hex/hex';
import { counted } from '@/lib/text/figures';
import { LineSelect } from './line-select';

/** The nearest so many places are listed. Any other is a tap on the map. */
const PLACES_LISTED = 100;

export function nameOf(scene: Scene, hex: Hex): string {
  const place = scene.markers.find((marker) => marker.hex === hex && marker.look !== 'pin');
  return place?.name ?? lookOf(scene, hex)?.name ?? 'Unknown';
}

interface Props {
  scene: Scene;
  /** The party's hex, or null on a map that it is not on. */
  from: Hex | null;
  hex: Hex | null;
  onPick: (hex: Hex) => void;
}

export function Destination({ scene, from, hex, onPick }: Props) {
  const away = (place: Hex) => (from === null ? 0 : distance(from, place));
  const places = scene.markers
    .filter((marker) => marker.look !== 'pin' && marker.hex !== from)
    .map((marker) => marker.hex)
    .sort((a, b) => away(a) - away(b))
    .slice(0, PLACES_LISTED);
  return (
    <LineSelect
      word="To"
      aria-label="Destination"
      value={hex ?? ''}
      onChange={(event) => onPick(Number(event.target.value))}
    >
      {hex === null && <option value="">Choose a place</option>}
      {[...new Set(hex === null ? places : [...places, hex])].map((place) => (
        <option key={place} value={place}>
          {nameOf(scene, place)}
          {from !== null && `, ${counted(away(place), 'hex', 'hexes')} away`}
        </option>
      ))}
    </LineSelect>
  );
}
