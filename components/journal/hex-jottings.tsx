import { Signpost, Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { TextField } from '@/components/ui/field';
import { useCommand } from '@/components/ui/use-command';
import { textOf, useDraft } from '@/lib/client/drafts';
import type { Hex } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import { LeadDialog } from './lead-dialog';
import { Signer, useRights, useSigner } from './signer';
import { useJottings } from './use-jottings';

function NameDialog({ hex, name = '', onClose }: { hex: Hex; name?: string; onClose: () => void }) {
  const traveller = useSigner();
  const draft = useDraft(`hex name ${hex}`, { name });
  const { run, pending, refusal } = useCommand(onClose, draft);
  return (
    <Confirm
      title="Name this place"
      action="Save"
      {...{ draft, pending, onClose }}
      problem={refusal}
      onConfirm={() => run({ type: 'hex.name', hex, name: draft.value.name.trim() || null, traveller })}
    >
      <TextField
        label="What the party calls it"
        hint={name ? 'Leave it blank to take the name off the map.' : 'It goes on everyone’s map.'}
        required={!name}
        maxLength={LIMITS.nameLength}
        {...textOf(draft, 'name')}
      />
    </Confirm>
  );
}

/** The party's name for a hex and the leads that point to it. The traveller `signer` signs any more. */
export function HexJottings({ hex, signer }: { hex: Hex; signer?: string }) {
  const { leads, names } = useJottings();
  const named = names.find((one) => one.hex === hex);
  const { removable } = useRights(named ?? { traveller: null });
  const [doing, setDoing] = useState<'name' | 'lead' | null>(null);
  const close = () => setDoing(null);
  return (
    <Signer value={signer}>
      <div className="grid grid-cols-1 gap-1 wrap-anywhere">
        {named && (
          <p>
            <bdi className="font-serif text-xl font-semibold">{named.name}</bdi>{' '}
            <span className="text-sm text-muted">
              named by <bdi>{named.by ?? 'the GM'}</bdi>
            </span>
          </p>
        )}
        {leads
          .filter((lead) => lead.hex === hex && !lead.done)
          .map(({ id, text }) => (
            <p key={id}>
              <span className="text-muted">Lead:</span> <bdi>{text}</bdi>
            </p>
          ))}
        <div className="-ml-2 flex flex-wrap *:px-2">
          {(!named || removable) && (
            <Button look="quiet" onClick={() => setDoing('name')}>
              <Signpost /> {named ? 'Rename it' : 'Name it'}
            </Button>
          )}
          <Button look="quiet" onClick={() => setDoing('lead')}>
            <Plus /> Add a lead
          </Button>
        </div>
        {doing === 'name' && <NameDialog hex={hex} name={named?.name} onClose={close} />}
        {doing === 'lead' && <LeadDialog hex={hex} onClose={close} />}
      </div>
    </Signer>
  );
}
