import { read } from '@/lib/atlas/chunks';
import { navigatingRole } from '@/lib/ruleset/lookups';
import { useUpBoosts } from '../checks/modifiers';
import { addRollToLog, logRoll, rollCheck } from '../checks/rolls';
import { isTyped, throwOnCheck } from '../checks/throws';
import { firstOnDuty } from '../duties/roles';
import { dcOn, type Ground } from '../movement/ground';
import { isExplored } from '../movement/position';
import { note, rollDice, stopDay, whoIs, type Play } from '../play';
import type { Who } from '../records/event';
import type { TrueHex } from '../records/hexes';
import type { Tried } from '../records/roll';
import type { Traveller } from '../records/traveller';
import { hasRangerIn } from '../travellers/travellers';
import type { Trek } from '../trek';
import { followsBanks } from '../vessels/aboard';

export function needsNavigation(trek: Trek, hex: TrueHex, ground: Ground): boolean {
  const { failure, onRoads } = trek.ruleset.navigation;
  if (failure === 'never' || (ground.way !== 'trackless' && !onRoads) || followsBanks(trek, ground)) return false;
  return !isExplored(trek, hex) && read(trek.chunks, 'trail', hex) === 0 && !hasRangerIn(trek, ground.terrain);
}

export function navigatorOf(trek: Trek): Traveller | undefined {
  const role = navigatingRole(trek.ruleset);
  return role === undefined ? undefined : firstOnDuty(trek, role);
}

/** A later check waits only for someone who is there to roll it: on a phone, or with real dice. */
function waitsFor({ trek, hasPlayer }: Play, navigator: Traveller): boolean {
  const { settings, rolls, day } = trek;
  if (!hasPlayer || settings.autoNavigation || settings.blindNavigation) return false;
  if (navigator.autoRoll || navigator.autoNavigate) return false;
  if (isTyped(throwOnCheck(trek, navigator.id, day.navigations))) return false;
  return hasPlayer(navigator) || rolls[navigator.id]?.typed === true;
}

export const marginOf = ({ total, plus, dc }: Tried): number => total + (plus?.value ?? 0) - dc;

/** With no Navigator, nothing is tried and the check fails. */
export interface Navigated {
  navigator: Traveller | null;
  passed: boolean;
  who: Who | null;
  tried: Tried | null;
  blind: boolean;
}

/** Holds the Navigator's roll against a hex. Null means that the day has stopped to ask for the roll. */
export function navigate(play: Play, hex: TrueHex, ground: Ground): Navigated | null {
  const { trek } = play;
  const blind = trek.settings.blindNavigation;
  const navigator = navigatorOf(trek);
  if (!navigator) return { navigator: null, passed: false, who: null, tried: null, blind };

  let made = trek.rolls[navigator.id];
  if (made?.role !== navigator.role || made.occurrence !== trek.day.navigations) {
    if (waitsFor(play, navigator)) {
      logRoll(trek, navigator);
      stopDay(trek, { kind: 'navigation', traveller: navigator.id });
      return null;
    }
    if (!play.unread) addRollToLog(trek, navigator);
    made = rollCheck(play, navigator, undefined, trek.day.navigations);
  }
  useUpBoosts(trek, made);
  const tried: Tried = { total: made.total, dc: dcOn(trek, ground, 'navigation') };
  const { mappedBonus } = trek.ruleset.navigation;
  if (mappedBonus && read(trek.chunks, 'mapped', hex) > 0) tried.plus = { from: 'mapped', value: mappedBonus };
  return { navigator, passed: marginOf(tried) >= 0, who: whoIs(navigator), tried, blind };
}

/** Where one check serves for a day or a period, says whether this one's has been made. */
export function isCheckedForNow({ ruleset, day: { navigated, period } }: Trek): boolean {
  const { every } = ruleset.navigation;
  return (
    every !== 'hex' && navigated !== null && 'period' in navigated && (every === 'day' || navigated.period === period)
  );
}

/** The party walks on for hours and gets nowhere. */
export function takeWrongTurn(play: Play, { who, tried, blind }: Navigated): void {
  const { ruleset, party, day } = play.trek;
  const hoursLost = rollDice(play, ruleset.navigation.hoursLost, `wrong-turn|${day.navigations}`);
  party.delay += hoursLost;
  note(play.trek, { type: 'course.missed', who, tried, blind, hoursLost });
}
