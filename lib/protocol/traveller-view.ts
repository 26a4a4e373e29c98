import type { SkillId } from '@/lib/rules/tables/characters';
import type { CraftId, RoleId } from '@/lib/rules/tables/roles';
import type { Check, Roll, YieldDice } from '@/lib/terms/roll';
import type { Sheet } from '@/lib/terms/sheet';

export interface RoleOption {
  role: RoleId;
  /** Today's duty in a line. */
  duty: string;
  bonus: number;
  /** Why this character cannot take it. Who holds it is in the roster. */
  closed: string | null;
}

/** A traveller as its own player sees it, and as the GM does. */
export interface TravellerView {
  id: string;
  sheet: Sheet;
  role: RoleId | null;
  craft: CraftId | null;
  /** What `role.claim` may give as `craft` in the present role. For a Forager, `herbalism` means herbs, not food. */
  crafts: CraftId[];
  options: RoleOption[];
  /** Today's duty in a line, or why there is nothing to roll. */
  duty: string;
  /** What there is to roll today, whether or not it has been. */
  check: (Check & { skill: SkillId; skills: SkillId[]; yields: YieldDice[]; blind: boolean }) | null;
  /** For a player, a blind roll is only `blind`. */
  roll: Roll | 'blind' | null;
  /** What this traveller alone has been told, today and yesterday, newest first. */
  clues: { day: number; text: string }[];
  passivePerception: number;
  exhaustion: number;
  /** "Disadvantage on checks and half speed"; empty at level 0. */
  exhaustionEffect: string;
  daysWithoutFood: number;
  xp: number;
  autoRoll: boolean;
  autoNavigate: boolean;
  armourStowed: boolean;
}
