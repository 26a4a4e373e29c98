import type { Traveller } from '@/lib/campaign/records';
import type { DAY_COMMANDS } from '@/lib/protocol/commands/day';
import { refuse } from '@/lib/protocol/refusals';
import { rolesInPlay } from '@/lib/terms/settings';
import { skillsOf } from '../checks';
import { resolve } from '../resolve';
import { assignRole, closedReason, craftsFor, offDuty } from '../roles';
import { hasRolledToday, rollCheck, rollTheRest, standingCheck, subjectOf, typeCheck } from '../rolls';
import { ROLES, type RoleId } from '../tables/roles';
import { roleRule } from '../tables/rulesets';
import { changeThrow, forgetRealDice, realThrowsToday, reroll } from '../throws';
import { present } from '../travellers';
import { travellerNamed, type Handlers, type Turn } from './handler';

/** A player is refused what the GM is allowed: a role that is closed, held by another, or not in play. */
function giveRole({ campaign, actor }: Turn, traveller: Traveller, role: RoleId | null): void {
  const gm = actor.as === 'gm';
  if (!gm && hasRolledToday(campaign, traveller.id))
    refuse('not-now', 'You have rolled for today. The GM can reopen your role, or change it.');
  if (traveller.role === role) return;
  if (!gm && traveller.sitsOut === campaign.day.number)
    refuse('not-now', `You have rolled for today, so ${traveller.sheet.name} takes a role tomorrow, or asks the GM.`);
  if (role === null) return assignRole(campaign, traveller, role);

  const { name, single } = ROLES[role];
  if (!rolesInPlay(campaign.settings).includes(role)) {
    if (gm) campaign.settings.extraRoles.push(role);
    else refuse('not-now', `This campaign has no ${name}.`);
  }
  const closed = closedReason(campaign, traveller, role);
  if (closed && !gm) refuse('not-now', closed);
  const holder = single && present(campaign).find((other) => other.role === role);
  if (holder && !gm) refuse('taken', `${holder.sheet.name} is the ${name}.`);
  assignRole(campaign, traveller, role);
}

export const CHECKS: Handlers<
  Pick<typeof DAY_COMMANDS, Extract<keyof typeof DAY_COMMANDS, `role${string}` | `check.${string}`>>
> = {
  'role.claim': {
    who: 'seat',
    step: 'Take a role',
    run(turn, { traveller: id, role, skill, craft }) {
      const { campaign } = turn;
      const traveller = travellerNamed(campaign, id);
      giveRole(turn, traveller, role);
      if (role && turn.actor.as === 'gm') traveller.overruled = closedReason(campaign, traveller, role) !== null;
      if (skill && !(role && skillsOf(roleRule(campaign.settings.ruleset, role)).includes(skill))) {
        refuse('not-now', 'That skill is not one of the role’s.');
      }
      if (craft && !craftsFor(campaign, traveller, role).includes(craft))
        refuse('not-now', 'That craft needs its tools.');
      traveller.skill = skill ?? null;
      traveller.craft = craft ?? null;
      if (campaign.rolls[id]) rollCheck(turn, traveller);
    },
  },
  'roles.assign': {
    who: 'gm',
    step: 'Assign roles',
    run(turn, { roles }) {
      for (const { traveller, role } of roles) giveRole(turn, travellerNamed(turn.campaign, traveller), role);
    },
  },

  'check.roll': {
    who: 'seat',
    step: 'Roll',
    run(turn, { traveller: id, faces, total, yields }) {
      const { campaign, actor } = turn;
      const traveller = travellerNamed(campaign, id);
      const idle = offDuty(campaign, traveller);
      if (idle) refuse('not-now', idle);
      const typed = faces !== undefined || total !== undefined || yields !== undefined;
      if (campaign.rolls[id] && !(typed && actor.as === 'gm'))
        refuse('stale', `${traveller.sheet.name} has already rolled.`);
      if (typed && actor.as !== 'gm' && campaign.settings.blindNavigation && traveller.role === 'navigator') {
        refuse('not-now', 'Navigation is blind: tap Roll, or let the GM roll your die.');
      }
      if (typed) typeCheck(campaign, traveller, { faces, total, yields });
      rollCheck(turn, traveller, standingCheck(campaign, traveller));
      const { stop } = campaign.day;
      if (stop?.kind === 'navigation' && stop.traveller === id) resolve(turn);
    },
  },
  'check.roll-rest': { who: 'gm', step: 'Roll for the rest', run: rollTheRest },
  'check.reopen': {
    who: 'gm',
    step: 'Reopen a roll',
    run({ campaign }, command) {
      const traveller = travellerNamed(campaign, command.traveller);
      if (!campaign.rolls[traveller.id]) refuse('stale', `${traveller.sheet.name} has no roll to reopen.`);
      if (command.reroll) reroll(campaign, subjectOf(campaign, traveller));
      delete campaign.rolls[traveller.id];
    },
  },
  'check.correct-dice': {
    who: 'gm',
    step: 'Correct a real die',
    run(turn, { subject, shows }) {
      const { campaign } = turn;
      const { check, faces, total } =
        realThrowsToday(campaign).find((thrown) => thrown.subject === subject) ??
        refuse('missing', 'That die is no longer on the table.');
      const sides = check ? 20 : 100;
      if (shows === null) forgetRealDice(campaign, subject);
      else if (total) changeThrow(campaign, subject, { total: { ...total, value: shows[0]! } });
      else if (shows.length === faces.length && shows.every((face) => face >= 1 && face <= sides))
        changeThrow(campaign, subject, { faces: shows });
      else refuse('malformed', `Give each d${sides} a face from 1 to ${sides}.`);

      const traveller = check && campaign.travellers[check.traveller]!;
      if (traveller && campaign.rolls[traveller.id]) rollCheck(turn, traveller, standingCheck(campaign, traveller));
    },
  },
};
