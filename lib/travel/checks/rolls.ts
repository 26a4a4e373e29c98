import { edgeOf, sumOf, totalOf, type Check, type YieldDice } from '@/lib/dice/d20';
import { roleOf } from '../duties/in-play';
import { offDuty } from '../duties/roles';
import { roll, type Play } from '../play';
import { bareRoll, UNTOUCHED, type RoleRoll, type Roll, type Throw } from '../records/roll';
import type { Traveller } from '../records/traveller';
import { present } from '../travellers/travellers';
import { isEmpty, type Trek } from '../trek';
import { roleCheck, yieldDice } from './bonuses';
import { checkSubject, isTyped, throwOf, throwOnCheck } from './throws';

/** A later period's checks are numbered from here, clear of the Navigator's. */
const LATER_PERIODS = 1000;

/** Which of a traveller's checks today is on the table: the one that they have made, or else their next. */
function occurrenceOf({ ruleset, rolls, day }: Trek, { id, role }: Traveller): number {
  const made = rolls[id];
  if (made?.role === role) return made.occurrence;
  if (role === ruleset.navigation.role) return day.navigations;
  return !isEmpty(day.morningRoles) && id in day.morningRoles ? LATER_PERIODS + day.period : 0;
}

export const subjectOf = (trek: Trek, traveller: Traveller): string =>
  checkSubject(traveller.id, occurrenceOf(trek, traveller));

/** A traveller's check. Once the party has set out, a roll that is made keeps the bonus that it was made with. */
export function standingCheck(trek: Trek, traveller: Traveller): Check {
  const made = trek.rolls[traveller.id];
  if (trek.day.phase === 'dawn' || made?.role !== traveller.role)
    return roleCheck(trek, traveller, traveller.role!).check;
  const { name, parts, advantages, disadvantages } = made;
  return { name, parts, advantages, disadvantages };
}

export function facesOf(play: Play, check: Check, key: string, typed: readonly number[] = []): number[] {
  const first = typed[0] ?? roll(play, 20, `${key}0`);
  return edgeOf(check) ? [first, typed[1] ?? roll(play, 20, `${key}1`)] : [first];
}

/** What the dice of a roll that is no part of a role show. `key` names the campaign's own, for any that was not typed. */
export function resultOf(play: Play, check: Check, subject: string, key = `${subject}|`) {
  const thrown = throwOf(play.trek, subject);
  const faces = thrown.total ? [] : facesOf(play, check, key, thrown.faces);
  return { faces, total: thrown.total?.value ?? totalOf(check, faces), typed: isTyped(thrown) };
}

/** A typed total has one role's bonus in it. In another role, the same die gets that role's bonus. */
const totalIn = (role: string, check: Check, { value, role: typedFor, bonus }: NonNullable<Throw['total']>) =>
  typedFor === null || typedFor === role ? value : value - bonus + sumOf(check.parts);

function yieldsOf(play: Play, dice: readonly YieldDice[], key: string, thrown: Throw): Roll['yields'] {
  const yields: Roll['yields'] = {};
  for (const { id, count, sides } of dice) {
    const typed = thrown === UNTOUCHED ? undefined : thrown.yields[id];
    const cast = (yields[id] = new Array<number>(count));
    for (let place = 0; place < count; place++)
      cast[place] = typed?.[place] ?? roll(play, sides, key && `${key}${id}${place}`);
  }
  return yields;
}

/** Works out a traveller's roll from its dice, with every yield die. Doing so again gives the same faces. */
export function rollCheck(
  play: Play,
  traveller: Traveller,
  check = roleCheck(play.trek, traveller, traveller.role!).check,
  occurrence = occurrenceOf(play.trek, traveller),
): RoleRoll {
  const { trek } = play;
  const role = traveller.role!;
  const thrown = throwOnCheck(trek, traveller.id, occurrence);
  const key = play.dice.inTurn ? '' : `${checkSubject(traveller.id, occurrence)}|${thrown.rerolls}|`;
  const faces = thrown.total ? [] : facesOf(play, check, key, thrown.faces);

  const dice = yieldDice(trek, traveller);
  return (trek.rolls[traveller.id] = {
    name: check.name,
    parts: check.parts,
    advantages: check.advantages,
    disadvantages: check.disadvantages,
    faces,
    total: thrown.total ? totalIn(role, check, thrown.total) : totalOf(check, faces),
    typed: isTyped(thrown),
    yields: dice.length > 0 ? yieldsOf(play, dice, key, thrown) : {},
    role,
    occurrence,
  });
}

/** Rolls for everyone who has a check to make and has not made it. */
export function rollTheRest(play: Play): void {
  const { trek } = play;
  for (const traveller of present(trek)) {
    if (!trek.rolls[traveller.id] && isAskedToRoll(trek, traveller)) rollCheck(play, traveller);
  }
}

export function hasCheckToday(trek: Trek, traveller: Traveller): boolean {
  const role = roleOf(trek, traveller.role);
  return role?.check !== undefined && offDuty(trek, traveller, role) === null;
}

/** Once the day is under way, the Navigator is asked only when a check is needed. */
export function isAskedToRoll(trek: Trek, traveller: Traveller): boolean {
  const { ruleset, day } = trek;
  const unasked =
    traveller.role === ruleset.navigation.role && day.phase === 'march' && day.stop?.kind !== 'navigation';
  return !unasked && hasCheckToday(trek, traveller);
}

/**
 * Until the party sets out, a roll keeps its faces and follows any change of pace, weather or character. If the GM's
 * change leaves someone with nothing to roll, their roll is put aside, so that they can take another role.
 */
export function reckonRollsAgain(play: Play, freesTheIdle: boolean): void {
  const { trek } = play;
  for (const id of Object.keys(trek.rolls)) {
    const traveller = trek.travellers[id];
    if (traveller && hasCheckToday(trek, traveller)) rollCheck(play, traveller);
    else if (freesTheIdle && !traveller?.away) delete trek.rolls[id];
  }
}

/** A Navigator's earlier checks are in the day's record by the time that the next is asked for. */
export const hasRolledToday = ({ rolls, day }: Trek, id: string): boolean =>
  id in rolls || day.rolls.some(({ traveller, called }) => traveller === id && !called);

export const isBlind = ({ settings, ruleset }: Trek, role: string | null): boolean =>
  settings.blindNavigation && role === ruleset.navigation.role;

export function addToLog({ day }: Trek, made: Roll, { id, sheet }: Traveller, purpose: string, blind: boolean): void {
  day.rolls.push({ ...bareRoll(made), traveller: id, who: sheet.name, purpose, blind });
}

export function addRollToLog(trek: Trek, traveller: Traveller): void {
  const made = trek.rolls[traveller.id];
  if (made) addToLog(trek, made, traveller, roleOf(trek, made.role)?.name ?? made.role, isBlind(trek, made.role));
}

/** Moves a traveller's roll into the day's record, to make way for their next. */
export function logRoll(trek: Trek, traveller: Traveller): void {
  addRollToLog(trek, traveller);
  delete trek.rolls[traveller.id];
}
