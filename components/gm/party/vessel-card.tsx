import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { ConfirmCommand } from '@/components/ui/confirm-command';
import { Glyph } from '@/components/ui/glyph';
import { useDraft } from '@/lib/client/drafts';
import { BoardButton } from './board-button';
import { RemoveButton } from './remove-button';
import { VesselFields } from './vessel-fields';
import { speedWords, titleOf, whereItIs, type GmVessel } from './vessel-words';

function VesselDialog({ vessel: { id, name, count }, onClose }: { vessel: GmVessel; onClose: () => void }) {
  const draft = useDraft(`vessel ${id}`, { name, count });
  return (
    <ConfirmCommand
      title={`Edit ${name}`}
      action="Save"
      command={{ type: 'vessel.edit', id, ...draft.value }}
      draft={draft}
      onClose={onClose}
    >
      <VesselFields {...draft.value} onChange={draft.change} />
    </ConfirmCommand>
  );
}

export function VesselCard({ vessel }: { vessel: GmVessel }) {
  const [editing, setEditing] = useState(false);
  const { id, name, glyph, count, rule } = vessel;
  const facts = [whereItIs(vessel), speedWords(rule), `room for ${(rule.crew + rule.passengers) * count}`];

  return (
    <li aria-label={name} className="flex flex-wrap items-center gap-x-3 rounded-xl bg-panel px-4 py-3">
      <span className="hexagon grid size-13 shrink-0 place-items-center bg-line">
        <Glyph name={glyph} className="size-7" />
      </span>
      <div className="min-w-0 flex-1 basis-48 break-words">
        <h3 className="font-serif text-xl font-semibold">{titleOf(vessel)}</h3>
        <p className="text-muted">{facts.join(' · ')}</p>
      </div>
      <div className="-mr-2 flex items-center gap-1">
        <BoardButton vessel={vessel} />
        <Button look="quiet" className="px-3" aria-label={`Edit ${name}`} onClick={() => setEditing(true)}>
          <Pencil /> Edit
        </Button>
        <RemoveButton name={name} command={{ type: 'vessel.remove', id }}>
          Sunk, sold or stolen: from this moment the party goes on without it.
        </RemoveButton>
      </div>
      {editing && <VesselDialog vessel={vessel} onClose={() => setEditing(false)} />}
    </li>
  );
}
