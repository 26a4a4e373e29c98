import { HeartPulse, Pencil } from 'lucide-react';
import { useState } from 'react';
import { SheetDialog } from '@/components/character/sheet-dialog';
import { TravellerSwitches } from '@/components/character/traveller-switches';
import { Button } from '@/components/ui/button';
import { Portrait } from '@/components/ui/portrait';
import { useGm } from '@/lib/client/store';
import type { RosterEntry } from '@/lib/protocol/views';
import { counted } from '@/lib/text/figures';
import { PartySelect } from '../parties/party-select';
import { ConditionDialog } from './condition-dialog';
import { RemoveButton } from './remove-button';

export function TravellerCard({ entry }: { entry: RosterEntry }) {
  const traveller = useGm((gm) => gm.travellers[entry.id]!);
  const [open, setOpen] = useState<'sheet' | 'condition' | null>(null);
  const { id, sheet, exhaustion, daysWithoutFood } = traveller;

  const dead = entry.status === 'dead';
  const facts = [
    sheet.calling,
    `Level ${sheet.level}`,
    `${sheet.speed} ft`,
    sheet.armour !== 'none' && `${sheet.armour} armour`,
    `${traveller.xp.toLocaleString('en')} XP`,
  ];
  const troubles = [
    exhaustion > 0 && `Exhaustion ${exhaustion}: ${traveller.exhaustionEffect}`,
    daysWithoutFood > 0 && `${counted(daysWithoutFood, 'day')} without food`,
  ];

  return (
    <li aria-label={sheet.name} className="rounded-xl bg-panel px-4 pt-3 pb-2">
      <div className="flex flex-wrap items-center gap-x-3">
        <Portrait
          glyph={dead ? 'tombstone' : sheet.portrait}
          colour={sheet.colour}
          online={entry.seated ? entry.online : undefined}
          className="size-13"
        />
        <div className="min-w-0 flex-1 basis-48 break-words">
          <h3 className="font-serif text-xl font-semibold">{sheet.name}</h3>
          <p className="text-muted">{facts.filter(Boolean).join(' · ')}</p>
          <p className="font-semibold text-ember">{dead ? 'Dead' : troubles.filter(Boolean).join(' · ')}</p>
        </div>
        <div className="-mr-2 flex">
          <Button look="quiet" className="px-3" aria-label={`Edit ${sheet.name}`} onClick={() => setOpen('sheet')}>
            <Pencil /> Edit
          </Button>
          <Button
            look="quiet"
            className="px-3"
            aria-label={`Correct ${sheet.name}`}
            onClick={() => setOpen('condition')}
          >
            <HeartPulse /> Correct
          </Button>
          <RemoveButton name={sheet.name} command={{ type: 'traveller.remove', traveller: id }}>
            {sheet.name} leaves the party for good. For someone who is only staying behind, tick Away.
          </RemoveButton>
        </div>
      </div>
      <div className="flex flex-wrap items-center gap-x-3 sm:pl-16">
        <TravellerSwitches traveller={traveller} className="flex-auto" />
        <PartySelect traveller={id} name={sheet.name} />
      </div>
      {open === 'sheet' && <SheetDialog traveller={traveller} onClose={() => setOpen(null)} />}
      {open === 'condition' && <ConditionDialog traveller={traveller} dead={dead} onClose={() => setOpen(null)} />}
    </li>
  );
}
