import { TerrainMark } from '@/components/ui/terrain-mark';
import { TERRAINS, type LandId } from '@/lib/terms/terrain';

export function TerrainName({ land }: { land: LandId }) {
  const { name, dry } = TERRAINS[land];
  return (
    <span className="flex items-center gap-2">
      <span className="max-sm:hidden">
        <TerrainMark terrain={land} />
      </span>
      <span>
        {name} {dry && <span className="text-sm font-normal text-muted">(dry)</span>}
      </span>
    </span>
  );
}
