import { Plus } from 'lucide-react';
import { useState, type ComponentType } from 'react';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/section';
import { useGm } from '@/lib/client/store';
import { CreatureDialog } from './creature-dialog';
import { PreparedDialog } from './prepared-dialog';
import { inOrder } from './use-prepared';

interface Props {
  title: string;
  adding: string;
  empty: string;
  names: Record<string, string>;
  /** With no id, it writes a new one. */
  Editor: ComponentType<{ id?: string; onClose: () => void }>;
}

function NamedList({ title, adding, empty, names, Editor }: Props) {
  const [open, setOpen] = useState<{ id?: string } | null>(null);
  const listed = inOrder(names);
  return (
    <Section
      title={title}
      action={
        <Button className="px-0" aria-label={adding} title={adding} onClick={() => setOpen({})}>
          <Plus />
        </Button>
      }
    >
      {listed.length === 0 && <p className="text-muted">{empty}</p>}
      <ul className="grid grid-cols-1 gap-1 empty:hidden">
        {listed.map(([id, name]) => (
          <li key={id}>
            <button
              type="button"
              onClick={() => setOpen({ id })}
              className="min-h-11 w-full rounded-lg px-3 py-2 text-left font-semibold wrap-anywhere transition duration-120 hover:bg-panel"
            >
              {name}
            </button>
          </li>
        ))}
      </ul>
      {open && <Editor id={open.id} onClose={() => setOpen(null)} />}
    </Section>
  );
}

export function PreparedLists() {
  return (
    <>
      <NamedList
        title="Your encounters"
        adding="Prepare an encounter"
        empty="Write one before the game, then key it to a hex or put it in a table."
        names={useGm((gm) => gm.prepared.names)}
        Editor={PreparedDialog}
      />
      <NamedList
        title="Your creatures"
        adding="Add a creature"
        empty="Add one that the SRD lacks, by hand or from Foundry."
        names={useGm((gm) => gm.creatures.names)}
        Editor={CreatureDialog}
      />
    </>
  );
}
