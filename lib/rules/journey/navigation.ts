import { navigate, needsNavigation } from '../navigator';
import { inTurn, tell, type Play } from '../play';
import { groundHere, whereabouts } from '../position';

const TRUE_COURSES = ['read the land well', 'set a true course', 'led the way', 'kept them on their heading'];

/**
 * Navigation by the day: the one total is held against each hex that the party has miles to make in. At the first
 * that it fails, the party is lost there until a later dawn's roll succeeds. Says whether the party may go on now.
 */
export function keepsBearings(play: Play): boolean {
  const { campaign } = play;
  const { party, day, settings } = campaign;
  const { hex } = party.position;
  if (day.navigated === hex) return true;

  const ground = groundHere(campaign);
  if (needsNavigation(campaign, hex, ground)) {
    const result = navigate(play, hex, ground);
    if (!result) return false;
    const about = result.navigator && !settings.blindNavigation ? { about: result.navigator.id } : {};
    if (result.margin === null || result.margin < 0) {
      const told = `The party ${party.daysLost === null ? 'lost its way' : 'wandered all day, still lost'} ${whereabouts(campaign)}.`;
      party.daysLost = (party.daysLost ?? 0) + 1;
      day.lost = true;
      tell(campaign, { type: 'party.lost', told, secret: result.working, ...about });
      return false;
    }
    if (party.daysLost !== null) {
      const told = `${result.navigator!.sheet.name} found the way again.`;
      tell(campaign, { type: 'bearings.found', told, secret: result.working, ...about });
    } else if (!settings.blindNavigation && !day.events.some(({ type }) => type === 'course.held')) {
      const told = `${result.navigator!.sheet.name} ${inTurn(TRUE_COURSES, day.number)}.`;
      tell(campaign, { type: 'course.held', told, secret: result.working, ...about });
    } else tell(campaign, { type: 'course.held', secret: result.working });
  }
  party.daysLost = null;
  day.navigated = hex;
  return true;
}
