import type { LoggedRoll } from '@/lib/campaign/day';
import type { Campaign, RoleRoll, Traveller } from '@/lib/campaign/records';
import { refuse } from '@/lib/protocol/refusals';
import { bareRoll, edgeOf, totalOf, type Check, type Roll } from '@/lib/terms/roll';
import { roleCheck, yieldDice } from './checks';
import { roll, settled, typedFace, typeFace, type Play } from './play';
import { offDuty, onDuty } from './roles';
import { ABILITIES, proficiencyBonus } from './tables/characters';
import { ROLES, type RoleId } from './tables/roles';
import { addExhaustion, present } from './travellers';

const occurrenceOf = ({ day }: Campaign, traveller: Traveller) =>
  traveller.role === 'navigator' ? day.navigations : 0;

/** The role is no part of the key, so changing roles is no way to a better die. */
const checkKey = (campaign: Campaign, traveller: Traveller) =>
  `check|${traveller.id}|${occurrenceOf(campaign, traveller)}|${campaign.day.rerolls[traveller.id] ?? 0}|`;

const facesOf = (play: Play, check: Check, key: string): number[] =>
  edgeOf(check) ? [roll(play, 20, `${key}0`), roll(play, 20, `${key}1`)] : [roll(play, 20, `${key}0`)];

export function hasTypedCheck(campaign: Campaign, traveller: Traveller): boolean {
  const key = checkKey(campaign, traveller);
  return (typedFace(campaign, `${key}0`) ?? typedFace(campaign, `${key}total`)) !== undefined;
}

/** Rolls a traveller's check for their role, with every yield die. Doing so again gives the same faces. */
export function rollCheck(play: Play, traveller: Traveller): RoleRoll {
  const { campaign } = play;
  const role = traveller.role!;
  const { check } = roleCheck(campaign, traveller, role);
  const key = checkKey(campaign, traveller);
  const typedTotal = typedFace(campaign, `${key}total`);
  const faces = typedTotal === undefined ? facesOf(play, check, key) : [];

  const yields: Roll['yields'] = {};
  for (const { id, count, sides } of yieldDice(campaign, traveller)) {
    const cast: number[] = (yields[id] = []);
    while (cast.length < count) cast.push(roll(play, sides, `${key}${id}${cast.length}`));
  }
  return (campaign.rolls[traveller.id] = {
    name: check.name,
    parts: check.parts,
    advantages: check.advantages,
    disadvantages: check.disadvantages,
    faces,
    total: typedTotal ?? totalOf(check, faces),
    typed: hasTypedCheck(campaign, traveller),
    yields,
    role,
    occurrence: occurrenceOf(campaign, traveller),
  });
}

export function forgetTypedCheck(campaign: Campaign, traveller: Traveller, what = ''): void {
  const typed = campaign.typed[campaign.day.number] ?? {};
  const start = checkKey(campaign, traveller) + what;
  for (const key of Object.keys(typed)) if (key.startsWith(start)) delete typed[key];
}

interface RealDice {
  faces?: number[] | undefined;
  total?: number | undefined;
  yields?: Roll['yields'] | undefined;
}

/** Keeps the faces of real dice under the keys of the dice that they stand for. */
export function typeCheck(campaign: Campaign, traveller: Traveller, { faces, total, yields = {} }: RealDice): void {
  const key = checkKey(campaign, traveller);
  if (faces && total !== undefined) refuse('malformed', 'Give the die’s face or the total, not both.');
  if (faces) {
    const edge = edgeOf(roleCheck(campaign, traveller, traveller.role!).check);
    if (faces.length !== (edge ? 2 : 1)) {
      refuse('malformed', edge ? `This roll has ${edge}: give both faces.` : 'This roll takes one d20: give one face.');
    }
    forgetTypedCheck(campaign, traveller, 'total');
    faces.forEach((face, index) => typeFace(campaign, `${key}${index}`, face));
  }
  if (total !== undefined) typeFace(campaign, `${key}total`, total);

  const dice = yieldDice(campaign, traveller);
  for (const [id, cast] of Object.entries(yields)) {
    const wanted = dice.find((die) => die.id === id);
    if (wanted?.count !== cast.length) refuse('malformed', `This roll takes ${wanted?.count ?? 'no'} d6 for ${id}.`);
    cast.forEach((face, index) => typeFace(campaign, `${key}${id}${index}`, face));
  }
}

