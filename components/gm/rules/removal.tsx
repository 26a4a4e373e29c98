import { useState } from 'react';
import { Confirm } from '@/components/ui/confirm';
import { Select } from '@/components/ui/field';
import { useCommand } from '@/components/ui/use-command';
import { useTableState } from '@/lib/client/store';
import { changesBetween } from '@/lib/ruleset/changes';
import type { ListedKind } from '@/lib/ruleset/parts';
import { removed } from '@/lib/ruleset/removing';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { strandedBy } from './stranded';

interface Props {
  ruleset: Ruleset;
  kind: ListedKind;
  id: string;
  name: string;
  onRemoved: () => void;
  onClose: () => void;
}

export function Removal({ ruleset, kind, id, name, onRemoved, onClose }: Props) {
  const stranded = strandedBy(
    useTableState(({ view }) => view!),
    ruleset,
    removed(ruleset, kind, id),
    kind,
    id,
  );
  const [chosen, setChosen] = useState<string>();
  const { run, pending, refusal } = useCommand(onRemoved);
  const ask = stranded?.ask;
  const to = (chosen ?? ask?.usual) || undefined;
  const left = removed(ruleset, kind, id, to);
  const changes = changesBetween(ruleset, left);
  const heir = ask && { kind: ask.kind, from: id, to: to ?? null };

  return (
    <Confirm
      title={`Remove “${name}”?`}
      action="Remove it"
      pending={pending}
      problem={refusal}
      onConfirm={() => run({ type: 'ruleset.change', changes, ...(heir && { heir }) })}
      onClose={onClose}
    >
      {stranded && <p>{stranded.words}</p>}
      {ask && (
        <Select label={ask.label} value={to ?? ''} onChange={({ target }) => setChosen(target.value)}>
          {Object.entries(ask.options).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </Select>
      )}
      {left.navigation.failure !== ruleset.navigation.failure && (
        <p>With no role to navigate, the party will never get lost.</p>
      )}
      <p className="text-muted">
        {changes.length > 1 && 'Whatever other rules say of it goes too. '}This takes effect at dawn, and can be undone.
      </p>
    </Confirm>
  );
}
