import { Select } from '@/components/ui/field';
import { TERRAIN_IDS, TERRAINS, type TerrainId } from '@/lib/terms/terrain';

interface Props {
  label: string;
  value: TerrainId;
  among?: readonly TerrainId[];
  onChange: (terrain: TerrainId) => void;
}

export function TerrainSelect({ label, value, among = TERRAIN_IDS, onChange }: Props) {
  return (
    <Select label={label} value={value} onChange={(event) => onChange(event.target.value as TerrainId)}>
      {among.map((id) => (
        <option key={id} value={id}>
          {TERRAINS[id].name}
        </option>
      ))}
    </Select>
  );
}
