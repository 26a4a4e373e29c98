import { Plus } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/section';
import { useDraft } from '@/lib/client/drafts';
import { useGm, useTableState } from '@/lib/client/store';
import { counted } from '@/lib/text/figures';
import type { RollTable } from '@/lib/travel/records/random-table';
import { PreparedLists } from '../prepared/prepared-lists';
import { AddTables } from './add-tables';
import { OwnTable } from './own-table';
import { purposeText } from './purposes';

/** The GM's own random tables. */
export function TablesPage() {
  const tables = useGm((gm) => gm.tables);
  const regions = useGm((gm) => gm.regions);
  const mapId = useGm((gm) => gm.mapId);
  const maps = useGm((gm) => gm.maps);
  const page = useDraft<{ chosen: string | null; editing: RollTable | null }>('open table', {
    chosen: null,
    editing: null,
  });
  const { chosen, editing } = page.value;
  const listed = Object.entries(tables).sort(([, a], [, b]) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const open = chosen !== null && chosen in tables ? chosen : null;
  const locked = editing !== null && open !== null;

  const choose = (id: string | null) => page.change({ chosen: id, editing: null });
  const openNewest = () =>
    choose(Object.keys(useTableState.getState().view!.gm!.tables).find((id) => !(id in tables)) ?? null);

  return (
    <div className="mx-auto grid w-full max-w-7xl grid-cols-1 items-start gap-x-10 gap-y-8 p-4 sm:p-8 md:grid-cols-[18rem_minmax(0,1fr)]">
      <div className="grid grid-cols-1 gap-8">
        <Section
          title="Your tables"
          action={
            open && (
              <Button disabled={locked} onClick={() => choose(null)}>
                <Plus aria-hidden /> Add
              </Button>
            )
          }
        >
          {listed.length === 0 && (
            <p className="text-muted">
              None yet, so the built-in encounters and features are used everywhere. Add a table, then say where it is
              rolled.
            </p>
          )}
          <ul className="grid grid-cols-1 gap-1">
            {listed.map(([id, { name, dice, rows, use }]) => (
              <li key={id}>
                <button
                  type="button"
                  aria-current={id === open}
                  disabled={locked && id !== open}
                  onClick={() => id !== open && choose(id)}
                  className="w-full rounded-lg border-l-2 border-transparent px-3 py-2 text-left transition duration-120 hover:bg-panel disabled:opacity-45 aria-[current=true]:border-ember aria-[current=true]:bg-raised"
                >
                  <span className="block font-semibold wrap-anywhere">{name}</span>
                  <span className="block text-sm text-muted">
                    {dice} · {counted(rows, 'row')}
                  </span>
                  <span className={`line-clamp-2 text-sm ${use ? 'text-live' : 'text-muted'}`}>
                    {purposeText(use, { regions, mapId, maps })}
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </Section>
        <PreparedLists />
      </div>
      {open ? (
        <OwnTable key={open} id={open} editing={editing} onEditing={(table) => page.change({ editing: table })} />
      ) : (
        <AddTables onAdded={openNewest} />
      )}
    </div>
  );
}
