import { Footprints, House, Pencil, Split, Users } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { ConfirmCommand } from '@/components/ui/confirm-command';
import { TextField } from '@/components/ui/field';
import { Menu, MenuItem } from '@/components/ui/menu';
import { useAtHome, useParties, useShownParty } from '@/components/ui/parties';
import { isPresent, useRoster } from '@/components/ui/roster';
import { textOf, useDraft } from '@/lib/client/drafts';
import { useTable } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import { HOME } from '@/lib/terms/parties';
import { NewPartyDialog } from './new-party-dialog';

function RenameDialog({ party, name, onClose }: { party: string; name: string; onClose: () => void }) {
  const draft = useDraft('party-name', { name }, party);
  return (
    <ConfirmCommand
      title="Rename the party"
      action="Rename"
      command={{ type: 'party.rename', party, name: draft.value.name }}
      draft={draft}
      onClose={onClose}
    >
      <TextField label="Name" required maxLength={LIMITS.nameLength} {...textOf(draft, 'name')} />
    </ConfirmCommand>
  );
}

export function SetOutButton({ look }: { look?: 'primary' | undefined }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        <Footprints /> Pick a party and set out
      </Button>
      {open && <NewPartyDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** What can be done with the party as a whole. */
export function PartyMenu() {
  const [party, atHome, parties] = [useShownParty(), useAtHome(), useParties()];
  const heads = useRoster().filter(isPresent).length;
  const where = useTable((table) => table.day.where);
  const [open, setOpen] = useState<'split' | 'home' | 'rename' | null>(null);
  const close = () => setOpen(null);
  const name = parties.find(({ id }) => id === party)?.name;
  if (atHome) return <SetOutButton />;
  if (heads === 0 && name === undefined) return null;

  return (
    <>
      <Menu
        trigger={
          <Button>
            <Users /> Regroup
          </Button>
        }
      >
        <MenuItem
          icon={<Split />}
          label="Split the party"
          detail="Some go their own way, with a share of the stores"
          disabled={heads < 2}
          onSelect={() => setOpen('split')}
        />
        {!parties.some(({ id }) => id === HOME) && (
          <MenuItem
            icon={<House />}
            label="Make this the home town"
            detail="For a different party each game night"
            onSelect={() => setOpen('home')}
          />
        )}
        {name !== undefined && (
          <MenuItem icon={<Pencil />} label="Rename the party" onSelect={() => setOpen('rename')} />
        )}
      </Menu>
      {open === 'split' && <NewPartyDialog onClose={close} />}
      {open === 'rename' && name !== undefined && <RenameDialog party={party} name={name} onClose={close} />}
      {open === 'home' && (
        <ConfirmCommand
          title="Make this the home town"
          action="Come home"
          command={{ type: 'party.come-home', party }}
          onClose={close}
        >
          <p>
            Everyone comes home {where}, and the party’s stores become the home’s. Each game night, you then pick who
            sets out. Players at home can post trips for others to sign up to.
          </p>
        </ConfirmCommand>
      )}
    </>
  );
}
