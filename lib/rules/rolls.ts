import { terrainAt } from '@/lib/atlas/chunks';
import type { LoggedRoll } from '@/lib/campaign/day';
import type { Campaign, RoleRoll, Traveller } from '@/lib/campaign/records';
import { refuse } from '@/lib/protocol/refusals';
import { bareRoll, edgeOf, sumOf, totalOf, type Check, type Roll, type Throw } from '@/lib/terms/roll';
import { roleCheck, yieldDice } from './checks';
import { roll, settled, type Play } from './play';
import { offDuty, onDuty } from './roles';
import { ABILITIES, proficiencyBonus, SKILL_IDS, SKILLS } from './tables/characters';
import { ROLES, type RoleId } from './tables/roles';
import type { TerrainId } from './tables/terrain';
import { changeThrow, checkSubject, isTyped, throwOf } from './throws';
import { addExhaustion, favouredBonus, present } from './travellers';

/** Which of a traveller's checks today is on the table: the one that they have made, or else their next. */
function occurrenceOf({ rolls, day }: Campaign, { id, role }: Traveller): number {
  const made = rolls[id];
  return made?.role === role ? made.occurrence : role === 'navigator' ? day.navigations : 0;
}

export const subjectOf = (campaign: Campaign, traveller: Traveller): string =>
  checkSubject(traveller.id, occurrenceOf(campaign, traveller));

/** A traveller's check. Once the party has set out, a roll that is made keeps the bonus that it was made with. */
export function standingCheck(campaign: Campaign, traveller: Traveller): Check {
  const made = campaign.rolls[traveller.id];
  if (campaign.day.phase === 'dawn' || made?.role !== traveller.role)
    return roleCheck(campaign, traveller, traveller.role!).check;
  const { name, parts, advantages, disadvantages } = settled(made);
  return { name, parts, advantages, disadvantages };
}

function facesOf(play: Play, check: Check, key: string, typed: readonly number[] = []): number[] {
  const first = typed[0] ?? roll(play, 20, `${key}0`);
  return edgeOf(check) ? [first, typed[1] ?? roll(play, 20, `${key}1`)] : [first];
}

/** A typed total has one role's bonus in it. In another role, the same die gets that role's bonus. */
const totalIn = (role: RoleId, check: Check, { value, role: typedFor, bonus }: NonNullable<Throw['total']>) =>
  typedFor === null || typedFor === role ? value : value - bonus + sumOf(check.parts);

/** Works out a traveller's roll from its dice, with every yield die. Doing so again gives the same faces. */
export function rollCheck(
  play: Play,
  traveller: Traveller,
  check = roleCheck(play.campaign, traveller, traveller.role!).check,
): RoleRoll {
  const { campaign } = play;
  const role = traveller.role!;
  const occurrence = occurrenceOf(campaign, traveller);
  const subject = checkSubject(traveller.id, occurrence);
  const thrown = throwOf(campaign, subject);
  const key = `${subject}|${thrown.rerolls}|`;
  const faces = thrown.total ? [] : facesOf(play, check, key, thrown.faces);

  const yields: Roll['yields'] = {};
  for (const { id, count, sides } of yieldDice(campaign, traveller)) {
    const cast: number[] = (yields[id] = []);
    while (cast.length < count)
      cast.push(thrown.yields[id]?.[cast.length] ?? roll(play, sides, `${key}${id}${cast.length}`));
  }
  return (campaign.rolls[traveller.id] = {
    name: check.name,
    parts: check.parts,
    advantages: check.advantages,
    disadvantages: check.disadvantages,
    faces,
    total: thrown.total ? totalIn(role, check, thrown.total) : totalOf(check, faces),
    typed: isTyped(thrown),
    yields,
    role,
    occurrence,
  });
}

interface RealDice {
  faces?: number[] | undefined;
  total?: number | undefined;
  yields?: Roll['yields'] | undefined;
}

/** Lays real dice on the table for a traveller's check, in place of whatever those dice showed. */
export function typeCheck(campaign: Campaign, traveller: Traveller, { faces, total, yields = {} }: RealDice): void {
  const subject = subjectOf(campaign, traveller);
  const check = standingCheck(campaign, traveller);
  const old = throwOf(campaign, subject);
  if (faces && total !== undefined) refuse('malformed', 'Give the die’s face or the total, not both.');
  const edge = edgeOf(check);
  if (faces && faces.length !== (edge ? 2 : 1))
    refuse('malformed', edge ? `This roll has ${edge}: give both faces.` : 'This roll takes one d20: give one face.');
  const dice = yieldDice(campaign, traveller);
  for (const [id, cast] of Object.entries(yields)) {
    const wanted = dice.find((die) => die.id === id);
    if (wanted?.count !== cast.length) refuse('malformed', `This roll takes ${wanted?.count ?? 'no'} d6 for ${id}.`);
  }

  changeThrow(campaign, subject, {
    ...(faces && { faces: [...faces, ...old.faces.slice(faces.length)], total: null }),
    ...(total !== undefined && { faces: [], total: { value: total, role: traveller.role, bonus: sumOf(check.parts) } }),
    yields: { ...old.yields, ...yields },
  });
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
 * Until the party sets out, a roll keeps its faces and follows any change of pace, weather or character. If the GM's
 * change leaves someone with nothing to roll, their roll is put aside, so that they can take another role.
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

const FAVOURED = 'Favoured terrain';

/** A roll is made at dawn, before anyone knows the terrain that it will count in, so a ranger's bonus is added late. */
function countedIn(campaign: Campaign, traveller: Traveller, made: RoleRoll, terrain: TerrainId): RoleRoll {
  if (traveller.sheet.favouredTerrains.length === 0) return made;
  const value = favouredBonus(
    campaign,
    traveller,
    SKILL_IDS.find((id) => SKILLS[id].name === made.name)!,
    terrain,
  );
  return value ? { ...made, parts: [...made.parts, { name: FAVOURED, value }], total: made.total + value } : made;
}

/** Today's rolls in a role as they count in a terrain, the best first. Unless given, it is the party's own hex's. */
export function rollsOf(campaign: Campaign, role: RoleId, terrain?: TerrainId): Rolled[] {
  const rolled: Rolled[] = [];
  for (const traveller of onDuty(campaign, role)) {
    const made = campaign.rolls[traveller.id];
    if (made?.role !== role) continue;
    terrain ??= terrainAt(campaign.chunks, campaign.party.position.hex)!;
    rolled.push({ traveller, roll: countedIn(campaign, traveller, made, terrain) });
  }
  return rolled.length > 1 ? rolled.sort((a, b) => b.roll.total - a.roll.total) : rolled;
}

/** For the GM: "18 against DC 14". */
export function against({ total, parts }: Roll, dc: number): string {
  const last = parts.at(-1);
  return `${last?.name === FAVOURED ? `${total - last.value} + ${last.value} favoured terrain` : total} against DC ${dc}`;
}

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
  return made.total < dc ? `${check.name}: ${against(made, dc)}` : null;
}
