import { create } from 'mutative';
import { changesBetween, type Change } from '@/lib/campaign/changes';
import type { Campaign } from '@/lib/campaign/records';
import type { Dice } from '@/lib/dice/dice';
import type { Command } from '@/lib/protocol/commands';
import { refuse } from '@/lib/protocol/refusals';
import type { Actor } from '@/lib/protocol/wire';
import { HANDLERS } from './commands/all';
import type { Handler, Turn } from './commands/handler';
import { FULL_DECK } from './encounters/deck';
import { pushStep } from './history';
import { permit } from './permissions';
import { reckonAgain } from './reckoning';
import { offDuty } from './roles';
import { hasRolledToday } from './rolls';
import { gmTurn, tableTurn } from './turn-token';

export interface Context {
  /** That of the entry which will hold the changes. */
  sequence: number;
  dice: Dice;
  newId(): string;
  newCode(): string;
}

function isStale(campaign: Campaign, command: Command): boolean {
  if (!('turn' in command)) return false;
  if (command.type === 'check.roll') return command.turn !== tableTurn(campaign);
  return (
    command.turn !== gmTurn(campaign) && !(command.type === 'check.roll-rest' && command.turn === tableTurn(campaign))
  );
}

/** A roll that has been made counts. No player can put one out of play, by going away or in any other manner. */
function refuseDodgingRolls(before: Campaign, after: Campaign): void {
  if (after.travellers === before.travellers && after.party === before.party) return;
  for (const traveller of Object.values(before.travellers)) {
    if (!hasRolledToday(before, traveller.id) || offDuty(before, traveller) !== null) continue;
    if (offDuty(after, after.travellers[traveller.id]!) !== null)
      refuse('not-now', `${traveller.sheet.name} has rolled for today, and that would undo the roll. Ask the GM.`);
  }
}

/** The changes that a command makes, or a thrown `Refused`. The campaign given is left as it was. */
export function decide(
  campaign: Campaign,
  actor: Actor,
  command: Command,
  { sequence, dice, newId, newCode }: Context,
): Change[] {
  permit(campaign, actor, command);
  if (command.type === 'history.undo' || command.type === 'history.redo')
    throw new Error('Undo and redo go to `rewind`.');
  if (isStale(campaign, command)) {
    refuse('stale', 'That tap came too late: the day has moved on.');
  }

  const handler = HANDLERS[command.type] as Handler<typeof command.type>;
  const after = create(campaign, (draft) => {
    const turn: Turn = { campaign: draft as Campaign, dice, deck: FULL_DECK, actor, newId, newCode };
    handler.run(turn, command);
    reckonAgain(turn, command.type, actor.as === 'gm');
  });
  // A Navigator's roll may carry the day on, which can fairly leave someone with nothing to do.
  if (actor.as !== 'gm' && command.type !== 'check.roll') refuseDodgingRolls(campaign, after);
  const changes = changesBetween(campaign, after);
  if (handler.step === null || changes.length === 0) return changes;

  const about = 'traveller' in command ? campaign.travellers[command.traveller ?? '']?.sheet.name : undefined;
  const label = about ? `${handler.step}: ${about}` : handler.step;
  return [...changes, pushStep(campaign, after, actor, { sequence, label }, handler.preparation ?? false)];
}
