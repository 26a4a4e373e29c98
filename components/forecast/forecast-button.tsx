import { Telescope } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import type { Hex } from '@/lib/hex/hex';
import { Forecast } from './forecast';

/** Opens the forecast for `destination`, or else for the end of the party's route. */
export function ForecastButton({
  destination,
  ...props
}: { destination?: Hex | null } & ComponentProps<typeof Button>) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...props}>
        <Telescope /> <span>Forecast</span>
      </Button>
      {open && (
        <Dialog title="Forecast" className="max-w-7xl!" onClose={() => setOpen(false)}>
          <Forecast first={destination ?? null} onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
