import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import { clock } from '@/lib/text/figures';

export function ClockDialog({ onClose }: { onClose: () => void }) {
  const turn = useGm((gm) => gm.turn);
  const { hours, extraHours } = useTable((table) => table.day);
  const dusk = useTable((table) => table.rules.dusk);
  const ahead = Array.from({ length: dusk + extraHours }, (_, hour) => hour + 1).filter((hour) => hour > hours);

  async function playUntil(until: number) {
    if ((await send({ type: 'day.resolve', turn, until })).ok) onClose();
  }

  return (
    <Dialog title="Stop the clock" onClose={onClose}>
      <p className="mb-3 text-muted">
        {ahead.length > 0
          ? 'The day plays on until this hour, unless something stops it sooner.'
          : 'The day’s hours are spent. Order a forced march to go further.'}
      </p>
      <div className="grid grid-cols-4 gap-2">
        {ahead.map((hour) => (
          <Button key={hour} className="px-0" onClick={() => playUntil(hour)}>
            {clock(hour)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
