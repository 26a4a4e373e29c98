import { useRef, useState } from 'react';
import { Chips } from '@/components/ui/chips';
import { Select } from '@/components/ui/field';
import { Segmented } from '@/components/ui/segmented';
import { send } from '@/lib/client/connection';
import { useGm } from '@/lib/client/store';
import { regionsMap } from '@/lib/terms/maps';
import { TERRAIN_IDS, TERRAINS } from '@/lib/terms/terrain';
import type { TableUse } from '@/lib/travel/records/random-table';
import { useRegionsOf } from '../maps/use-regions-of';
import { purposeName, USABLE_BANDS } from './purposes';

const ANYWHERE = { terrains: [], regions: [], mode: 'instead' } satisfies Partial<TableUse>;
const LANDS = TERRAIN_IDS.map((value) => ({ value, label: TERRAINS[value].name }));
const MODES = [
  { value: 'instead', label: 'In place of the built-in' },
  { value: 'beside', label: 'Beside them, half the time' },
] as const;

const LINES = [
  { value: 'road', label: 'Roads' },
  { value: 'river', label: 'Rivers' },
] as const;
const TIMES = [
  { value: 'any', label: 'Day and night' },
  { value: 'day', label: 'By day' },
  { value: 'night', label: 'By night' },
] as const;

const option = (purpose: TableUse['for']) => (
  <option key={purpose} value={purpose}>
    {purposeName(purpose)}
  </option>
);

/** Where a table is rolled in play. Each change is saved as it is made. */
export function WhereUsed({ id, saved }: { id: string; saved: TableUse | null }) {
  const maps = useGm((gm) => gm.maps);
  const partysMap = useGm((gm) => gm.mapId);
  const [chosenMap, chooseMap] = useState(partysMap);
  // A quick second tap must build on the first, which the view does not show yet.
  const [unsaved, setUnsaved] = useState<{ use: TableUse | null } | null>(null);
  const sent = useRef(0);
  const use = unsaved ? unsaved.use : saved;

  async function save(next: TableUse | null) {
    const mine = ++sent.current;
    setUnsaved({ use: next });
    await send({ type: 'table.edit', id, use: next && { ...next, map: regionsMap(next) ?? map } });
    if (mine === sent.current) setUnsaved(null);
  }

  const map = (use && regionsMap(use)) ?? (maps.some((each) => each.id === chosenMap) ? chosenMap : partysMap);
  const regions = useRegionsOf(map);
  // A name with no hexes painted for it is only a label, and a table kept to it would never be rolled.
  const offered = Object.keys(regions).filter((number) => regions[Number(number)]!.painted);
  const numbers = [...new Set([...offered, ...(use?.regions.map(String) ?? [])])];
  const named = numbers
    .map((value) => ({ value, label: regions[Number(value)]?.name ?? 'A deleted region' }))
    .sort((a, b) => a.label.localeCompare(b.label));

  return (
    <div className="grid grid-cols-1 gap-3 rounded-xl bg-panel p-4">
      <div className="flex flex-wrap items-end gap-3">
        <Select
          label="Roll it for"
          className="flex-1 basis-52"
          value={use?.for ?? ''}
          onChange={({ target }) =>
            save(target.value ? { ...ANYWHERE, ...use, for: target.value as TableUse['for'] } : null)
          }
        >
          <option value="">Not in use</option>
          {option('encounters')}
          {option('direct')}
          {option('features')}
          <optgroup label="One band of the d100">{USABLE_BANDS.map(option)}</optgroup>
        </Select>
        {use && (
          <Segmented
            label="With the built-in entries"
            className="flex-wrap"
            options={MODES}
            value={use.mode}
            onChange={(mode) => save({ ...use, mode })}
          />
        )}
      </div>
      {use && (
        <Chips
          label={use.terrains.length > 0 ? 'Only in these terrains' : 'In every terrain, unless you choose some'}
          options={LANDS}
          chosen={use.terrains}
          onChange={(terrains) => save({ ...use, terrains })}
        />
      )}
      {use && (
        <div className="flex flex-wrap items-end justify-between gap-3">
          <Chips
            label={use.along?.length ? 'Only on these' : 'On any ground, unless you choose these'}
            options={LINES}
            chosen={use.along ?? []}
            onChange={(along) => save({ ...use, along })}
          />
          <Segmented
            label="Time of day"
            className="flex-wrap"
            options={TIMES}
            value={use.when ?? 'any'}
            onChange={(when) => save({ ...use, when: when === 'any' ? undefined : when })}
          />
        </div>
      )}
      {use && maps.length > 1 && (
        <Select
          label="Choose among the regions of"
          value={map}
          onChange={({ target }) => {
            chooseMap(target.value);
            if (use.regions.length > 0) void save({ ...use, regions: [] });
          }}
        >
          {maps.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      )}
      {use && numbers.length > 0 && (
        <div className="-m-1 max-h-52 overflow-y-auto p-1 wrap-anywhere">
          <Chips
            label={
              use.regions.length > 0
                ? 'Only in the hexes painted as these regions'
                : 'In every region, unless you choose some'
            }
            options={named}
            chosen={use.regions.map(String)}
            onChange={(chosen) => save({ ...use, map, regions: chosen.map(Number) })}
          />
        </div>
      )}
      {use && numbers.length === 0 && (
        <p className="text-sm text-muted">To keep it to one region, paint the region on the Map tab.</p>
      )}
    </div>
  );
}
