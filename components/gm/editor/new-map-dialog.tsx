import { useState } from 'react';
import { LayoutSelect } from '@/components/gm/campaign/layout-select';
import { freshMapOrder, MapFields } from '@/components/gm/campaign/map-fields';
import { MapPreview } from '@/components/gm/campaign/map-preview';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Form } from '@/components/ui/form';
import { NumberField } from '@/components/ui/number-field';
import { Problem } from '@/components/ui/problem';
import { Segmented } from '@/components/ui/segmented';
import { generateAtlas, type AtlasOrder } from '@/lib/atlas/generate/generate';
import { blankAtlas } from '@/lib/atlas/strokes';
import { useDraft } from '@/lib/client/drafts';
import { LIMITS } from '@/lib/input/limits';
import { LAND_IDS, type TerrainId } from '@/lib/terms/terrain';
import { TerrainSelect } from './terrain-select';
import { useMapReplacement } from './use-map-replacement';

const SIDE = { min: 1, max: LIMITS.mapSide, step: 1 };

export function NewMapDialog({ onClose }: { onClose: () => void }) {
  const [fresh] = useState(freshMapOrder);
  const draft = useDraft('new map', {
    kind: 'generated' as 'generated' | 'blank',
    order: fresh,
    terrain: 'plains' as TerrainId,
  });
  const { kind, order, terrain } = draft.value;
  const { replace, question, pending, refusal } = useMapReplacement(() => {
    draft.discard();
    onClose();
  });
  const { columns, rows, layout } = order;
  const change = (fields: Partial<AtlasOrder>) => draft.change({ order: { ...order, ...fields } });

  const submit = () =>
    replace(
      kind === 'generated'
        ? { atlas: generateAtlas(order), climate: order.climate }
        : { atlas: blankAtlas({ ...layout, left: 0, top: 0, columns, rows }, terrain) },
    );

  return (
    <Dialog title="A new map" draft={draft} wide onClose={onClose}>
      <Form onSubmit={submit}>
        <Segmented
          label="Kind of map"
          options={[
            { value: 'generated', label: 'Generated' },
            { value: 'blank', label: 'Blank' },
          ]}
          value={kind}
          onChange={(kind) => draft.change({ kind })}
        />
        {kind === 'generated' ? (
          <div className="grid items-start gap-4 md:grid-cols-2">
            <MapPreview order={order} />
            <MapFields value={order} onChange={change} />
          </div>
        ) : (
          <div className="grid grid-cols-2 gap-3">
            <NumberField label="Columns" {...SIDE} value={columns} onChange={(columns) => change({ columns })} />
            <NumberField label="Rows" {...SIDE} value={rows} onChange={(rows) => change({ rows })} />
            <LayoutSelect value={layout} onChange={(layout) => change({ layout })} />
            <TerrainSelect
              label="Terrain to start from"
              among={LAND_IDS}
              value={terrain}
              onChange={(terrain) => draft.change({ terrain })}
            />
          </div>
        )}
        <Problem>{refusal}</Problem>
        <div className="flex flex-wrap items-center justify-end gap-2">
          <p className="min-w-48 flex-1 text-muted">
            It takes the place of this map and its places. Undo brings them back.
          </p>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" disabled={pending}>
            {pending ? 'One moment…' : 'Replace the map'}
          </Button>
        </div>
      </Form>
      {question}
    </Dialog>
  );
}
