import { ConfirmCommand } from '@/components/ui/confirm-command';
import { NumberField } from '@/components/ui/number-field';
import { useDraft } from '@/lib/client/drafts';
import { useGm, useTable } from '@/lib/client/store';
import { waresOf } from '@/lib/ruleset/lookups';
import { coins, decimal } from '@/lib/text/figures';

export function ResupplyDialog({ onClose }: { onClose: () => void }) {
  const supplies = useTable((table) => table.supplies);
  const inSettlement = useTable((table) => table.day.inSettlement);
  const draft = useDraft<Record<string, number>>('resupply', {});
  const typed = draft.value;
  const wares = waresOf(useGm((gm) => gm.ruleset));
  const inStore: Record<string, unknown> = { ...supplies, ...supplies.own };
  const wanted = Object.keys(wares).filter((ware) => typed[ware]! > 0);
  const silver = wanted.reduce((sum, ware) => sum + typed[ware]! * wares[ware]!.silver, 0);

  return (
    <ConfirmCommand
      title="Resupply"
      action={silver > 0 ? `Buy for ${coins(silver)}` : 'Fill the water'}
      command={{ type: 'stores.buy', wares: Object.fromEntries(wanted.map((ware) => [ware, typed[ware]!])) }}
      draft={draft}
      onClose={onClose}
    >
      <p className="text-muted">
        The purse holds {coins(supplies.purse)}, and water is free.
        {!inSettlement && ' The party is not in a settlement, so this is a trader on the road.'}
      </p>
      <div className="grid grid-cols-2 gap-3">
        {Object.entries(wares).map(([ware, { name, unit, silver }]) => {
          return (
            <NumberField
              key={ware}
              label={`${name} (${unit})`}
              hint={`${coins(silver)} each · ${decimal(Number(inStore[ware] ?? 0))} in store`}
              required={false}
              placeholder="0"
              step={1}
              value={typed[ware] ?? NaN}
              onChange={(value) => draft.change({ [ware]: value })}
            />
          );
        })}
      </div>
    </ConfirmCommand>
  );
}
