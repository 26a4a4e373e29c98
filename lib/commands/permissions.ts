import type { Campaign } from '@/lib/campaign/campaign';
import { refuse } from '@/lib/input/refusals';
import { present } from '@/lib/travel/travellers/travellers';
import type { Actor } from './actor';
import { offeredUnder, refuseOutsider, travellersOf } from './admission';
import { COMMANDS, type Command } from './all';
import type { Sender } from './handler';
import { trekFor } from './whose-party';

const WHY_NOT: Record<Sender, string> = {
  gm: 'Only the GM can do that.',
  seat: 'That is not your character.',
  player: 'Only a player can do that.',
  seated: 'Pick a character first.',
  storekeeper: 'Only the GM, or the Quartermaster if there is one, can do that.',
  screen: 'Only a shared screen can do that.',
};

function may(campaign: Campaign, { as, login }: Actor, command: Command): boolean {
  const { who } = COMMANDS[command.type];
  if (as === 'gm') return true;
  if (command.onMap !== undefined) refuse('forbidden', 'Only the GM can work on another map.');
  if (as === 'screen' || who === 'screen' || who === 'gm') return as === who;
  if (who === 'seat') return 'traveller' in command && campaign.seats[command.traveller ?? '']?.holder === login;
  const own = travellersOf(campaign, login);
  if (who === 'seated') return own.length > 0;
  if (who === 'storekeeper')
    return present(trekFor(campaign, { as, login })).some(
      (traveller) => own.includes(traveller) && campaign.ruleset.roles[traveller.role ?? '']?.keepsStores,
    );
  // A phone that was removed or locked out gets in only with the key to a seat, and can then take no other seat.
  const invited = command.type === 'seat.claim' && offeredUnder(campaign, command.key) !== undefined;
  if (own.length === 0 && !invited) refuseOutsider(campaign, login);
  return true;
}

export function permit(campaign: Campaign, actor: Actor, command: Command): void {
  if (!may(campaign, actor, command)) refuse('forbidden', WHY_NOT[COMMANDS[command.type].who]);
}
