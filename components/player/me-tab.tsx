import clsx from 'clsx';
import { BookOpen, LogOut, Pencil, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { SheetDialog } from '@/components/character/sheet-dialog';
import { TravellerSwitches } from '@/components/character/traveller-switches';
import { Button, buttonClass } from '@/components/ui/button';
import { ConfirmCommand } from '@/components/ui/confirm-command';
import { Portrait } from '@/components/ui/portrait';
import { skillBonus } from '@/lib/character/bonuses';
import { useTable } from '@/lib/client/store';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import { SKILLS } from '@/lib/terms/characters';
import { signed } from '@/lib/text/figures';

export function MeTab({ traveller, onTakeAnother }: { traveller: TravellerView; onTakeAnother: () => void }) {
  const { id, sheet, xp, passivePerception } = traveller;
  const room = useTable((table) => table.room);
  const { skills } = useTable((table) => table.rules.sheetNeeds);
  const [open, setOpen] = useState<'sheet' | 'leave' | null>(null);
  const close = () => setOpen(null);
  const figures = [
    ...skills.map((skill) => [SKILLS[skill].name, signed(skillBonus(sheet, skill))]),
    ['Passive Perception', passivePerception],
  ];

  return (
    <div className="grid grid-cols-1 gap-3">
      <section className="flex items-center gap-3">
        <Portrait glyph={sheet.portrait} colour={sheet.colour} className="size-22" />
        <div className="min-w-0 leading-snug wrap-anywhere text-muted">
          <h2
            className={clsx(
              'font-serif leading-tight font-semibold text-text',
              sheet.name.length > 20 ? 'text-xl' : 'text-3xl',
            )}
          >
            {sheet.name}
          </h2>
          <p>{sheet.calling}</p>
          <p>
            Level {sheet.level} · {sheet.speed} ft · {xp.toLocaleString('en')} XP from travel
          </p>
        </div>
      </section>
      <dl
        className={clsx(
          'grid gap-y-2 border-y border-line py-2 text-center',
          figures.length % 4 === 0 ? 'grid-cols-4' : 'grid-cols-3',
        )}
      >
        {figures.map(([name, value]) => (
          <div key={name} className="flex flex-col-reverse justify-end leading-tight">
            <dt className="text-sm leading-tight text-muted">{name}</dt>
            <dd className="text-xl font-semibold">{value}</dd>
          </div>
        ))}
      </dl>
      <Button onClick={() => setOpen('sheet')}>
        <Pencil /> Edit the character
      </Button>
      <TravellerSwitches traveller={traveller} explained className="gap-y-1 *:w-full" />
      <div className="grid border-t border-line pt-2 *:-mx-2 *:justify-start *:px-2">
        <a href={`/rules?room=${room.code}`} target="_blank" className={buttonClass('quiet')}>
          <BookOpen /> Read this table’s rules
        </a>
        <Button look="quiet" onClick={onTakeAnother}>
          <UserPlus /> Play another character too
        </Button>
        <Button look="quiet" onClick={() => setOpen('leave')}>
          <LogOut /> Leave this seat
        </Button>
      </div>
      <p className="capitals wrap-anywhere text-muted">
        {room.name} · Room {room.code}
      </p>
      {open === 'sheet' && <SheetDialog traveller={traveller} onClose={close} />}
      {open === 'leave' && (
        <ConfirmCommand
          title="Leave this seat?"
          action="Leave the seat"
          command={{ type: 'seat.leave', traveller: id }}
          onClose={close}
        >
          <p className="wrap-anywhere">{sheet.name} stays with the party, and anyone in the room can pick them up.</p>
        </ConfirmCommand>
      )}
    </div>
  );
}
