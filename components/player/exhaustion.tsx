import clsx from 'clsx';
import { useTable } from '@/lib/client/store';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import { DEATH_LEVEL } from '@/lib/terms/characters';
import { fraction } from '@/lib/text/figures';

export function Exhaustion({ traveller }: { traveller: TravellerView }) {
  const { exhaustion, exhaustionEffect, daysWithoutFood, afflictions } = traveller;
  const restNeedsCamp = useTable((table) => table.rules.restNeedsCamp);
  const rest = restNeedsCamp ? 'A Camp day or a night in a settlement' : 'A long rest';
  return (
    <>
      <div className="flex items-center justify-between">
        <p className="font-serif text-2xl font-semibold">{exhaustion > 0 ? `Level ${exhaustion}` : 'None'}</p>
        <div aria-hidden className="flex gap-0.5">
          {Array.from({ length: DEATH_LEVEL }, (_, level) => (
            <span
              key={level}
              className={clsx('hexagon grid size-7 place-items-center', level < exhaustion ? 'bg-ember' : 'bg-edge')}
            >
              {level >= exhaustion && <span className="hexagon size-6.25 bg-panel" />}
            </span>
          ))}
        </div>
      </div>
      {exhaustion > 0 && (
        <p className="text-muted">
          {exhaustionEffect}. {rest} clears one level. One from hunger or thirst also needs a full day’s food or water.
        </p>
      )}
      {afflictions.map(({ id, name, effect }) => (
        <p key={id} className="text-muted">
          <b className="font-semibold text-ember">{name}.</b> {effect}
        </p>
      ))}
      {daysWithoutFood > 0 && <p className="text-ember">Days without food: {fraction(daysWithoutFood)}</p>}
    </>
  );
}
