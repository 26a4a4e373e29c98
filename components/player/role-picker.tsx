import clsx from 'clsx';
import { useId, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Glyph } from '@/components/ui/glyph';
import { isPresent, useRoster } from '@/components/ui/roster';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import type { RoleOption, TravellerView } from '@/lib/protocol/traveller-view';
import { listed, signed } from '@/lib/text/figures';
import { ChoiceCard } from './choice-card';

function standingOf({ closed }: RoleOption, holders: string[], full: boolean, held: boolean): string {
  if (holders.length > 0)
    return full ? `${listed(holders)} ${holders.length > 1 ? 'have' : 'has'} it` : `${listed(holders)}, room for more`;
  if (held) return 'Now';
  return closed ? 'Closed' : 'Open';
}

interface Props {
  traveller: TravellerView;
  /** For the GM, who may give a closed role or take one from its holder. */
  overrule?: boolean;
  onDone?: () => void;
}

export function RolePicker({ traveller, overrule, onDone }: Props) {
  const others = useRoster().filter((entry) => entry.id !== traveller.id && isPresent(entry));
  const roles = useTable((table) => table.rules.roles);
  const [chosen, setChosen] = useState(traveller.role);
  const [busy, setBusy] = useState(false);
  const group = useId();
  const options = traveller.options.toSorted((a, b) => Number(a.closed !== null) - Number(b.closed !== null));

  async function claim(role: string | null) {
    if (role === traveller.role) return onDone?.();
    setBusy(true);
    const answer = await send({ type: 'role.claim', traveller: traveller.id, role });
    setBusy(false);
    if (answer.ok) onDone?.();
    else setChosen(traveller.role);
  }

  function claimLabel() {
    if (!chosen) return 'Choose a role';
    return `${overrule ? `Make ${traveller.sheet.name}` : 'Be'} the ${roles[chosen]?.name}`;
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void claim(chosen);
      }}
    >
      <div role="radiogroup" aria-label="Role" className="grid grid-cols-1 gap-1.5">
        {options.map((option) => {
          const { role, duty, bonus, chance, lack, closed } = option;
          const holders = others.filter((other) => other.role === role).map(({ name }) => name);
          const { name, glyph, most = Infinity } = roles[role]!;
          const full = holders.length >= most;
          const barred = !overrule && (closed !== null || full);
          const standing = standingOf(option, holders, full, role === traveller.role);
          return (
            <ChoiceCard
              key={role}
              group={group}
              chosen={role === chosen}
              barred={barred}
              onChoose={() => setChosen(role)}
            >
              <span
                className={clsx(
                  'hexagon grid size-12 shrink-0 place-items-center',
                  role === chosen ? 'bg-ember text-on-ember' : barred ? 'bg-raised' : 'bg-table',
                )}
              >
                <Glyph name={glyph} className="size-7" />
              </span>
              <span className="min-w-0 flex-1 py-0.5 leading-snug wrap-anywhere">
                <span className="mr-1 font-serif text-xl font-semibold">{name}</span>{' '}
                <span className={clsx('inline-block text-sm', standing === 'Open' ? 'font-semibold' : 'text-muted')}>
                  {standing}
                </span>{' '}
                <span className="block text-[15px] text-muted">{closed ?? duty}</span>{' '}
                {lack && !barred && <span className="block text-[15px] font-semibold text-ember">{lack}</span>}
              </span>{' '}
              <span className={clsx('text-right text-xl leading-tight font-semibold', role === chosen && 'text-ember')}>
                {bonus === null ? (
                  <span className="text-sm font-normal whitespace-nowrap">no roll</span>
                ) : (
                  signed(bonus)
                )}{' '}
                {chance !== undefined && closed === null && (
                  <span className="block text-sm font-normal text-muted">
                    {chance}%<span className="sr-only"> to succeed</span>
                  </span>
                )}
              </span>
            </ChoiceCard>
          );
        })}
      </div>
      <div className="dock grid-flow-col grid-cols-[1fr] bg-panel">
        <Button
          type="submit"
          look="primary"
          className="min-h-12 py-1 text-[17px] leading-tight wrap-anywhere"
          disabled={!chosen || busy}
        >
          {claimLabel()}
        </Button>
        <Button look="quiet" disabled={busy} onClick={() => claim(null)}>
          No role
        </Button>
      </div>
    </form>
  );
}
