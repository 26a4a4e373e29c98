import type { Stop } from '../records/stop';
import type { Trek } from '../trek';

/** These stops say that the party has no route left. */
const isDeadEnd = ({ kind }: Stop) => kind === 'arrived' || kind === 'blocked';

/** Why the day waits. With a new route a dead end is only a pause, and it is a dead end again if that is cleared. */
export const stopNow = ({ day: { stop }, party }: Trek): Stop | null =>
  stop && isDeadEnd(stop) && party.route.length > 0 ? { kind: 'paused' } : stop;

/** The route's end may be due behind something that was found there. A party with a new route does not stop for it. */
export function dropDeadEnds({ day, party }: Trek): void {
  if (party.route.length > 0) day.due = day.due.filter((due) => due.kind !== 'stop' || !isDeadEnd(due.stop));
}
