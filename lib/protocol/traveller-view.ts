import type { Sheet } from '@/lib/character/sheet';
import type { Check, YieldDice } from '@/lib/dice/d20';
import type { TestId } from '@/lib/terms/characters';
import type { CraftId } from '@/lib/terms/crafts';
import type { Roll } from '@/lib/travel/records/roll';
import type { Traveller } from '@/lib/travel/records/traveller';

export interface RoleOption {
  role: string;
  /** Today's duty in a line. */
  duty: string;
  /** Null in a role that rolls nothing. */
  bonus: number | null;
  /** The percent chance of success on the land ahead, as the party's map has it. Left out where there is no DC. */
  chance?: number;
  /** What the party lacks today, which this role would give. */
  lack?: string;
  /** Why this character cannot take it. Who holds it is in the roster. */
  closed: string | null;
}

/** A traveller as its own player sees it, and as the GM does. */
export interface TravellerView {
  id: string;
  sheet: Sheet;
  role: string | null;
  craft: CraftId | null;
  /** What `role.claim` may give as `craft` in the present role. */
  crafts: CraftId[];
  /** Those crafts are a choice of herbs in place of food. */
  herbs: boolean;
  /** By period: the role that is planned for it. */
  laterRoles: Traveller['laterRoles'];
  options: RoleOption[];
  /** Today's duty in a line, or why there is nothing to roll. */
  duty: string;
  /** What there is to roll today, whether or not it has been. */
  check: (Check & { skill: TestId; skills: TestId[]; yields: YieldDice[]; blind: boolean }) | null;
  /** For a player, a blind roll is only `blind`. */
  roll: Roll | 'blind' | null;
  /** What this traveller alone has been told, today and yesterday, newest first. */
  clues: { day: number; text: string }[];
  /** What yesterday's roll did for the party, told to its player. */
  result: string | null;
  passivePerception: number;
  exhaustion: number;
  /** "Disadvantage on checks and half speed"; empty at level 0. */
  exhaustionEffect: string;
  afflictions: { id: string; name: string; effect: string }[];
  daysWithoutFood: number;
  xp: number;
  autoRoll: boolean;
  autoNavigate: boolean;
  armourStowed: boolean;
}
