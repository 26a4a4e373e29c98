import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { ConfirmCommand } from '@/components/ui/confirm-command';
import { Tick } from '@/components/ui/field';
import { Glyph } from '@/components/ui/glyph';
import { Problem } from '@/components/ui/problem';
import { send } from '@/lib/client/connection';
import { useDraft } from '@/lib/client/drafts';
import { useTable } from '@/lib/client/store';
import type { AnimalView } from '@/lib/protocol/views';
import { decimal, listed } from '@/lib/text/figures';
import type { Animal } from '@/lib/travel/records/animal';
import { AnimalFields } from './animal-fields';
import { GAIT_LOOKS } from './gaits';
import { RemoveButton } from './remove-button';

function AnimalDialog({ id, animal, onClose }: { id: string; animal: Animal; onClose: () => void }) {
  const draft = useDraft(`animal ${id}`, animal);
  return (
    <ConfirmCommand
      title={`Edit ${animal.name}`}
      action="Save"
      command={{ type: 'animal.edit', id, animal: { ...draft.value, away: animal.away } }}
      draft={draft}
      onClose={onClose}
    >
      <AnimalFields animal={draft.value} onChange={draft.change} chooseGait />
    </ConfirmCommand>
  );
}

export function AnimalCard({ id, view: { carrying, ...animal } }: { id: string; view: AnimalView }) {
  const riders = Object.values(useTable((table) => table.roster)).filter((entry) => entry.mount === id);
  const [editing, setEditing] = useState(false);
  const { name, gait, speed, capacity, feed, water } = animal;
  const facts = [
    `${speed} ft`,
    riders.length > 0 ? `bears ${listed(riders.map((rider) => rider.name))}` : 'no rider',
    `carrying ${decimal(carrying)} of ${decimal(capacity)} lb`,
    feed + water > 0 && `${decimal(feed)} lb and ${decimal(water)} gal a day in dry land`,
  ];

  return (
    <li aria-label={name} className="flex flex-wrap items-center gap-x-3 rounded-xl bg-panel px-4 py-3">
      <span className="hexagon grid size-13 shrink-0 place-items-center bg-line">
        <Glyph name={GAIT_LOOKS[gait].glyph} className="size-7" />
      </span>
      <div className="min-w-0 flex-1 basis-48 break-words">
        <h3 className="font-serif text-xl font-semibold">{name}</h3>
        <p className="text-muted">{facts.filter(Boolean).join(' · ')}</p>
        <Problem>{carrying > capacity && `Overloaded by ${decimal(carrying - capacity)} lb.`}</Problem>
      </div>
      <div className="-mr-2 flex items-center">
        <Tick
          label={gait === 'boat' ? 'Moored' : 'Stabled'}
          className="mr-3"
          checked={animal.away}
          onChange={(event) => send({ type: 'animal.edit', id, animal: { ...animal, away: event.target.checked } })}
        />
        <Button look="quiet" className="px-3" aria-label={`Edit ${name}`} onClick={() => setEditing(true)}>
          <Pencil /> Edit
        </Button>
        <RemoveButton name={name} command={{ type: 'animal.remove', id }}>
          Lost, sold or slain: from this moment the party goes on without it, and any rider walks.
        </RemoveButton>
      </div>
      {editing && <AnimalDialog id={id} animal={animal} onClose={() => setEditing(false)} />}
    </li>
  );
}
