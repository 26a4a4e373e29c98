import { ConfirmCommand } from '@/components/ui/confirm-command';
import { NumberField } from '@/components/ui/number-field';
import { Segmented } from '@/components/ui/segmented';
import { shrunkFrame, type Edges } from '@/lib/atlas/shrink';
import { useDraft } from '@/lib/client/drafts';
import { useGm, useTable } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { inFrame, type Frame } from '@/lib/hex/layout';
import { LIMITS } from '@/lib/input/limits';
import type { TerrainId } from '@/lib/terms/terrain';
import { counted, listed } from '@/lib/text/figures';
import { useKeyMarks } from '../key/use-key';
import { TerrainSelect } from './terrain-select';

const EDGES = [
  ['top', 'Rows to the north', 'col-span-2 col-start-2'],
  ['left', 'Columns to the west', 'col-span-2 col-start-1'],
  ['right', 'Columns to the east', 'col-span-2'],
  ['bottom', 'Rows to the south', 'col-span-2 col-start-2'],
] as const;

const WAYS = [
  { value: 'Grow', label: 'Add hexes' },
  { value: 'Shrink', label: 'Cut hexes off' },
] as const;

/** What lies outside a smaller frame. */
function Losses({ frame }: { frame: Frame }) {
  const places = useGm((gm) => gm.places);
  const entrances = useGm((gm) => gm.entrances);
  const keyed = useKeyMarks();
  const cut = (hexes: Hex[]) => new Set(hexes.filter((hex) => !inFrame(frame, hex))).size;
  const losses = [
    [
      cut([...(keyed?.unfound ?? []), ...[...(keyed?.found ?? []), ...Object.values(places)].map(({ hex }) => hex)]),
      'keyed hex',
      'keyed hexes',
    ],
    [cut(Object.keys(entrances).map(Number)), 'entrance'],
  ] as const;
  const going = listed(losses.flatMap(([count, one, many]) => (count > 0 ? counted(count, one, many) : [])));
  return `${going && `That takes ${going} with it. `}Undo brings everything back.`;
}

export function ResizeDialog({ onClose }: { onClose: () => void }) {
  const frame = useTable((table) => table.frame);
  const draft = useDraft('growth', {
    way: 'Grow' as 'Grow' | 'Shrink',
    top: 0,
    left: 0,
    right: 0,
    bottom: 0,
    terrain: 'plains' as TerrainId,
  });
  const { way, terrain, ...growth } = draft.value;
  const grows = way === 'Grow';
  const by = (edge: keyof Edges) => (growth[edge] || 0) * (grows ? -1 : 1);
  const resized = shrunkFrame(frame, { left: by('left'), right: by('right'), top: by('top'), bottom: by('bottom') });

  return (
    <ConfirmCommand
      title={`${way} the map`}
      action={way}
      command={grows ? { type: 'map.grow', ...growth, terrain } : { type: 'map.shrink', ...growth }}
      draft={draft}
      onClose={onClose}
    >
      <Segmented label="Grow or shrink" options={WAYS} value={way} onChange={(way) => draft.change({ way })} />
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
      {grows && (
        <TerrainSelect
          label="Terrain of the new hexes"
          value={terrain}
          onChange={(terrain) => draft.change({ terrain })}
        />
      )}
      <p role="status" className="text-muted">
        From {frame.columns} × {frame.rows} hexes to {Math.max(0, resized.columns)} × {Math.max(0, resized.rows)}.{' '}
        {grows ? `The most is ${LIMITS.mapSide} × ${LIMITS.mapSide}.` : <Losses frame={resized} />}
      </p>
    </ConfirmCommand>
  );
}
