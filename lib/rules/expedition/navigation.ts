import { neighbour, sideTowards, turn, type Hex } from '@/lib/hex/hex';
import { canEnter } from '../animals';
import { correctDrift } from '../drift';
import { groundAt } from '../ground';
import { navigate, needsNavigation } from '../navigator';
import { pick, tell, type Play } from '../play';
import { BAD_MISS, WRONG_TURN_HOURS } from '../tables/expedition';

/** Navigation by the hex: gives the hex that the party really enters, or null if it does not move yet. */
export function steer(play: Play, meant: Hex): Hex | null {
  const { campaign } = play;
  const { party, day, settings } = campaign;
  const here = party.position.hex;
  const ground = groundAt(campaign.chunks, here, meant);
  if (!needsNavigation(campaign, meant, ground)) return meant;

  const result = navigate(play, meant, ground);
  if (!result) return null;
  const { navigator, margin, working } = result;
  if (margin !== null && margin >= 0) {
    // A roll that ends a drift is not used up: it serves the first hex of the mended route.
    if (correctDrift(campaign, `${navigator!.sheet.name} worked out`)) return null;
    day.navigations++;
    // To the table, holding course and drifting must look alike, so neither is told.
    tell(campaign, { type: 'course.held', secret: working });
    return meant;
  }

  const key = `drift|${meant}|${day.navigations++}`;
  const side = sideTowards(here, meant)!;
  const astray = [-1, 1].filter((way) => canEnter(campaign, neighbour(here, turn(side, way))));
  if (margin === null || -margin < BAD_MISS || astray.length === 0) {
    party.delay += WRONG_TURN_HOURS;
    const told = `A wrong turn cost ${WRONG_TURN_HOURS} hours.`;
    if (settings.blindNavigation) tell(campaign, { type: 'course.missed', secret: `${working}. ${told}` });
    else tell(campaign, { type: 'course.missed', told, secret: working, ...(navigator && { about: navigator.id }) });
    return meant;
  }

  const way = pick(play, astray, key);
  const entered = neighbour(here, turn(side, way));
  party.drift ??= { offset: 0, footsteps: [], sketches: [] };
  party.drift.offset += entered - meant;
  tell(campaign, {
    type: 'party.drifted',
    secret: `${working}: the party drifts ${way < 0 ? 'left' : 'right'}, unaware`,
  });
  return entered;
}