/** Rolls for everyone who has a check to make and has not made it. */
export function rollTheRest(play: Play): void {
  const { campaign } = play;
  // Once the day is under way, the Navigator is asked when a check is needed.
  const navigating = campaign.day.phase !== 'march' || campaign.day.stop?.kind === 'navigation';
  for (const traveller of present(campaign)) {
    if (campaign.rolls[traveller.id] || offDuty(campaign, traveller) !== null) continue;
    if (traveller.role !== 'navigator' || navigating) rollCheck(play, traveller);
  }
}

/**
 * Until the party sets out, a roll keeps its faces and follows any change of pace, weather or character. Someone whom
 * the GM's change leaves idle is free to take another role; a player's own doing never frees them.
 */
export function reckonRollsAgain(play: Play, freesTheIdle: boolean): void {
  const { campaign } = play;
  for (const id of Object.keys(campaign.rolls)) {
    const traveller = campaign.travellers[id];
    if (traveller && offDuty(campaign, traveller) === null) rollCheck(play, traveller);
    else if (freesTheIdle && !traveller?.away) delete campaign.rolls[id];
  }
}

/** A Navigator's earlier checks are in the day's record by the time that the next is asked for. */
export const hasRolledToday = ({ rolls, day }: Campaign, id: string): boolean =>
  id in rolls || day.rolls.some(({ traveller }) => traveller === id);

export interface Rolled {
  traveller: Traveller;
  roll: RoleRoll;
}

/** Today's rolls in a role, the best first. */
export function rollsOf(campaign: Campaign, role: RoleId): Rolled[] {
  const rolled: Rolled[] = [];
  for (const traveller of onDuty(campaign, role)) {
    const made = campaign.rolls[traveller.id];
    if (made?.role === role) rolled.push({ traveller, roll: made });
  }
  return rolled.length > 1 ? rolled.sort((a, b) => b.roll.total - a.roll.total) : rolled;
}

/** For the GM: "18 against DC 14". */
export const against = (total: number, dc: number): string => `${total} against DC ${dc}`;

export const isBlind = ({ settings }: Campaign, role: RoleId | null): boolean =>
  role === 'navigator' && settings.blindNavigation;

const logged = (made: Roll, { id, sheet }: Traveller, purpose: string, blind: boolean): LoggedRoll =>
  Object.assign(bareRoll(settled(made)), { traveller: id, who: sheet.name, purpose, blind });

/** Moves a traveller's roll into the day's record. */
export function logRoll(campaign: Campaign, traveller: Traveller): void {
  const made = campaign.rolls[traveller.id];
  if (!made) return;
  campaign.day.rolls.push(logged(made, traveller, ROLES[made.role].name, isBlind(campaign, made.role)));
  delete campaign.rolls[traveller.id];
}

/** Rolls and records a Constitution save. Gives its working if it fails, and null if it meets the DC. */
export function failedSave(play: Play, traveller: Traveller, purpose: string, dc: number): string | null {
  const { sheet } = traveller;
  const check: Check = {
    name: `${ABILITIES.con} save`,
    parts: [{ name: ABILITIES.con, value: sheet.abilities.con }],
    advantages: [],
    disadvantages: [],
  };
  if (sheet.conSaveProficient) check.parts.push({ name: 'Proficiency', value: proficiencyBonus(sheet.level) });
  addExhaustion(check, 'save', traveller, play.campaign.settings.edition);
  const faces = facesOf(play, check, `save|${traveller.id}|${purpose}|${dc}|`);
  const made: Roll = { ...check, faces, total: totalOf(check, faces), typed: false, yields: {} };
  play.campaign.day.rolls.push(logged(made, traveller, `${purpose}, DC ${dc}`, false));
  return made.total < dc ? `${check.name}: ${against(made.total, dc)}` : null;
}
