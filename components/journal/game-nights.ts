import { recall, remember } from '@/lib/client/storage';
import { useTableState } from '@/lib/client/store';

// The campaign has no clock, so each device notes the days on which it came back after a break.

const key = () => `game-nights:${useTableState.getState().campaign}`;
const nightsBegun = () => (recall(key()) ?? '').split(' ').map(Number).filter(Boolean);

export function noteNightBegun(day: number): void {
  remember(
    key(),
    [
      ...nightsBegun()
        .filter((begun) => begun < day)
        .slice(-1),
      day,
    ].join(' '),
  );
}

/** The first day of the latest game night on which a day was played to its end. */
export const firstDayOfNight = (today: number): number => nightsBegun().findLast((begun) => begun < today) ?? 1;
