import { Form } from '@/components/ui/form';
import { NumberField } from '@/components/ui/number-field';
import { Resumed } from '@/components/ui/resumed';
import { useCommand } from '@/components/ui/use-command';
import { useDraft } from '@/lib/client/drafts';
import { useTable } from '@/lib/client/store';
import type { VesselRule } from '@/lib/ruleset/schema/vessels';
import { SILVER_A_GOLD } from '@/lib/terms/supplies';
import { counted } from '@/lib/text/figures';
import { Checkout } from './checkout';
import { VesselFields } from './vessel-fields';
import { speedWords } from './vessel-words';

interface Props {
  kind: string;
  rule: VesselRule;
  onBack: () => void;
  onDone: () => void;
}

export function VesselPurchase({ kind, rule, onBack, onDone }: Props) {
  const travellers = useTable(
    (table) => Object.values(table.roster).filter(({ status }) => status !== 'away' && status !== 'dead').length,
  );
  const enough = Math.max(1, Math.ceil(travellers / Math.max(1, rule.crew + rule.passengers)));
  const draft = useDraft(`purchase vessel ${kind}`, {
    name: rule.name,
    count: enough,
    cost: rule.price / SILVER_A_GOLD,
    free: false,
  });
  const { name, count, cost, free } = draft.value;
  const { run, pending, refusal } = useCommand(onDone, draft);

  return (
    <Form onSubmit={() => run({ type: 'vessel.buy', kind, name, count, price: free ? 0 : cost })}>
      <Resumed draft={draft} />
      <p className="text-muted">
        It makes {speedWords(rule)}, with a crew of {rule.crew} and {counted(rule.passengers, 'passenger')}.{' '}
        {rule.flies
          ? 'It flies over land and water.'
          : rule.portable
            ? 'It can be carried overland.'
            : 'It stays where the party leaves it.'}
      </p>
      <VesselFields name={name} count={count} onChange={draft.change} />
      <NumberField label="Cost each (gp)" disabled={free} value={cost} onChange={(cost) => draft.change({ cost })} />
      <Checkout
        silver={cost * count * SILVER_A_GOLD}
        onFree={(free) => draft.change({ free })}
        {...{ free, pending, refusal, onBack }}
      />
    </Form>
  );
}
