import { hexesPainted } from '@/lib/atlas/chunks';
import type { View } from '@/lib/protocol/views';
import { listOf, type ListedKind } from '@/lib/ruleset/parts';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { coins, counted, decimal, listed } from '@/lib/text/figures';
import type { Heir } from '@/lib/travel/records/party';
import type { Options } from './blanks';
import { namesOf, stockOptions, terrainOptions } from './forms/form';

export interface Stranded {
  /** What is left without a rule. */
  words: string;
  /** The question, and what may take the rule's place. The empty id stands for nothing. */
  ask?: { kind: Heir['kind']; label: string; options: Options; usual: string };
}

/** What is stranded, if anything, when an entry of `ruleset` goes and the rules become `left`. */
export function strandedBy(
  { gm, table }: View,
  ruleset: Ruleset,
  left: Ruleset,
  kind: ListedKind,
  id: string,
): Stranded | null {
  const those = (test: (traveller: NonNullable<typeof gm>['travellers'][string]) => boolean) =>
    listed(
      Object.values(gm!.travellers)
        .filter(test)
        .map(({ sheet }) => sheet.name),
    );

  if (kind === 'terrain') {
    const { length } = hexesPainted(gm!.chunks, table.rules.palette.findIndex((own) => own?.id === id) + 1);
    const ask = { kind, label: 'They become', options: terrainOptions(left), usual: ruleset.terrains[id]!.like! };
    return length > 0 ? { words: `It is painted on ${counted(length, 'hex', 'hexes')}.`, ask } : null;
  }
  if (kind === 'role') {
    const holders = those((traveller) => table.roster[traveller.id]?.role === id);
    const ask = { kind, label: 'They take', options: { '': 'No role', ...namesOf(left.roles) }, usual: '' };
    return holders ? { words: `It is held by ${holders}.`, ask } : null;
  }
  if (kind === 'pace') {
    const options = namesOf(left.speed.paces);
    const [usual] = Object.keys(options);
    const limits = Object.values(ruleset.terrains).some(({ highestPace }) => highestPace === id);
    if (!usual || (table.day.pace !== id && !limits)) return null;
    const words = limits ? 'It is the highest pace of some terrains.' : 'The party is going at this pace.';
    return { words, ask: { kind, label: 'Its place goes to', options, usual } };
  }
  if (kind === 'supply') {
    const { unit, price } = ruleset.supplies![id]!;
    const stock = table.supplies.own[id] ?? 0;
    const { purse: _, ...stocks } = stockOptions(left);
    const options = {
      '': 'Left behind',
      ...(price && { purse: `Sold for ${coins(stock * price)}` }),
      ...Object.fromEntries(Object.entries(stocks).map(([other, words]) => [other, `Counted as ${words}`])),
    };
    const ask = { kind, label: 'They are', options, usual: '' };
    return stock > 0 ? { words: `The party has ${decimal(stock)} ${unit} in store.`, ask } : null;
  }
  const sufferers =
    kind === 'affliction' &&
    those(({ id: who }) => table.roster[who]!.afflictions.includes(ruleset.afflictions![id]!.name));
  return sufferers ? { words: `${sufferers} will be cured of it.` } : null;
}

/** All that is stranded if `next` replaces today's rules. A pace that is gone simply gives way to the usual one. */
export function strandedUnder(view: View, next: Ruleset): (Stranded & { id: string; name: string })[] {
  const { ruleset } = view.gm!;
  return (['role', 'terrain', 'supply', 'affliction'] as const).flatMap((kind) =>
    Object.entries(listOf(ruleset, kind)).flatMap(([id, { name = id }]) => {
      const stranded = !listOf(next, kind)[id] && strandedBy(view, ruleset, next, kind, id);
      return stranded ? [{ ...stranded, id, name }] : [];
    }),
  );
}
