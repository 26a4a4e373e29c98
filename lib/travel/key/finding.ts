import { KNOWLEDGE } from '@/lib/atlas/chunks';
import { distance, within, type Hex } from '@/lib/hex/hex';
import { passivePerception } from '../checks/bonuses';
import { figuresOn } from '../movement/ground';
import { groundHere } from '../movement/position';
import { learn } from '../navigation/chart';
import { note, roll, type Play } from '../play';
import type { KeyEntry } from '../records/key-entry';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';

export type Listed = readonly [id: string, entry: KeyEntry];

const indexes = new WeakMap<Trek['key'], { byHex: Map<Hex, Listed[]>; furthest: number }>();

/** Made once for each state of a key, so that a step costs the same however long the key is. */
function indexOf(key: Trek['key']) {
  let index = indexes.get(key);
  if (!index) {
    const listed = Object.entries(key).sort(([, a], [, b]) => Number(a.name > b.name) - Number(a.name < b.name));
    const furthest = listed.reduce((most, [, { found, range }]) => Math.max(most, found === 'landmark' ? range : 0), 0);
    indexes.set(key, (index = { byHex: Map.groupBy(listed, ([, { hex }]) => hex), furthest }));
  }
  return index;
}

export const entriesAt = ({ key }: Trek, hex: Hex): readonly Listed[] => indexOf(key).byHex.get(hex) ?? [];

/** What exploring a hex would find. */
export const hiddenAt = (trek: Trek, hex: Hex): Listed[] =>
  entriesAt(trek, hex).filter(([id, { found }]) => found === 'hidden' && !trek.finds[id]);

/** Puts an entry on the party's map, and in its journal. */
export function find(trek: Trek, [id, { hex, name }]: Listed): void {
  const day = trek.day.number;
  const afar = hex !== trek.party.position.hex;
  trek.finds = { ...trek.finds, [id]: { day, visits: afar ? [] : [day], happened: '' } };
  learn(trek, hex, KNOWLEDGE.seen);
  note(trek, { type: 'entry.found', name, afar });
}

function stopFor(trek: Trek, entries: string[]): void {
  if (entries.length > 0) trek.day.due.push({ kind: 'stop', stop: { kind: 'found', entries } });
}

/** Comes to something that is already known. It stops the day on a first visit, or if the GM has noted what happened. */
function visit(trek: Trek, [id, { name }]: Listed): boolean {
  const known = trek.finds[id]!;
  const [last] = known.visits;
  if (last === trek.day.number) return false;
  trek.finds = { ...trek.finds, [id]: { ...known, visits: [trek.day.number, ...known.visits.slice(0, 1)] } };
  note(trek, { type: 'entry.visited', name, last: last ?? null });
  return last === undefined || known.happened !== '';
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
  for (const listed of within(hex, indexOf(trek.key).furthest).flatMap((near) => entriesAt(trek, near))) {
    const [id, { found, range, hex: at }] = listed;
    const isHere = at === hex;
    if (trek.finds[id]) {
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
  const unfound = entriesAt(trek, trek.party.position.hex).filter(
    ([id, { found }]) => found !== 'secret' && !trek.finds[id],
  );
  for (const listed of unfound) find(trek, listed);
  stopFor(
    trek,
    unfound.map(([id]) => id),
  );
}
