import { ChevronDown } from 'lucide-react';
import { Fragment } from 'react';
import { Button } from '@/components/ui/button';
import { Menu, MenuChoices } from '@/components/ui/menu';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import { slowestName, working } from '@/lib/narration/rate-working';
import { counted, fraction } from '@/lib/text/figures';

function PaceMenu() {
  const pace = useTable((table) => table.day.pace);
  const paces = useTable((table) => table.rules.paces);
  return (
    <Menu
      trigger={
        <Button look="quiet" className="-my-1.5 shrink-0 gap-1 px-2 text-text">
          {paces[pace]!.name} pace <ChevronDown className="text-muted" />
        </Button>
      }
    >
      <MenuChoices
        options={Object.entries(paces).map(([value, { name, effect }]) => ({
          value,
          label: name,
          detail: effect || 'No effect on any check.',
        }))}
        value={pace}
        onChange={(pace) => send({ type: 'day.plan', pace })}
      />
    </Menu>
  );
}

/** A line that wraps between its phrases, and inside one only if it is too long for a line by itself. */
function Unbroken({ phrases, between }: { phrases: string[]; between: string }) {
  return phrases.map((phrase, index) => (
    <Fragment key={index}>
      {index > 0 && between}
      <span className="inline-block first:first-letter:uppercase">{phrase}</span>
    </Fragment>
  ));
}

/** The party's rate with its working, and what that makes of today. */
export function Speed() {
  const { mode, paceNow, explored, extraHours } = useTable((table) => table.day);
  const paces = useTable((table) => table.rules.paces);
  const rate = useGm((gm) => gm.rate);
  const exploringPace = useGm((gm) => gm.ruleset.exploring.pace);
  const milesToday = useGm((gm) => gm.plan.milesToday);
  const { navigationDc, forageDc } = useGm((gm) => gm.ground);
  const notes = [
    mode === 'pass' && milesToday > 0 && rate.milesAnHour > 0 && `${fraction(milesToday)} miles today`,
    mode === 'camp' && 'A day in camp',
    explored !== null && explored < 1 && `${Math.round(explored * 100)}% explored`,
    extraHours > 0 && `forced march of ${counted(extraHours, 'hour')}`,
    `navigation DC ${navigationDc}`,
    `forage DC ${forageDc}`,
  ];

  return (
    <section aria-label="Speed" className="py-1.5">
      {mode !== 'camp' && (
        <>
          <header className="flex min-h-8 items-center gap-1 text-muted">
            <h3 className="capitals">Speed</h3>
            {paceNow &&
              (mode === 'explore' && exploringPace ? (
                <span className="px-2 font-semibold text-text">{paces[paceNow]!.name} pace</span>
              ) : (
                <PaceMenu />
              ))}
            {rate.slowest && <span className="ml-auto truncate text-sm">slowest: {slowestName(rate)}</span>}
          </header>
          <p className="text-[17px] leading-snug font-semibold text-balance">
            <Unbroken phrases={working(rate).split(/ (?=[×+=])/)} between=" " />
          </p>
        </>
      )}
      <p className="text-sm text-muted">
        <Unbroken phrases={notes.filter((note) => note !== false)} between=" · " />
      </p>
    </section>
  );
}
