import { Confirm } from '@/components/ui/confirm';
import { Select, TextArea } from '@/components/ui/field';
import { useCommand } from '@/components/ui/use-command';
import { textOf, useDraft } from '@/lib/client/drafts';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import type { LeadView } from '@/lib/protocol/party-record';
import { useSigner } from './signer';
import { useJottings } from './use-jottings';

/** Adds a lead or rewords one. On a `hex`, it can instead put there a lead that had no place. */
export function LeadDialog({ lead, hex, onClose }: { lead?: LeadView; hex?: Hex; onClose: () => void }) {
  const traveller = useSigner();
  const unplaced = useJottings().leads.filter(
    (one) => hex !== undefined && one.hex === null && !one.elsewhere && !one.done,
  );
  const draft = useDraft(`lead ${lead?.id ?? hex}`, { text: lead?.text ?? '', chosen: '' });
  const { text } = draft.value;
  const chosen = unplaced.find(({ id }) => id === draft.value.chosen);
  const { run, pending, refusal } = useCommand(onClose, draft);

  function save() {
    if (lead) return run({ type: 'lead.edit', id: lead.id, text });
    return run(
      chosen ? { type: 'lead.edit', id: chosen.id, hex, traveller } : { type: 'lead.add', text, hex, traveller },
    );
  }

  return (
    <Confirm
      title={lead ? 'Change the lead' : hex === undefined ? 'Add a lead' : 'Add a lead here'}
      action="Save"
      {...{ draft, pending, onClose }}
      problem={refusal}
      onConfirm={save}
    >
      {unplaced.length > 0 && (
        <Select label="Which lead" {...textOf(draft, 'chosen')}>
          <option value="">A new one</option>
          {unplaced.map(({ id, text }) => (
            <option key={id} value={id}>
              {text}
            </option>
          ))}
        </Select>
      )}
      {!chosen && (
        <TextArea
          label="A rumour or a loose end"
          hint={`Everyone can read it. Up to ${LIMITS.lineLength} characters.`}
          required
          maxLength={LIMITS.lineLength}
          {...textOf(draft, 'text')}
        />
      )}
    </Confirm>
  );
}
