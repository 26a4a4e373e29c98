import { ConfirmCommand } from '@/components/ui/confirm-command';
import { NumberField } from '@/components/ui/number-field';
import { useDraft } from '@/lib/client/drafts';
import { useTable } from '@/lib/client/store';
import { WARE_IDS, WARES, type WareId } from '@/lib/terms/supplies';
import { coins, decimal } from '@/lib/text/figures';

export function ResupplyDialog({ onClose }: { onClose: () => void }) {
  const supplies = useTable((table) => table.supplies);
  const inSettlement = useTable((table) => table.day.inSettlement);
  const draft = useDraft<Partial<Record<WareId, number>>>('resupply', {});
  const typed = draft.value;
  const wanted = WARE_IDS.filter((ware) => typed[ware]! > 0);
  const silver = wanted.reduce((sum, ware) => sum + typed[ware]! * WARES[ware].silver, 0);

  return (
    <ConfirmCommand
      title="Resupply"
      action={silver > 0 ? `Buy for ${coins(silver)}` : 'Fill the water'}
      command={{ type: 'stores.buy', wares: Object.fromEntries(wanted.map((ware) => [ware, typed[ware]])) }}
      draft={draft}
      onClose={onClose}
    >
      <p className="text-muted">
        The purse holds {coins(supplies.purse)}, and water is free.
        {!inSettlement && ' The party is not in a settlement, so this is a trader on the road.'}
      </p>
      <div className="grid grid-cols-2 gap-3">
        {WARE_IDS.map((ware) => {
          const { name, unit, silver } = WARES[ware];
          return (
            <NumberField
              key={ware}
              label={`${name} (${unit})`}
              hint={`${coins(silver)} each · ${decimal(supplies[ware])} in store`}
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
