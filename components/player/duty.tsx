import { ArrowLeftRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Tick } from '@/components/ui/field';
import { Glyph } from '@/components/ui/glyph';
import { isPresent, useRole } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import { hasLaterChecks } from '@/lib/protocol/rules-view';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import { Later, RolePicker } from './later';
import { LaterRoles } from './later-roles';
import { RollPad } from './roll-pad';
import { RollResult } from './roll-result';

const TITLE = 'font-serif text-[clamp(1.6rem,8.7vw,2.125rem)] leading-tight font-semibold';

function Idle({
  glyph,
  title,
  detail,
  children,
}: {
  glyph: string;
  title: string;
  detail: string;
  children?: ReactNode;
}) {
  return (
    <section className="grid grid-cols-[auto_1fr] items-center gap-x-3 gap-y-2">
      <span className="hexagon grid size-20 place-items-center bg-raised">
        <Glyph name={glyph} className="size-11" />
      </span>
      <div className="min-w-0">
        <h2 className={TITLE}>{title}</h2>
        <p className="leading-snug text-muted">{detail}</p>
      </div>
      {children && <div className="col-span-full grid">{children}</div>}
    </section>
  );
}

/** Where there are several checks a day, the Navigator may leave the day's later checks to roll by themselves. */
function LaterChecks({ traveller }: { traveller: TravellerView }) {
  const asked = useTable(
    ({ rules }) =>
      traveller.role === rules.navigator && hasLaterChecks(rules) && !rules.autoNavigation && !rules.blindNavigation,
  );
  if (!asked) return null;
  return (
    <Tick
      label="Roll the later checks for me"
      checked={traveller.autoNavigate}
      onChange={(event) => send({ type: 'traveller.set', traveller: traveller.id, autoNavigate: event.target.checked })}
    />
  );
}

/** The one thing that the day asks of a traveller now: a role, a roll, or nothing. Its children go close by. */
export function Duty({ traveller, children }: { traveller: TravellerView; children: ReactNode }) {
  const { id, role, roll, check, duty, sheet } = traveller;
  const entry = useTable((table) => table.roster[id]!);
  const held = useRole(role);
  const { status, exploring } = entry;
  const dawn = useTable((table) => table.day.time === 'dawn');
  // The picker stays open only while the role is the one that it opened on, so a role from the GM closes it too.
  const [choosingFrom, setChoosingFrom] = useState<string | null | undefined>(role === null ? null : undefined);
  const choose = () => setChoosingFrom(role);
  // A roll that was there before this was shown has had its tumble.
  const [earlier] = useState(roll);
  if (choosingFrom === role && isPresent(entry) && !roll && !exploring) {
    return (
      <>
        {children}
        <section>
          <h2 className={TITLE}>Choose your role</h2>
          <p className="mb-2.5 flex items-baseline justify-between gap-2 text-muted">
            It stays yours until you change it. <span className="capitals shrink-0 max-[350px]:hidden">My odds</span>
          </p>
          <Later>
            <RolePicker traveller={traveller} onDone={() => setChoosingFrom(undefined)} />
          </Later>
        </section>
      </>
    );
  }

  if (!roll && check && (dawn || status === 'waiting')) {
    const change = dawn && (
      <Button look="quiet" className="ml-1 px-0" aria-label="Change role" onClick={choose}>
        <ArrowLeftRight />
      </Button>
    );
    return (
      <>
        <RollPad traveller={traveller} aside={change}>
          {children}
        </RollPad>
        <LaterChecks traveller={traveller} />
        <LaterRoles traveller={traveller} />
      </>
    );
  }

  return (
    <>
      {roll ? (
        <RollResult name={`${held?.name} roll`} roll={roll} fresh={roll !== earlier} />
      ) : status === 'dead' ? (
        <Idle glyph="tombstone" title="The road ends here" detail="Take another character from the Me tab." />
      ) : status === 'away' ? (
        <Idle glyph={sheet.portrait} title="Away" detail="You neither eat from the stores nor slow the party.">
          <Button onClick={() => send({ type: 'traveller.set', traveller: id, away: false })}>Rejoin the party</Button>
        </Idle>
      ) : exploring ? (
        <Idle glyph="treasure-map" title="Explorer" detail={duty} />
      ) : (
        <Idle glyph={held?.glyph ?? sheet.portrait} title={held?.name ?? 'No role'} detail={duty}>
          <Button onClick={choose}>{role ? 'Change role' : 'Choose a role'}</Button>
        </Idle>
      )}
      {children}
      <LaterChecks traveller={traveller} />
      <LaterRoles traveller={traveller} />
    </>
  );
}
