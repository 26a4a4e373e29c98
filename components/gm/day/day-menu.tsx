import {
  Binoculars,
  Bookmark,
  Compass,
  Dice5,
  Dices,
  Ellipsis,
  History,
  PenLine,
  SlidersHorizontal,
  Timer,
} from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem, MenuRule } from '@/components/ui/menu';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import { ScriptDialog } from '../encounter/script-dialog';
import { CallPreparedDialog, useHasPrepared } from '../prepared/choose-prepared';
import { useDaylight } from '../use-daylight';
import { ClockDialog } from './clock-dialog';
import { LookAheadDialog } from './look-ahead-dialog';
import { MarchDialog } from './march-dialog';
import { RealDiceDialog } from './real-dice';

const DIALOGS = {
  march: MarchDialog,
  ahead: LookAheadDialog,
  clock: ClockDialog,
  write: ScriptDialog,
  prepared: CallPreparedDialog,
  dice: RealDiceDialog,
};

/** The day's rarer controls. */
export function DayMenu() {
  const postponed = useGm((gm) => gm.postponed);
  const adrift = useGm((gm) => gm.party.believed !== null);
  const lost = useTable((table) => table.day.daysLost !== null) || adrift;
  const realDice = useGm((gm) => gm.realDice.length > 0);
  const hasPrepared = useHasPrepared();
  const daylight = useDaylight();
  const { conditionsCount, navigation } = useTable((table) => table.rules);
  const losesDays = navigation.failure === 'day';
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const Opened = open && DIALOGS[open];

  return (
    <>
      <Menu
        trigger={
          <Button className="px-0" aria-label="More for today" title="More for today">
            <Ellipsis />
          </Button>
        }
      >
        <MenuItem
          icon={<SlidersHorizontal />}
          label="Marching orders"
          detail={`Forced march, ${conditionsCount ? 'conditions' : 'speed'}, rations, the watch`}
          onSelect={() => setOpen('march')}
        />
        <MenuItem
          icon={<Binoculars />}
          label="Look ahead"
          detail="See what the day would bring"
          onSelect={() => setOpen('ahead')}
        />
        <MenuItem
          icon={<Timer />}
          label="Stop the clock"
          detail="Play on only as far as an hour"
          disabled={!daylight}
          onSelect={() => setOpen('clock')}
        />
        {realDice && (
          <MenuItem
            icon={<Dice5 />}
            label="Today’s real dice"
            detail="See or correct what was typed"
            onSelect={() => setOpen('dice')}
          />
        )}
        <MenuRule />
        {postponed && (
          <MenuItem
            icon={<History />}
            label="Bring back the encounter"
            detail={postponed}
            onSelect={() => send({ type: 'encounter.call' })}
          />
        )}
        <MenuItem
          icon={<Dices />}
          label="Roll an encounter now"
          onSelect={() => send({ type: 'encounter.call', fresh: true })}
        />
        <MenuItem icon={<PenLine />} label="Write an encounter" onSelect={() => setOpen('write')} />
        {hasPrepared && (
          <MenuItem icon={<Bookmark />} label="Run one of your encounters" onSelect={() => setOpen('prepared')} />
        )}
        {(lost || losesDays) && (
          <MenuItem
            icon={<Compass />}
            label={lost ? 'Give the party its bearings' : 'Make the party lost'}
            onSelect={() => send({ type: 'party.orient', lost: !lost })}
          />
        )}
      </Menu>
      {Opened && <Opened onClose={() => setOpen(null)} />}
    </>
  );
}
