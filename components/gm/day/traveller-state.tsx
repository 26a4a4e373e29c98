import { TravellerSwitches } from '@/components/character/traveller-switches';
import { LaterRoles } from '@/components/player/later-roles';
import { Tick } from '@/components/ui/field';
import { Stepper } from '@/components/ui/stepper';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import { hasLaterChecks } from '@/lib/protocol/rules-view';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import { DEATH_LEVEL } from '@/lib/terms/characters';
import { Afflictions } from './afflictions';

export function TravellerState({ traveller: view }: { traveller: TravellerView }) {
  const { id: traveller, role, exhaustion, exhaustionEffect, autoNavigate, clues } = view;
  const rules = useTable((table) => table.rules);

  return (
    <div className="grid grid-cols-1 gap-2">
      <Stepper
        label="Exhaustion"
        value={exhaustion}
        least={0}
        most={DEATH_LEVEL - 1}
        onChange={(exhaustion) => send({ type: 'traveller.correct', traveller, exhaustion })}
      />
      {exhaustionEffect && <p className="text-sm text-muted">{exhaustionEffect}</p>}
      <Afflictions traveller={view} />
      <LaterRoles traveller={view} />
      <TravellerSwitches traveller={view} />
      {role === rules.navigator && hasLaterChecks(rules) && (
        <Tick
          label="Later navigation checks roll by themselves"
          checked={autoNavigate}
          onChange={() => send({ type: 'traveller.set', traveller, autoNavigate: !autoNavigate })}
        />
      )}
      {clues.map(({ day, text }, index) => (
        <p key={index} className="rounded-lg bg-paper px-3 py-2 wrap-anywhere text-ink">
          <span className="capitals text-ink-muted">Clue, day {day}</span> {text}
        </p>
      ))}
    </div>
  );
}
