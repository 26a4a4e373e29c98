import { nextDue } from '@/lib/terms/clocks';
import { note } from '../play';
import type { Clock } from '../records/time';
import type { Trek } from '../trek';

/** Notes each clock that has fallen due since an earlier day, up to this dawn. */
export function ringClocks(trek: Trek, since: number): void {
  for (const id in trek.clocks) {
    const clock = trek.clocks[id]!;
    const { name, words, secret } = clock;
    if ((nextDue(clock, since + 1) ?? Infinity) <= trek.day.number)
      note(trek, { type: 'clock.due', name, words, secret });
  }
}

/** A run of days ends at such a dawn. The day has no stop for it, since the table would see that it was waiting. */
export const hasClockRung = ({ day }: Trek): boolean => day.events.some(({ type }) => type === 'clock.due');

/** The clocks that have yet to fall due, from a day on, each with its next day. The soonest comes first. */
export const clocksAhead = (clocks: Trek['clocks'], from: number): (Clock & { due: number })[] =>
  Object.values(clocks)
    .map((clock) => ({ ...clock, due: nextDue(clock, from) ?? Infinity }))
    .filter(({ due }) => due < Infinity)
    .sort((a, b) => a.due - b.due || a.name.localeCompare(b.name, 'en'));

/** Those that players know of, without the GM's words. */
export const publicClocks = ({ clocks }: Trek): Trek['clocks'] =>
  Object.fromEntries(
    Object.entries(clocks).flatMap(([id, { name, day, every, secret }]) =>
      secret ? [] : [[id, { name, words: '', day, every, secret }]],
    ),
  );
