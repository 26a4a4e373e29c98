import { KNOWLEDGE } from '@/lib/atlas/chunks';
import { distance, within, type Hex } from '@/lib/hex/hex';
import { passivePerception } from '../checks/bonuses';
import { figuresOn } from '../movement/ground';
import { groundHere } from '../movement/position';
import { learn } from '../navigation/chart';
import { note, roll, type Play } from '../play';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';
import { entriesAt, indexOf, isKnown, isOver, keyedAt, putFind, type Listed } from './entries';
import { hasWords } from './outlines';

/** What exploring would find, apart from the feature and the lair, which it puts on the GM's card. */
function unfoundAt(trek: Trek, hex: Hex): Listed[] {
  const met = [keyedAt(trek, hex, 'feature'), keyedAt(trek, hex, 'lair')];
  return entriesAt(trek, hex).filter((listed) => {
    const [id, { found, kind }] = listed;
    return (
      !trek.finds[id] && found !== 'secret' && found !== 'charted' && kind !== 'encounter' && !met.includes(listed)
    );
  });
}

export const hiddenAt = (trek: Trek, hex: Hex): Listed[] =>
  unfoundAt(trek, hex).filter(([, { found }]) => found === 'hidden');

/** Puts an entry on the party's map, and in its journal. */
export function find(trek: Trek, [id, { hex, name }]: Listed): void {
  const day = trek.day.number;
  const afar = hex !== trek.party.position.hex;
  putFind(trek, id, { visits: afar ? [] : [day] });
  learn(trek, hex, KNOWLEDGE.seen);
  note(trek, { type: 'entry.found', name, afar });
}

function stopFor(trek: Trek, entries: string[]): void {
  if (entries.length > 0) trek.day.due.push({ kind: 'stop', stop: { kind: 'found', entries } });
}

/**
 * Comes to something that is already known. It stops the day on a first visit, or if the GM has noted what happened.
 * What is only a name on the map is passed by.
 */
function visit(trek: Trek, [id, entry]: Listed): boolean {
  const { name, found } = entry;
  const known = trek.finds[id];
  const last = known?.visits[0];
  if (last === trek.day.number || (found === 'charted' && !known && !hasWords(entry))) return false;
  putFind(trek, id, { visits: last === undefined ? [trek.day.number] : [trek.day.number, last] });
  // The journal must not tell which of the names on the party's map the GM has written about.
  if (found !== 'charted') note(trek, { type: 'entry.visited', name, last: last ?? null });
  return last === undefined || known!.happened !== '';
}

/** The GM's own chance decides. Without one, a terrain's Search DC is held against passive Perception. */
function stumblesOn(play: Play, [id, { chance }]: Listed): boolean {
  if (chance > 0) return roll(play, 100, `luck|${id}`) <= chance;
  const { trek } = play;
  const ground = groundHere(trek);
  const { searchDc = Infinity } = figuresOn(trek, ground);
  return present(trek).some((traveller) => passivePerception(trek, traveller, ground.terrain) >= searchDc);
}

/** Whatever the party finds or comes back to as it enters a hex, and the landmarks that it sees from there. */
export function findOnEntering(play: Play): void {
  const { trek } = play;
  const { hex } = trek.party.position;
  const shown: string[] = [];
  const { furthest } = indexOf(trek.key);
  const near = furthest > 0 ? within(hex, furthest).flatMap((each) => entriesAt(trek, each)) : entriesAt(trek, hex);
  for (const listed of near) {
    const [id, { kind, found, range, hex: at }] = listed;
    const isHere = at === hex;
    if (kind === 'encounter' || isOver(trek, listed)) continue;
    if (isKnown(trek, listed)) {
      if (isHere && visit(trek, listed)) shown.push(id);
    } else if (
      (found === 'landmark' && distance(hex, at) <= range) ||
      (isHere && (found === 'obvious' || (found === 'hidden' && stumblesOn(play, listed))))
    ) {
      find(trek, listed);
      shown.push(id);
    }
  }
  stopFor(trek, shown);
}

/** Exploring a hex finds all that is there, except what is secret. */
export function findByExploring(trek: Trek): void {
  const unfound = unfoundAt(trek, trek.party.position.hex);
  for (const listed of unfound) find(trek, listed);
  stopFor(
    trek,
    unfound.map(([id]) => id),
  );
}
