import { useMemo, useState } from 'react';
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
import { useMapAddition } from './use-map-addition';
import { useMapReplacement } from './use-map-replacement';

const SIDE = { min: 1, max: LIMITS.mapSide, step: 1 };

export function NewMapDialog({ onClose }: { onClose: () => void }) {
  const [fresh] = useState(freshMapOrder);
  const draft = useDraft('new map', {
    kind: 'mainland' as Exclude<AtlasOrder['shape'], undefined> | 'blank',
    order: fresh,
    terrain: 'plains' as TerrainId,
    name: '',
  });
  const { kind, terrain } = draft.value;
  const chosen = draft.value.order;
  const order = useMemo(() => (kind === 'blank' ? chosen : { ...chosen, shape: kind }), [chosen, kind]);
  const done = () => {
    draft.discard();
    onClose();
  };
  const { replace, question, ...replacing } = useMapReplacement(done);
  const adding = useMapAddition(draft.value.name, (name) => draft.change({ name }), done);
  const pending = replacing.pending || adding.pending;
  const { columns, rows, layout } = order;
  const change = (fields: Partial<AtlasOrder>) => draft.change({ order: { ...order, ...fields } });

  const drawn = () =>
    kind !== 'blank'
      ? { atlas: generateAtlas(order), climate: kind === 'caverns' ? ('underground' as const) : order.climate }
      : { atlas: blankAtlas({ ...layout, left: 0, top: 0, columns, rows }, terrain) };

  return (
    <Dialog title="A new map" draft={draft} wide onClose={onClose}>
      <Form onSubmit={() => adding.add(drawn())}>
        <Segmented
          label="Kind of map"
          className="flex-wrap"
          options={[
            { value: 'mainland', label: 'Mainland' },
            { value: 'archipelago', label: 'Archipelago' },
            { value: 'caverns', label: 'Caverns' },
            { value: 'blank', label: 'Blank' },
          ]}
          value={kind}
          onChange={(kind) => draft.change({ kind })}
        />
        {kind !== 'blank' ? (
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
        {adding.nameField}
        <Problem>{adding.refusal ?? replacing.refusal}</Problem>
        <div className="flex flex-wrap items-center justify-end gap-2">
          <p className="min-w-48 flex-1 text-muted">
            Adding keeps this map and the party as they are. Undo brings back a map that you replace.
          </p>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            disabled={pending}
            onClick={({ currentTarget }) => currentTarget.form!.reportValidity() && replace(drawn())}
          >
            Replace the map
          </Button>
          <Button type="submit" look="primary" disabled={pending}>
            {pending ? 'One moment…' : 'Add the map'}
          </Button>
        </div>
      </Form>
      {question}
    </Dialog>
  );
}
