import { groundHere } from '../movement/position';
import { note, type Play } from '../play';
import { whereabouts } from './belief';
import { isCheckedForNow, navigate, needsNavigation, takeWrongTurn } from './navigator';

/**
 * Navigation in which a failure keeps the party where it is: for some hours, or until a later dawn's roll succeeds.
 * Says whether the party may go on now.
 */
export function keepsBearings(play: Play): boolean {
  const { trek } = play;
  const { ruleset, party, day } = trek;
  const { hex } = party.position;
  const { every, failure } = ruleset.navigation;
  if (isCheckedForNow(trek) || (day.navigated && 'hex' in day.navigated && day.navigated.hex === hex)) return true;

  const ground = groundHere(trek);
  const daysLost = party.course.kind === 'lost' ? party.course.days : null;
  // Where a day can be lost, the day's one total is held against each hex in turn. Any other roll is used once.
  const held = every === 'day' && failure === 'day';
  day.navigated = { hex };
  if (needsNavigation(trek, hex, ground)) {
    day.navigated = null;
    const result = navigate(play, hex, ground);
    if (!result) return false;
    const { who, tried, blind } = result;
    if (!held) day.navigations++;
    if (!result.passed && failure === 'hours' && daysLost === null) takeWrongTurn(play, result);
    else if (!result.passed) {
      note(trek, { type: 'party.lost', who, tried, blind, where: whereabouts(trek), again: daysLost !== null });
      party.course = { kind: 'lost', days: (daysLost ?? 0) + 1, today: true };
    }
    if (!result.passed) return false;
    if (!play.unread) note(trek, { type: daysLost === null ? 'course.held' : 'way.found', who, tried, blind });
    day.navigated = held || every === 'hex' ? { hex } : { period: day.period };
  }
  if (daysLost !== null) party.course = { kind: 'sure' };
  return true;
}
