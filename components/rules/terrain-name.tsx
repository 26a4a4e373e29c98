import { TerrainMark } from '@/components/ui/terrain-mark';
import { terrainName } from '@/lib/ruleset/lookups';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import type { TerrainId } from '@/lib/terms/terrain';

export function TerrainName({ ruleset, id }: { ruleset: Ruleset; id: string }) {
  const { dry, like, colour } = ruleset.terrains[id]!;
  return (
    <span className="flex items-center gap-2">
      <span className="max-sm:hidden">
        <TerrainMark terrain={like ?? (id as TerrainId)} colour={colour} />
      </span>
      <span>
        {terrainName(ruleset, id)} {dry && <span className="text-sm font-normal text-muted">(dry)</span>}
      </span>
    </span>
  );
}
