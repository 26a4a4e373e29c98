import { Select } from '@/components/ui/field';
import type { Field, KeySheet } from '@/lib/import/key/columns';

const HOLDS: Record<Field, string> = {
  hex: 'Hex number',
  column: 'Hex’s column',
  row: 'Hex’s row',
  name: 'Name',
  text: 'Only you read',
  players: 'Players read',
  clues: 'Clues',
  kind: 'What it is',
  symbol: 'Symbol',
  found: 'How it is found',
  range: 'Seen from, in hexes',
  chance: 'Chance in passing',
  terrain: 'Terrain',
};

/** Shows what each of a sheet's columns is taken to hold, and lets the GM say otherwise. */
export function ColumnMatcher({ sheet, onChange }: { sheet: KeySheet; onChange: (sheet: KeySheet) => void }) {
  return (
    <fieldset className="min-w-0">
      <legend className="capitals mb-1 text-muted">The file’s columns, and what each holds</legend>
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        {sheet.headings.map(
          (heading, n) =>
            sheet.rows.some((row) => row[n]?.trim()) && (
              <Select
                key={n}
                label={heading || `Column ${n + 1}`}
                value={sheet.matches[n] ?? ''}
                onChange={({ target }) =>
                  onChange({ ...sheet, matches: sheet.matches.with(n, (target.value as Field) || null) })
                }
              >
                {Object.entries(HOLDS).map(([field, words]) => (
                  <option key={field} value={field}>
                    {words}
                  </option>
                ))}
                <option value="">Leave out</option>
              </Select>
            ),
        )}
      </div>
    </fieldset>
  );
}
