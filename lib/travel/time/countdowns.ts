import { nextDue } from '@/lib/terms/clocks';
import { note, stopDay } from '../play';
import type { Clock } from '../records/time';
import type { Trek } from '../trek';

/** Stops this dawn for each clock that has fallen due since an earlier day. */
export function ringClocks(trek: Trek, since: number): void {
  for (const id in trek.clocks) {
    const clock = trek.clocks[id]!;
    if ((nextDue(clock, since + 1) ?? Infinity) > trek.day.number) continue;
    const { name, words, secret } = clock;
    const { stop } = trek.day;
    note(trek, { type: 'clock.due', name, words, secret });
    stopDay(trek, { kind: 'clock', clocks: [...(stop?.kind === 'clock' ? stop.clocks : []), { name, words, secret }] });
  }
}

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
