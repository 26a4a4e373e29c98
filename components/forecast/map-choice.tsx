import { useTableState } from '@/lib/client/store';
import { LineSelect } from './line-select';

/** Chooses the map that the destination is on, if the asker knows more than one. Null is the party's own. */
export function MapChoice({ map, onPick }: { map: string | null; onPick: (map: string | null) => void }) {
  const maps = useTableState(({ view }) => view!.gm?.maps ?? view!.table.maps);
  const own = useTableState(({ view }) => view!.gm?.mapId ?? view!.table.maps?.[0]!.id);
  if (!maps || maps.length < 2) return null;
  return (
    <LineSelect
      word="On"
      aria-label="The destination’s map"
      value={map ?? own}
      onChange={({ target }) => onPick(target.value === own ? null : target.value)}
    >
      {maps.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </LineSelect>
  );
}
