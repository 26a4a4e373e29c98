import { Portrait } from '@/components/ui/portrait';
import { isPresent, useRoster } from '@/components/ui/roster';
import { PassivePerception } from '../day/roster-row';

/** Portraits go if they would not fit on one line. A word on exhaustion takes half a traveller's width. */
const ROOM_FOR = 6;

/** Each traveller's passive Perception and exhaustion, to hand during a scene. */
export function Senses() {
  const present = useRoster().filter(isPresent);
  const tired = present.filter(({ exhaustion }) => exhaustion > 0);
  return (
    <ul
      aria-label="Travellers"
      className="relative flex flex-wrap justify-between gap-x-2.5 gap-y-1 border-t border-line pt-2"
    >
      {present.map(({ id, name, portrait, colour, exhaustion }) => (
        <li key={id} className="flex shrink-0 items-center gap-1 text-sm leading-tight">
          {present.length + tired.length / 2 < ROOM_FOR && (
            <Portrait glyph={portrait} colour={colour} className="size-8 @max-md:hidden" />
          )}
          <span className="text-muted">
            <b className="block max-w-20 truncate font-semibold text-text">{name}</b>{' '}
            <span className="flex gap-1.5">
              <PassivePerception traveller={id} />{' '}
              {exhaustion > 0 && <span className="text-ember">Exh. {exhaustion}</span>}
            </span>
          </span>
        </li>
      ))}
    </ul>
  );
}
