import { create } from 'mutative';
import type { Campaign } from '@/lib/campaign/campaign';
import { changesBetween, type Change } from '@/lib/campaign/changes';
import { trekOf, withTrek } from '@/lib/campaign/treks';
import type { Dice } from '@/lib/dice/dice';
import { refuse } from '@/lib/input/refusals';
import { adoptNextRuleset } from '@/lib/travel/changing-rules';
import { hasRolledToday } from '@/lib/travel/checks/rolls';
import { reckonAgain } from '@/lib/travel/day/reckoning';
import { offDuty } from '@/lib/travel/duties/roles';
import { copyOf, type Trek } from '@/lib/travel/trek';
import type { Actor } from './actor';
import { COMMANDS, type Command } from './all';
import { playOf } from './at-the-table';
import type { Handler, Playing } from './handler';
import { pushStep } from './history';
import { permit } from './permissions';
import { gmTurn, tableTurn } from './turn-token';

export interface Context {
  /** That of the entry which will hold the changes. */
  sequence: number;
  dice: Dice;
  newId(): string;
  newCode(): string;
}

function isStale(campaign: Campaign, trek: Trek, command: Command): boolean {
  if (!('turn' in command) || command.turn === undefined) return false;
  if (command.type === 'check.roll') return command.turn !== tableTurn(trek);
  return (
    command.turn !== gmTurn(trek, campaign.history) &&
    !(command.type === 'check.roll-rest' && command.turn === tableTurn(trek))
  );
}

/** A roll that has been made counts. No player can put one out of play, by going away or in any other manner. */
function refuseDodgingRolls(before: Trek, after: Trek): void {
  for (const traveller of Object.values(before.travellers)) {
    if (!hasRolledToday(before, traveller.id) || offDuty(before, traveller) !== null) continue;
    if (offDuty(after, after.travellers[traveller.id]!) !== null)
      refuse('not-now', `${traveller.sheet.name} has rolled for today, and that would undo the roll. Ask the GM.`);
  }
}

/** A command is for the party of the traveller that it names, or else for the one that the GM is running. */
function partyFor(campaign: Campaign, command: Command): string {
  return ('traveller' in command && campaign.travellers[command.traveller ?? '']?.party) || campaign.spotlight;
}

/** The changes that a command makes, or a thrown `Refused`. The campaign given is left as it was. */
export function decide(
  campaign: Campaign,
  actor: Actor,
  command: Command,
  { sequence, dice, newId, newCode }: Context,
): Change[] {
  permit(campaign, actor, command);
  const partyId = partyFor(campaign, command);
  const before = trekOf(campaign, partyId);
  if (isStale(campaign, before, command)) refuse('stale', 'That tap came too late: the day has moved on.');

  const handler = COMMANDS[command.type] as Handler<Command>;
  const { edit } = handler;
  let edited = campaign;
  if (edit)
    edited = create(
      campaign,
      (draft) => void edit({ campaign: draft as Campaign, trek: before, actor, partyId, newId, newCode }, command),
    );

  const trek = copyOf(edit ? trekOf(edited, partyId) : before);
  const playing: Playing = { ...playOf(edited, partyId, trek, dice), campaign: edited, actor, partyId, newId, newCode };
  handler.play?.(playing, command);
  adoptNextRuleset(trek);
  reckonAgain(playing, before, actor.as === 'gm');
  // A Navigator's roll may carry the day on, which can fairly leave someone with nothing to do.
  if (actor.as !== 'gm' && command.type !== 'check.roll') refuseDodgingRolls(before, trek);

  const changes = changesBetween(campaign, withTrek(edited, partyId, trek, playing.pages));
  if (handler.step === null || changes.length === 0) return changes;
  const about = 'traveller' in command ? campaign.travellers[command.traveller ?? '']?.sheet.name : undefined;
  const step = { sequence, label: about ? `${handler.step}: ${about}` : handler.step };
  changes.push(
    pushStep(campaign.history, { before: before.day, after: trek.day }, actor, step, handler.preparation ?? false),
  );
  return changes;
}
