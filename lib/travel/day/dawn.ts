import { adoptNextRuleset } from '../changing-rules';
import { addRollToLog } from '../checks/rolls';
import { forgetOldThrows } from '../checks/throws';
import { resumeMorningRoles } from '../duties/later-roles';
import { believedFootsteps, whereabouts } from '../navigation/belief';
import type { Play } from '../play';
import { freshDay, type JournalPage } from '../records/day';
import { endShortages } from '../survival/supper';
import { ringClocks } from '../time/countdowns';
import { tomorrowsWeather } from '../time/weather';
import type { Trek } from '../trek';

/** Today as far as it has gone, as a page of the journal. */
export function pageSoFar(trek: Trek): JournalPage {
  const { number, weather, miles, entered, events, rolls } = trek.day;
  const way = { map: trek.party.map, hexes: believedFootsteps(trek.party).slice(-1 - entered.length) };
  return { day: number, weather, where: whereabouts(trek), way, miles, events, rolls };
}

/** Writes the day into the journal, and begins the next. */
export function nextDawn({ trek, dice, pages, unread }: Play): void {
  const { party, travellers } = trek;
  const { number } = trek.day;
  if (!unread) {
    for (const id in travellers) addRollToLog(trek, travellers[id]!);
    pages.push((trek.yesterday = pageSoFar(trek)));
  }
  trek.rolls = {};
  forgetOldThrows(trek);
  resumeMorningRoles(trek);

  trek.day = freshDay(number + 1, tomorrowsWeather(trek, dice));
  party.nextWeather = null;
  if (party.course.kind === 'lost') party.course.today = false;
  if (party.ahead) party.ahead.hour = null;
  if (party.scouted && party.scouted.day <= number) party.scouted = null;
  adoptNextRuleset(trek);
  endShortages(trek);
  ringClocks(trek, number);
}
