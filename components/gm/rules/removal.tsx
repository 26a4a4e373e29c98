import { useState } from 'react';
import { Confirm } from '@/components/ui/confirm';
import { Select } from '@/components/ui/field';
import { useCommand } from '@/components/ui/use-command';
import { hexesPainted } from '@/lib/atlas/chunks';
import { useTableState } from '@/lib/client/store';
import type { View } from '@/lib/protocol/views';
import { changesBetween } from '@/lib/ruleset/changes';
import type { ListedKind } from '@/lib/ruleset/parts';
import { removed } from '@/lib/ruleset/removing';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { coins, counted, decimal, listed } from '@/lib/text/figures';
import type { Options } from './blanks';
import { namesOf, stockOptions, terrainOptions } from './forms/form';

interface Stranded {
  /** What is left without a rule. */
  words: string;
  /** The question, and what may take the rule's place. The empty id stands for nothing. */
  ask?: { label: string; options: Options; usual: string };
}

/** What removing an entry would strand, if anything. */
function strandedBy({ gm, table }: View, ruleset: Ruleset, kind: ListedKind, id: string): Stranded | null {
  const others = ({ [id]: _, ...rest }: Options) => rest;
  const those = (test: (traveller: NonNullable<typeof gm>['travellers'][string]) => boolean) =>
    listed(
      Object.values(gm!.travellers)
        .filter(test)
        .map(({ sheet }) => sheet.name),
    );

  if (kind === 'terrain') {
    const { length } = hexesPainted(gm!.chunks, table.rules.palette.findIndex((own) => own?.id === id) + 1);
    const ask = { label: 'They become', options: others(terrainOptions(ruleset)), usual: ruleset.terrains[id]!.like! };
    return length > 0 ? { words: `It is painted on ${counted(length, 'hex', 'hexes')}.`, ask } : null;
  }
  if (kind === 'role') {
    const holders = those((traveller) => table.roster[traveller.id]?.role === id);
    const ask = { label: 'They take', options: { '': 'No role', ...others(namesOf(ruleset.roles)) }, usual: '' };
    return holders ? { words: `It is held by ${holders}.`, ask } : null;
  }
  if (kind === 'pace') {
    const options = others(namesOf(ruleset.speed.paces));
    const [usual] = Object.keys(options);
    const limits = Object.values(ruleset.terrains).some(({ highestPace }) => highestPace === id);
    if (!usual || (table.day.pace !== id && !limits)) return null;
    const words = limits ? 'It is the highest pace of some terrains.' : 'The party is going at this pace.';
    return { words, ask: { label: 'Its place goes to', options, usual } };
  }
  if (kind === 'supply') {
    const { unit, price } = ruleset.supplies![id]!;
    const stock = table.supplies.own[id] ?? 0;
    const { purse: _, ...stocks } = others(stockOptions(ruleset));
    const options = {
      '': 'Left behind',
      ...(price && { purse: `Sold for ${coins(stock * price)}` }),
      ...Object.fromEntries(Object.entries(stocks).map(([other, words]) => [other, `Counted as ${words}`])),
    };
    return stock > 0
      ? { words: `The party has ${decimal(stock)} ${unit} in store.`, ask: { label: 'They are', options, usual: '' } }
      : null;
  }
  const sufferers =
    kind === 'affliction' &&
    those(({ id: who }) => table.roster[who]!.afflictions.includes(ruleset.afflictions![id]!.name));
  return sufferers ? { words: `${sufferers} will be cured of it.` } : null;
}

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
    kind,
    id,
  );
  const [chosen, setChosen] = useState<string>();
  const { run, pending, refusal } = useCommand(onRemoved);
  const ask = stranded?.ask;
  const to = (chosen ?? ask?.usual) || undefined;
  const left = removed(ruleset, kind, id, to);
  const changes = changesBetween(ruleset, left);
  const heir = ask && kind !== 'affliction' && kind !== 'check' ? { kind, from: id, to: to ?? null } : undefined;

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
