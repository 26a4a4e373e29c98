import { X } from 'lucide-react';
import { useEffect, useReducer } from 'react';
import { Button } from '@/components/ui/button';
import { forget, recall, remember } from '@/lib/client/storage';
import { useTableState } from '@/lib/client/store';

/** Why a character has gone from this phone. It stays until it is dismissed, since the phone may have been asleep. */
export function SeatLost() {
  const why = useTableState((state) => state.view!.seatLost);
  const key = useTableState((state) => `seat-lost:${state.campaign}`);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!why) forget(key);
  }, [why, key]);
  if (!why || recall(key) === why) return null;

  return (
    <div role="status" className="flex shrink-0 items-center gap-2 border-b border-ember bg-raised py-1.5 pr-1.5 pl-4">
      <p className="min-w-0 flex-1 font-semibold wrap-anywhere">{why}</p>
      <Button
        look="quiet"
        className="px-0"
        aria-label="Dismiss"
        onClick={() => {
          remember(key, why);
          redraw();
        }}
      >
        <X />
      </Button>
    </div>
  );
}
