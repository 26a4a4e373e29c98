import { RationsControl } from '@/components/stores/rations-control';
import { Chips } from '@/components/ui/chips';
import { Dialog } from '@/components/ui/dialog';
import { Select } from '@/components/ui/field';
import { Stepper } from '@/components/ui/stepper';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import { working } from '@/lib/narration/rate-working';
import { MOST_EXTRA_HOURS } from '@/lib/terms/day';
import { CONDITION_IDS, CONDITIONS } from '@/lib/terms/weather';
import { clock, counted, fraction } from '@/lib/text/figures';
import { NightWatches } from './night-watches';

const SPEED_FACTORS = [1 / 10, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1, 1.25, 4 / 3, 1.5, 2, 3, 4, 5, 10];

export function MarchDialog({ onClose }: { onClose: () => void }) {
  const { extraHours } = useTable((table) => table.day);
  const dusk = useTable((table) => table.rules.dusk);
  const { day, speed } = useGm((gm) => gm.ruleset);
  const counting = CONDITION_IDS.flatMap((value) => {
    const rule = speed.conditions?.[value];
    return rule ? { value, label: `${CONDITIONS[value].name} × ${fraction(rule.speed)}` } : [];
  });
  const { conditions, speedFactor } = useGm((gm) => gm.party);
  const rate = useGm((gm) => gm.rate);

  return (
    <Dialog title="Marching orders" onClose={onClose} wide>
      <div className="grid grid-cols-1 items-start gap-x-6 gap-y-4 sm:grid-cols-2">
        <div>
          <Stepper
            label="Forced march"
            value={extraHours}
            least={0}
            most={Math.min(MOST_EXTRA_HOURS, Math.floor(24 - dusk))}
            show={(hours) => `${hours ? counted(hours, 'hour') : 'None'}: camp at ${clock(dusk + hours)}`}
            onChange={(extraHours) => send({ type: 'day.plan', extraHours })}
          />
          <p className="mt-1 text-sm text-muted">
            {day.forcedMarchDc === undefined
              ? 'Under these rules it costs nothing.'
              : `Each extra hour is a Constitution save against exhaustion, from DC ${day.forcedMarchDc + 1} up. They are rolled together at dusk.`}
          </p>
        </div>
        <Select
          label="Speed factor"
          hint="For anything else that helps or hinders."
          value={speedFactor}
          onChange={(event) => send({ type: 'day.plan', speedFactor: Number(event.target.value) })}
        >
          {[...new Set([speedFactor, ...SPEED_FACTORS])]
            .sort((a, b) => a - b)
            .map((factor) => (
              <option key={factor} value={factor}>
                {factor === 1 ? 'None' : `× ${fraction(factor)}`}
              </option>
            ))}
        </Select>
        {counting.length > 0 && (
          <div className="col-span-full">
            <Chips
              label="Conditions, besides the weather’s"
              options={counting}
              chosen={conditions}
              onChange={(conditions) => send({ type: 'day.plan', conditions })}
            />
          </div>
        )}
        <p role="status" className="col-span-full rounded-lg bg-raised px-3 py-2 text-center text-[17px] font-semibold">
          {working(rate)}
        </p>
        <RationsControl />
        <NightWatches />
      </div>
    </Dialog>
  );
}
