import type { Campaign } from '@/lib/campaign/records';
import type { Command, CommandType } from '@/lib/protocol/commands';
import { refuse } from '@/lib/protocol/refusals';
import type { Actor } from '@/lib/protocol/wire';
import { offeredUnder, refuseOutsider, travellersOf } from './admission';
import { HANDLERS } from './commands/all';
import type { Who } from './commands/handler';
import { withParty } from './travellers';

const WHO_MAY = {
  ...Object.fromEntries(Object.entries(HANDLERS).map(([type, { who }]) => [type, who])),
  'history.undo': 'gm',
  'history.redo': 'gm',
} as Record<CommandType, Who>;

const WHY_NOT: Record<Who, string> = {
  gm: 'Only the GM can do that.',
  seat: 'That is not your character.',
  player: 'Only a player can do that.',
  seated: 'Pick a character first.',
  quartermaster: 'Only the GM or the Quartermaster can do that.',
  screen: 'Only a shared screen can do that.',
};

function may(campaign: Campaign, { as, login }: Actor, command: Command): boolean {
  const who = WHO_MAY[command.type];
  if (as === 'gm') return true;
  if (as === 'screen' || who === 'screen' || who === 'gm') return as === who;
  if (who === 'seat') return 'traveller' in command && campaign.seats[command.traveller ?? '']?.holder === login;
  const own = travellersOf(campaign, login);
  if (who === 'seated') return own.length > 0;
  if (who === 'quartermaster')
    return own.some((traveller) => traveller.role === 'quartermaster' && withParty(traveller));
  // Someone who was removed, or let in to a locked room by a seat's key, can take that seat and no other.
  const invited = command.type === 'seat.claim' && offeredUnder(campaign, command.key) !== undefined;
  if (own.length === 0 && !invited) refuseOutsider(campaign, login);
  return true;
}

export function permit(campaign: Campaign, actor: Actor, command: Command): void {
  if (!may(campaign, actor, command)) refuse('forbidden', WHY_NOT[WHO_MAY[command.type]]);
}
