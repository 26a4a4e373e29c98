import { ArrowRight, Dices, DoorOpen, FastForward, Hourglass, Skull, Tent } from 'lucide-react';
import { waitingIn } from '@/components/calls/call-words';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import type { StopView } from '@/lib/protocol/gm-view';
import { duration, SPANS } from '../durations';
import { useEntranceHere } from '../maps/entrances';
import { NextStep } from '../play/panel';
import { useShortcut } from '../shell/use-shortcut';
import { useDaylight } from '../use-daylight';

function goingOn(stop: StopView | null, aimless: boolean, daylight: boolean, navigator: string): string {
  switch (stop?.kind) {
    case undefined:
      return aimless ? 'Spend the day here' : 'Resolve day';
    case 'd100':
      return 'Roll it for me';
    case 'navigation':
      return `Roll for ${navigator}`;
    case 'saves':
    case 'clock':
      return 'Go on';
    case 'shortfall':
      return stop.food + stop.water + stop.feed > 0 ? 'Go short' : 'Finish the day';
    default:
      if (!daylight) return 'Finish the day';
      return aimless ? 'Make camp' : 'Continue the day';
  }
}

/** A long name gives way to the words after it. */
function Ruling({ name, children }: { name: string; children: string }) {
  return (
    <span className="flex min-w-0 gap-1 whitespace-nowrap">
      <span className="truncate">{name}</span> {children}
    </span>
  );
}

/** The next step of a day that has no encounter on the table, and the other ways on. */
export function DaySteps() {
  const turn = useGm((gm) => gm.turn);
  const stop = useGm((gm) => gm.stop);
  const routed = useGm((gm) => gm.party.route.length > 0 || gm.plan.milesToday > 0);
  const mode = useTable((table) => table.day.mode);
  const daylight = useDaylight();
  const name = useTable((table) => (stop && 'traveller' in stop && table.roster[stop.traveller]?.name) || '');
  const stuck = useGm((gm) => gm.stop?.kind === 'halted' && gm.rate.milesAnHour === 0);
  const aimless = stuck || (mode === 'pass' && !routed);
  const unsaved = useGm((gm) => gm.stop?.kind === 'saves' && waitingIn(gm.call).length > 0);
  const entrance = useEntranceHere();
  const canTravel = !stop && !aimless && mode !== 'camp';
  const travel = () => send({ type: 'day.travel', turn });
  useShortcut('travel', canTravel ? travel : null);

  if (stop?.kind === 'death') {
    return (
      <>
        <NextStep onTake={() => send({ type: 'death.rule', turn, dies: false })}>
          <Ruling name={name}>clings on</Ruling>
        </NextStep>
        <Button onClick={() => send({ type: 'death.rule', turn, dies: true })}>
          <Skull /> <Ruling name={name}>dies</Ruling>
        </Button>
      </>
    );
  }

  if (entrance?.isNext) {
    return (
      <>
        <NextStep onTake={entrance.take}>
          <DoorOpen /> <span className="line-clamp-2">{entrance.label}</span>
        </NextStep>
        <Button onClick={() => send({ type: 'day.camp', turn })}>
          <Tent /> Camp here first
        </Button>
      </>
    );
  }

  const label = unsaved ? 'Roll the rest and go on' : goingOn(stop, aimless, daylight, name);
  const rolls = stop?.kind === 'd100' || stop?.kind === 'navigation';
  return (
    <>
      <NextStep onTake={() => send({ type: 'day.resolve', turn })}>
        {rolls && <Dices />} <span className="truncate">{label}</span>
        {!rolls && <ArrowRight />}
      </NextStep>
      {!stop && (
        <Button disabled={!canTravel} aria-keyshortcuts="T" onClick={travel}>
          <FastForward /> Travel until something happens
        </Button>
      )}
      {stop && !['d100', 'saves', 'clock'].includes(stop.kind) && daylight && (
        <div className="flex gap-2 *:flex-1 *:px-2">
          <Menu
            trigger={
              <Button>
                <Hourglass /> Spend time
              </Button>
            }
          >
            {SPANS.map((hours) => (
              <MenuItem key={hours} label={duration(hours)} onSelect={() => send({ type: 'day.spend', turn, hours })} />
            ))}
          </Menu>
          {label !== 'Make camp' && (
            <Button onClick={() => send({ type: 'day.camp', turn })}>
              <Tent /> Camp here
            </Button>
          )}
        </div>
      )}
    </>
  );
}
