import type { Scene } from '@/components/map/scene';
import { lookOf } from '@/components/map/terrain-look';
import { CONTROL } from '@/components/ui/field';
import { distance, type Hex } from '@/lib/hex/hex';
import { counted } from '@/lib/text/figures';

/** The nearest so many places are listed. Any other is a tap on the map. */
const PLACES_LISTED = 100;

export function nameOf(scene: Scene, hex: Hex): string {
  const place = scene.markers.find((marker) => marker.hex === hex && marker.look !== 'pin');
  return place?.name ?? lookOf(scene, hex)?.name ?? 'Unknown';
}

export function Destination({ scene, hex, onPick }: { scene: Scene; hex: Hex | null; onPick: (hex: Hex) => void }) {
  const away = (place: Hex) => distance(scene.party!.hex, place);
  const places = scene.markers
    .filter((marker) => marker.look !== 'pin' && away(marker.hex) > 0)
    .map((marker) => marker.hex)
    .sort((a, b) => away(a) - away(b))
    .slice(0, PLACES_LISTED);
  return (
    <label className="flex items-center gap-3">
      <span className="capitals text-muted">To</span>
      <select
        aria-label="Destination"
        className={`${CONTROL} min-w-0`}
        value={hex ?? ''}
        onChange={(event) => onPick(Number(event.target.value))}
      >
        {hex === null && <option value="">Choose a place</option>}
        {[...new Set(hex === null ? places : [...places, hex])].map((place) => (
          <option key={place} value={place}>
            {nameOf(scene, place)}, {counted(away(place), 'hex', 'hexes')} away
          </option>
        ))}
      </select>
    </label>
  );
}
