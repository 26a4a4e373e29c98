import type { ReactNode } from 'react';
import { useRole } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import { CheckPad } from './check-pad';
import type { Thrown } from './own-dice';
import { CraftChoice, SkillChoice } from './role-choices';

interface Props {
  traveller: TravellerView;
  onDone?: () => void;
  /** Goes beside the role's name. */
  aside?: ReactNode;
  /** Goes under the Roll button, where it cannot push the button off a small screen. */
  children?: ReactNode;
}

/** The check that a traveller's role asks for today. */
export function RollPad({ traveller, onDone, aside, children }: Props) {
  const { id, check, duty } = traveller;
  const held = useRole(traveller.role);
  const turn = useTable((table) => table.turn);
  if (!check) return <p className="text-muted">{duty}</p>;

  async function roll(thrown?: Thrown) {
    const { ok } = await send({ type: 'check.roll', traveller: id, turn, ...thrown }, { outlastsPage: true });
    if (ok) onDone?.();
    return ok;
  }

  return (
    <CheckPad
      title={held?.name ?? check.name}
      aside={aside}
      detail={
        <>
          <p className="leading-snug text-muted">{duty}</p>
          <SkillChoice traveller={traveller} check={check} />
        </>
      }
      check={check}
      rolled={traveller.roll !== null}
      draft={{ name: `dice ${id}`, about: turn }}
      onRoll={roll}
    >
      <CraftChoice traveller={traveller} check={check} />
      {children}
    </CheckPad>
  );
}
