import { Chips } from '@/components/ui/chips';
import { send } from '@/lib/client/connection';
import { useGm } from '@/lib/client/store';
import type { TravellerView } from '@/lib/protocol/traveller-view';

/** Where the ruleset has afflictions, the GM can give one or end it. */
export function Afflictions({ traveller }: { traveller: TravellerView }) {
  const afflictions = Object.entries(useGm((gm) => gm.ruleset.afflictions) ?? {});
  if (afflictions.length === 0) return null;
  return (
    <>
      <Chips
        label="Afflictions"
        options={afflictions.map(([value, { name }]) => ({ value, label: name }))}
        chosen={traveller.afflictions.map(({ id }) => id)}
        onChange={(afflictions) => send({ type: 'traveller.correct', traveller: traveller.id, afflictions })}
      />
      {traveller.afflictions.map(({ id, name, effect }) => (
        <p key={id} className="text-sm text-muted">
          {name}: {effect}
        </p>
      ))}
    </>
  );
}
