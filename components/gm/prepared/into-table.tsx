import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Select } from '@/components/ui/field';
import { Problem } from '@/components/ui/problem';
import { useCommand } from '@/components/ui/use-command';
import { useGm } from '@/lib/client/store';
import { tableLink } from '@/lib/dice/table-links';

/** How a prepared encounter is put to use. */
export function IntoTable({ id, name }: { id: string; name: string }) {
  const tables = useGm((gm) => gm.tables);
  const [chosen, setChosen] = useState('');
  const [added, setAdded] = useState('');
  const { run, pending, refusal } = useCommand(() => {
    setAdded(chosen);
    setChosen('');
  });
  const table = tables[added];

  return (
    <div className="mb-3 grid grid-cols-1 gap-2 border-b border-line pb-3">
      <p className="text-muted wrap-anywhere">
        To key it to a hex, inspect the hex and choose <b>Add to this hex</b>. A table’s row that holds{' '}
        <b>{tableLink(name)}</b> brings it too.
      </p>
      {Object.keys(tables).length > 0 && (
        <div className="flex items-end gap-2">
          <Select
            label="Put it in a table"
            className="flex-1"
            value={chosen}
            onChange={({ target }) => setChosen(target.value)}
          >
            <option value="">Choose a table</option>
            {Object.entries(tables).map(([id, { name }]) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
          <Button disabled={!chosen || pending} onClick={() => run({ type: 'prepared.list', id, table: chosen })}>
            Add a row
          </Button>
        </div>
      )}
      <p role="status" className="text-live empty:hidden">
        {table && `It is the last row of ${table.name}, which now rolls ${table.dice}.`}
      </p>
      <Problem>{refusal}</Problem>
    </div>
  );
}
