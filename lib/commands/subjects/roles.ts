import * as z from 'zod';
import { id } from '@/lib/input/fields';
import { refuse } from '@/lib/input/refusals';
import { closedReason } from '@/lib/narration/idleness';
import { namesOf } from '@/lib/narration/telling';
import { testsOf } from '@/lib/ruleset/lookups';
import { TEST_IDS } from '@/lib/terms/characters';
import { CRAFT_IDS } from '@/lib/terms/crafts';
import { hasRolledToday, rollCheck } from '@/lib/travel/checks/rolls';
import { assignRole, craftsFor, lackFor } from '@/lib/travel/duties/roles';
import { roleNamed, travellerNamed } from '@/lib/travel/named';
import { whoIs } from '@/lib/travel/play';
import type { Traveller } from '@/lib/travel/records/traveller';
import { present } from '@/lib/travel/travellers/travellers';
import { WhatIf } from '@/lib/travel/what-if';
import { command, type Playing } from '../handler';

/** A player is refused what the GM is allowed: a role that is closed to them, or that others have filled. */
function giveRole({ trek, actor }: Playing, traveller: Traveller, id: string | null): void {
  const player = actor.as !== 'gm';
  if (player && hasRolledToday(trek, traveller.id))
    refuse('not-now', 'You have rolled for today. The GM can reopen your role, or change it.');
  if (traveller.role === id) return;
  if (player && traveller.sitsOut === trek.day.number)
    refuse('not-now', `You have rolled for today, so ${traveller.sheet.name} takes a role tomorrow, or asks the GM.`);
  if (player && trek.day.phase !== 'dawn' && traveller.role !== null && !trek.ruleset.roles[traveller.role]?.check)
    refuse('not-now', 'The day is under way. Change your role at dawn, or ask the GM.');

  const role = id === null ? null : roleNamed(trek, id);
  const closed = player && role && closedReason(trek, traveller, role.id);
  if (closed) refuse('not-now', closed);
  const holders = present(trek).filter((other) => other.role === id);
  if (player && role?.most && holders.length >= role.most)
    refuse(
      'taken',
      `${namesOf(holders.map(whoIs))} ${holders.length > 1 ? 'already have that role' : `is the ${role.name}`}.`,
    );
  assignRole(trek, traveller, id);
}

export const ROLES = {
  /** The GM may give a role whose requirements are not met, and takes a full one from whoever holds it. */
  'role.claim': command({
    fields: z.strictObject({
      traveller: id,
      role: id.nullable(),
      skill: z.enum(TEST_IDS).optional(),
      craft: z.enum(CRAFT_IDS).optional(),
    }),
    who: 'seat',
    step: 'Take a role',
    play(playing, { traveller: id, role: roleId, skill, craft }) {
      const { trek, actor } = playing;
      const traveller = travellerNamed(trek, id);
      giveRole(playing, traveller, roleId);
      const role = roleId === null ? null : roleNamed(trek, roleId);
      if (role && actor.as === 'gm') traveller.overruled = lackFor(trek, traveller, role) !== null;
      if (skill && !(role && testsOf(role).includes(skill))) refuse('not-now', 'That skill is not one of the role’s.');
      if (craft && !craftsFor(trek, traveller, roleId).includes(craft))
        refuse('not-now', 'That craft needs its tools.');
      traveller.skill = skill ?? null;
      traveller.craft = craft ?? null;
      if (trek.rolls[id]) rollCheck(playing, traveller);
    },
  }),
  'roles.assign': command({
    fields: z.strictObject({ roles: WhatIf.shape.roles.unwrap() }),
    who: 'gm',
    step: 'Assign roles',
    play(playing, { roles }) {
      for (const { traveller, role } of roles) giveRole(playing, travellerNamed(playing.trek, traveller), role);
    },
  }),
  /** Plans the role for a later period of each day. With no `role`, the traveller keeps the one that they have. */
  'role.plan': command({
    fields: z.strictObject({ traveller: id, period: id, role: id.nullable().optional() }),
    who: 'seat',
    step: 'Plan a later role',
    play({ trek }, { traveller: id, period, role }) {
      const traveller = travellerNamed(trek, id);
      const { rolesEachPeriod, periods } = trek.ruleset.day;
      if (!rolesEachPeriod || !Object.keys(periods).includes(period, 1))
        refuse('not-now', 'Under these rules, roles do not change then.');
      const closed = role && closedReason(trek, traveller, roleNamed(trek, role).id);
      if (closed) refuse('not-now', closed);
      const { [period]: _, ...others } = traveller.laterRoles;
      traveller.laterRoles = role === undefined ? others : { ...others, [period]: role };
    },
  }),
};
