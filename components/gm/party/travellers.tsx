import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { SheetDialog } from '@/components/character/sheet-dialog';
import { Button } from '@/components/ui/button';
import { useRoster } from '@/components/ui/roster';
import { Section } from '@/components/ui/section';
import { PartyMenu } from '../parties/party-menu';
import { PartySwitcher } from '../parties/party-switcher';
import { RegroupButtons } from '../parties/regroup-buttons';
import { TravellerCard } from './traveller-card';

export function Travellers() {
  const roster = useRoster();
  const [adding, setAdding] = useState(false);

  return (
    <Section
      title="Travellers"
      action={
        <div className="flex flex-wrap gap-2">
          <PartyMenu />
          <Button look={roster.length > 0 ? 'outline' : 'primary'} onClick={() => setAdding(true)}>
            <UserPlus /> Add a character
          </Button>
        </div>
      }
    >
      <PartySwitcher />
      <RegroupButtons />
      <p className="text-muted">
        {roster.length === 0 && 'Nobody is on the road yet. Invite your players, or add their characters here. '}
        For a hireling or an absent player, tick “Rolls by itself”. Someone who is away neither eats nor slows the
        party.
      </p>
      <ul className="flex flex-col gap-3">
        {roster.map((entry) => (
          <TravellerCard key={entry.id} entry={entry} />
        ))}
      </ul>
      {adding && <SheetDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}
