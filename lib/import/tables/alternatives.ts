import { matchTerrain } from '../maps/terrain-names';
import { headingOf } from './headings';

/** A time, a place or a level at which one column is used in place of another. */
const CIRCUMSTANCE =
  /\b(?:day|night)(?:time|light)?\b|\b(?:dawn|dusk|morning|noon|afternoon|evening|midnight|spring|summer|autumn|fall|winter|wet|dry|north|south|east|west|road|trail|river|wilds?|wilderness|town|city|urban|rural|dungeon|cave|easy|medium|hard|deadly|safe|dangerous|common|uncommon|rare|male|female)\b|^(?:levels?|tier|floor|cr|lvl)? ?\d/i;

/** Something said of a result, which means nothing without it. */
const ATTRIBUTE =
  /\b(?:value|cost|price|worth|gp|type|kind|properties|rarity|size|distance|reaction|mood|attitude|motive|wants?|modifier|bonus|dc|damage|duration|speed|visibility|effects?|descriptions?|details?|examples?|meaning|notes?)\b/i;

const lengthOf = (cells: readonly string[]) => cells.join('').length / Math.max(1, cells.filter(Boolean).length);

/**
 * Whether columns of words beside one roll are a table each, as "Day" and "Night" are, and not parts of one result.
 * It is 'sure' if their names say so, and 'guess' if nothing says otherwise.
 */
export function areAlternatives(columns: readonly { name: string; cells: string[] }[]): 'sure' | 'guess' | null {
  const circumstances = columns.filter(({ name }) => matchTerrain(name) ?? (CIRCUMSTANCE.test(name) || null));
  if (circumstances.length > 1) return 'sure';
  if (columns.length < 2 || columns.some(({ name }) => !name || headingOf(name) || ATTRIBUTE.test(name))) return null;
  const lengths = columns.map(({ cells }) => lengthOf(cells));
  // A long column after a short one describes it.
  return Math.max(...lengths) > lengths[0]! * 2.5 ? null : 'guess';
}
