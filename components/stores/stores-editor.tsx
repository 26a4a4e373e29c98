import { Button } from '@/components/ui/button';
import { Fold } from '@/components/ui/fold';
import { Form } from '@/components/ui/form';
import { NumberField } from '@/components/ui/number-field';
import { Problem } from '@/components/ui/problem';
import { Resumed } from '@/components/ui/resumed';
import { useCommand } from '@/components/ui/use-command';
import { useDraft } from '@/lib/client/drafts';
import { useTable } from '@/lib/client/store';
import type { CommandOf } from '@/lib/commands/all';
import { GOODS, GOODS_IDS } from '@/lib/terms/crafts';
import { decimal } from '@/lib/text/figures';
import type { Stores } from '@/lib/travel/records/stores';

/** Sends only what was typed in, so that a find or a meal in the meantime is not written over. */
export function StoresEditor({ onDone }: { onDone: () => void }) {
  const stores = useTable((table) => table.supplies);
  const supplies = useTable((table) => table.rules.supplies);
  const draft = useDraft<Omit<CommandOf<'stores.set'>, 'type'>>('stores', {});
  const { changes, change } = draft;
  const { run, pending, refusal } = useCommand(onDone, draft);
  const figure = (key: Exclude<keyof Stores, 'goods' | 'own'>) => ({
    value: changes[key] ?? Number(decimal(stores[key])),
    onChange: (value: number) => change({ [key]: value }),
  });
  const purse = figure('purse');

  return (
    <Form onSubmit={() => run({ type: 'stores.set', ...changes })}>
      <Resumed draft={draft} />
      <div className="grid grid-cols-2 items-end gap-3">
        <NumberField label="Food (lb)" {...figure('food')} />
        <NumberField label="Improved food (lb)" {...figure('improvedFood')} />
        <NumberField label="Water (gal)" {...figure('water')} />
        <NumberField label="Waterskins hold (gal)" {...figure('waterCapacity')} />
        <NumberField label="Animal feed (lb)" {...figure('feed')} />
        <NumberField label="Parchment (sheets)" step={1} {...figure('parchment')} />
        <NumberField
          label="Purse (gp)"
          value={Math.round(purse.value * 100) / 1000}
          onChange={(gold) => purse.onChange(Math.round(gold * 1000) / 100)}
        />
        <NumberField label="The map’s value (sp)" {...figure('mapValue')} />
        {Object.entries(supplies).map(([id, { name, unit }]) => (
          <NumberField
            key={id}
            label={`${name} (${unit})`}
            value={changes.own?.[id] ?? Number(decimal(stores.own[id] ?? 0))}
            onChange={(value) => change({ own: { ...changes.own, [id]: value } })}
          />
        ))}
      </div>
      <Fold title="Gathered goods">
        <div className="grid grid-cols-2 items-end gap-3">
          {GOODS_IDS.map((goods) => (
            <NumberField
              key={goods}
              label={`${GOODS[goods]} (sp)`}
              className="[&_span]:first-letter:uppercase"
              value={changes.goods?.[goods] ?? stores.goods[goods]}
              onChange={(value) => change({ goods: { ...changes.goods, [goods]: value } })}
            />
          ))}
          <NumberField label="Makings of liquor (gal)" {...figure('brew')} />
        </div>
      </Fold>
      <Problem>{refusal}</Problem>
      <Button type="submit" look="primary" disabled={pending}>
        Save the stores
      </Button>
    </Form>
  );
}
