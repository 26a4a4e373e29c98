import { terrainAt } from '@/lib/atlas/chunks';
import { neighbour, sideTowards, turn } from '@/lib/hex/hex';
import { groundAt } from '../movement/ground';
import { note, pick, type Play } from '../play';
import type { TrueHex } from '../records/hexes';
import { canEnter } from '../travellers/animals';
import { driftOf } from './belief';
import { correctDrift } from './drift';
import { isCheckedForNow, marginOf, navigate, needsNavigation, takeWrongTurn } from './navigator';

/** Navigation in which a failure drifts. Gives the hex that the party really enters, or null if it does not move yet. */
export function steer(play: Play, meant: TrueHex): TrueHex | null {
  const { trek } = play;
  const { ruleset, party, day } = trek;
  const here = party.position.hex;
  const ground = groundAt(trek.chunks, here, meant);
  if (isCheckedForNow(trek) || !needsNavigation(trek, meant, ground)) return meant;

  const result = navigate(play, meant, ground);
  if (!result) return null;
  const { who, tried } = result;
  // A roll that ends a drift is not used up: it serves the first hex of the mended route.
  if (result.passed && correctDrift(trek, 'navigator', result.navigator)) return null;
  const key = `drift|${meant}|${day.navigations++}`;
  day.navigated = { period: day.period };
  if (result.passed) {
    // To the table, holding course and drifting must look alike, so neither is told.
    if (!play.unread) note(trek, { type: 'course.held', who, tried, blind: true });
    return meant;
  }

  const { driftAt } = ruleset.navigation;
  const side = sideTowards(here, meant)!;
  // Nobody takes to the water, or leaves a vessel, by mistake.
  const isAlike = (hex: TrueHex) =>
    !party.vessels || (terrainAt(trek.chunks, hex) === 'water') === (ground.water === 'open');
  const isOpen = (hex: TrueHex) => canEnter(trek, hex) && isAlike(hex);
  const astray = [-1, 1].filter((way) => isOpen(neighbour(here, turn(side, way))));
  if (astray.length === 0 || (driftAt !== undefined && (tried === null || -marginOf(tried) < driftAt))) {
    takeWrongTurn(play, result);
    return meant;
  }

  const way = pick(play, astray, key);
  const entered = neighbour(here, turn(side, way));
  const drift = driftOf(party) ?? { kind: 'adrift', offset: 0, footsteps: [], sketches: [] };
  party.course = { ...drift, offset: drift.offset + entered - meant };
  note(trek, { type: 'party.drifted', tried, side: way < 0 ? 'left' : 'right' });
  return entered;
}
