import clsx from 'clsx';
import { Circle, CircleCheck, MonitorPlay, Plus } from 'lucide-react';
import { useState } from 'react';
import { Button, buttonClass } from '@/components/ui/button';
import { Logo } from '@/components/ui/logo';
import { useOthers } from '@/components/ui/parties';
import { Portrait } from '@/components/ui/portrait';
import { isLiving, useRoster } from '@/components/ui/roster';
import { useBack } from '@/components/ui/use-back';
import { send } from '@/lib/client/connection';
import { useMine, useTable, useTableState } from '@/lib/client/store';
import { ChoiceCard } from './choice-card';
import { Later, SheetDialog } from './later';
import { useThoseAtHome } from './use-those-at-home';

interface Props {
  onSeated: (traveller: string) => void;
  /** Given when this phone has a seat already. */
  onBack?: () => void;
}

export function JoinPage({ onSeated, onBack }: Props) {
  const room = useTable((table) => table.room);
  const abroad = [...useRoster().filter(isLiving), ...useOthers()];
  // Someone who has just set out is in both lists until the home's has been fetched again.
  const living = [...abroad, ...useThoseAtHome().filter(({ id }) => !abroad.some((other) => other.id === id))];
  const mine = useMine((mine) => mine);
  const [picked, setPicked] = useState('');
  const [adding, setAdding] = useState(false);
  const [busy, setBusy] = useState(false);
  useBack(adding || onBack !== undefined, onBack);

  const choice = living.find(({ id, seated }) => id === picked && !seated);

  async function join(traveller: string) {
    setBusy(true);
    if ((await send({ type: 'seat.claim', traveller })).ok) onSeated(traveller);
    setBusy(false);
  }

  return (
    <main className="flex flex-1 flex-col overflow-y-auto bg-table px-4 pb-5">
      <div className={clsx('relative -mx-4 flex-1 p-4', living.length > 5 ? 'min-h-[22dvh]' : 'min-h-[26dvh]')}>
        {/* A picture, since the live map would take a phone past its budget of script. */}
        <img
          src="/country.webp"
          alt=""
          fetchPriority="low"
          className="absolute inset-0 size-full mask-x-from-92% mask-y-from-85% object-cover"
        />
        <span className="relative inline-flex rounded-xl bg-table/80 text-sm shadow-[0_0_1em_0.8em] shadow-table/80">
          <Logo />
        </span>
      </div>
      <p className="capitals wrap-anywhere text-muted">
        {room.name} · Room {room.code}
      </p>
      <h1 className="mb-2 font-serif text-[clamp(1.7rem,8.7vw,2.125rem)] leading-tight font-semibold">
        {onBack ? 'Who else are you playing?' : 'Who are you playing?'}
      </h1>
      <div role="radiogroup" aria-label="Character" className="grid grid-cols-1 gap-1.5">
        {living.map(({ id, name, calling, portrait, colour, seated }) => (
          <ChoiceCard
            key={id}
            group="character"
            chosen={id === choice?.id}
            barred={seated}
            onChoose={() => setPicked(id)}
          >
            <Portrait glyph={portrait} colour={colour} className="size-12" />
            <span className="min-w-0 flex-1 leading-tight wrap-anywhere">
              <span className="block font-serif text-xl leading-tight font-semibold text-text">{name}</span>{' '}
              <span className="text-[15px] text-muted">{calling}</span>
            </span>{' '}
            {seated ? (
              <span className="text-[15px]">{id in mine ? 'Yours' : 'Joined'}</span>
            ) : id === choice?.id ? (
              <CircleCheck aria-hidden className="text-ember" />
            ) : (
              <Circle aria-hidden className="text-edge" />
            )}
          </ChoiceCard>
        ))}
      </div>
      {living.length === 0 && <p className="text-muted">Nobody has set out yet. Add your character to be the first.</p>}
      {!onBack && living.some(({ seated }) => seated) && (
        <p className="mt-2 text-sm text-muted">Is yours on another phone? The GM can hand its seat to this one.</p>
      )}
      <div className="dock bg-table pb-2">
        {living.some(({ seated }) => !seated) && (
          <Button
            look="primary"
            className="min-h-13 text-[17px]"
            disabled={!choice || busy}
            onClick={() => join(picked)}
          >
            <span className="truncate">{choice ? `Join as ${choice.name}` : 'Pick a character'}</span>
          </Button>
        )}
        <div className="flex *:flex-auto">
          {onBack && (
            <Button look="quiet" onClick={onBack}>
              Back
            </Button>
          )}
          <Button look={living.every(({ seated }) => seated) ? 'primary' : 'quiet'} onClick={() => setAdding(true)}>
            <Plus /> Add a character
          </Button>
          {!onBack && (
            <a href={`/s/${room.code}`} className={`${buttonClass('quiet')} max-md:hidden`}>
              <MonitorPlay /> Be the shared screen
            </a>
          )}
        </div>
      </div>
      {adding && (
        <Later>
          <SheetDialog
            onClose={() => setAdding(false)}
            onSaved={() => onSeated(Object.keys(useTableState.getState().view!.mine!).find((id) => !(id in mine))!)}
          />
        </Later>
      )}
    </main>
  );
}
