import { ConfirmCommand } from '@/components/ui/confirm-command';
import { NumberField } from '@/components/ui/number-field';
import { useDraft } from '@/lib/client/drafts';
import { useTable } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import type { TerrainId } from '@/lib/terms/terrain';
import { TerrainSelect } from './terrain-select';

const EDGES = [
  ['top', 'Rows to the north', 'col-span-2 col-start-2'],
  ['left', 'Columns to the west', 'col-span-2 col-start-1'],
  ['right', 'Columns to the east', 'col-span-2'],
  ['bottom', 'Rows to the south', 'col-span-2 col-start-2'],
] as const;

export function GrowDialog({ onClose }: { onClose: () => void }) {
  const frame = useTable((table) => table.frame);
  const draft = useDraft('growth', { top: 0, left: 0, right: 0, bottom: 0, terrain: 'plains' as TerrainId });
  const growth = draft.value;
  const columns = frame.columns + (growth.left || 0) + (growth.right || 0);
  const rows = frame.rows + (growth.top || 0) + (growth.bottom || 0);

  return (
    <ConfirmCommand
      title="Grow the map"
      action="Grow"
      command={{ type: 'map.grow', ...growth }}
      draft={draft}
      onClose={onClose}
    >
      <div className="grid grid-cols-4 gap-2">
        {EDGES.map(([edge, label, place]) => (
          <NumberField
            key={edge}
            label={label}
            className={place}
            step={1}
            max={LIMITS.mapSide}
            value={growth[edge]}
            onChange={(value) => draft.change({ [edge]: value })}
          />
        ))}
      </div>
      <TerrainSelect
        label="Terrain of the new hexes"
        value={growth.terrain}
        onChange={(terrain) => draft.change({ terrain })}
      />
      <p role="status" className="text-muted">
        From {frame.columns} × {frame.rows} hexes to {columns} × {rows}. The most is {LIMITS.mapSide} × {LIMITS.mapSide}
        .
      </p>
    </ConfirmCommand>
  );
}
