import { CONTROL } from '@/components/ui/field';
import { TerrainMark } from '@/components/ui/terrain-mark';
import type { FileTerrain } from '@/lib/import/maps/map-reading';
import { TERRAIN_IDS, TERRAINS, type TerrainId } from '@/lib/terms/terrain';
import { counted } from '@/lib/text/figures';

interface MatchProps {
  terrain: FileTerrain;
  match: TerrainId | null;
  onChange: (match: TerrainId | null) => void;
}

function Match({ terrain, match, onChange }: MatchProps) {
  return (
    <label className="grid grid-cols-[2.25rem_minmax(0,1fr)_9.5rem] items-center gap-2">
      {match ? <TerrainMark terrain={match} className="size-9" /> : <span className="hexagon size-9 bg-raised" />}
      <span className="leading-tight wrap-anywhere">
        {terrain.name}{' '}
        <span className="block text-sm text-muted">
          {counted(terrain.hexes.length, 'hex', 'hexes')}
          {!terrain.recognised && match === terrain.suggested && <span className="text-ember">, a guess</span>}
        </span>
      </span>
      <select
        className={CONTROL}
        value={match ?? ''}
        onChange={(event) => onChange((event.target.value as TerrainId) || null)}
      >
        {TERRAIN_IDS.map((id) => (
          <option key={id} value={id}>
            {TERRAINS[id].name}
          </option>
        ))}
        <option value="">Leave out</option>
      </select>
    </label>
  );
}

interface Props {
  terrains: readonly FileTerrain[];
  /** Our terrain for each, or null to leave its hexes out. */
  matches: readonly (TerrainId | null)[];
  onChange: (matches: (TerrainId | null)[]) => void;
}

export function TerrainMatches({ terrains, matches, onChange }: Props) {
  return (
    <fieldset className="min-w-0">
      <legend className="capitals mb-2 text-muted">The file’s terrains, and what each becomes</legend>
      <div className="grid gap-x-6 gap-y-1.5 sm:grid-cols-2">
        {terrains.map((terrain, n) => (
          <Match
            key={terrain.name}
            terrain={terrain}
            match={matches[n] ?? null}
            onChange={(match) => onChange(matches.with(n, match))}
          />
        ))}
      </div>
    </fieldset>
  );
}
