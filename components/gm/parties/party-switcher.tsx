import { ChevronDown, House, Users } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Menu, MenuChoices } from '@/components/ui/menu';
import { useParties, useShownParty } from '@/components/ui/parties';
import { send } from '@/lib/client/connection';
import type { PartySummary } from '@/lib/protocol/parties-view';
import { HOME } from '@/lib/terms/parties';
import { capitalised } from '@/lib/text/capitalised';

export const standingOf = ({ id, day, where }: PartySummary): string =>
  id === HOME ? capitalised(where) : `Day ${day}, ${where}`;

/** Chooses the party that the GM runs. With only one, it takes no room. */
export function PartySwitcher() {
  const parties = useParties();
  const shown = useShownParty();
  if (parties.length < 2) return null;
  return (
    <Menu
      trigger={
        <Button className="w-full justify-start!">
          {shown === HOME ? <House /> : <Users />}
          <span className="sr-only">Running:</span>
          <span className="min-w-0 flex-1 truncate text-left">{parties.find(({ id }) => id === shown)!.name}</span>
          <ChevronDown className="text-muted" />
        </Button>
      }
    >
      <MenuChoices
        options={parties.map((party) => ({ value: party.id, label: party.name, detail: standingOf(party) }))}
        value={shown}
        onChange={(party) => send({ type: 'party.switch', party })}
      />
    </Menu>
  );
}
