import { create } from 'mutative';
import type { Campaign } from '@/lib/campaign/campaign';
import { changesBetween, type Change } from '@/lib/campaign/changes';
import { hasSeveralParties, partyName } from '@/lib/campaign/parties';
import { hasMap, unpeopled, withRulesOnEveryMap } from '@/lib/campaign/maps';
import { trekOf, withMap, withRolls, withTrek } from '@/lib/campaign/treks';
import type { Dice } from '@/lib/dice/dice';
import { refuse } from '@/lib/input/refusals';
import { HOME } from '@/lib/terms/parties';
import { adoptNextRuleset } from '@/lib/travel/changing-rules';
import { hasRolledToday } from '@/lib/travel/checks/rolls';
import { reckonAgain } from '@/lib/travel/day/reckoning';
import { offDuty } from '@/lib/travel/duties/roles';
import { copyOf, type Trek } from '@/lib/travel/trek';
import { keepFlowInStep } from '@/lib/travel/vessels/mooring';
import type { Actor } from './actor';
import { COMMANDS, type Command } from './all';
import { playOf } from './at-the-table';
import type { Handler, Playing, Regrouping } from './handler';
import { pushStep } from './history';
import { keepOthersInStep } from './other-parties';
import { permit } from './permissions';
import { gmTurn, tableTurn } from './turn-token';
import { partyOf } from './whose-party';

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
    command.turn !== gmTurn(trek, campaign) && !(command.type === 'check.roll-rest' && command.turn === tableTurn(trek))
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

/** A command is for the party of the traveller that it names, or else for the one that its sender is shown. */
function partyFor(campaign: Campaign, actor: Actor, command: Command): string {
  return ('traveller' in command && campaign.travellers[command.traveller ?? '']?.party) || partyOf(campaign, actor);
}

function refuseDayAtHome({ day, rolls }: Trek, before: Trek): void {
  const isStopped = day.stop !== null && day.stop.kind !== 'clock' && day.stop.kind !== 'mover';
  if (day.phase !== 'dawn' || day.number !== before.day.number || isStopped || Object.keys(rolls).length > 0)
    refuse('not-now', 'No days are played at home. Set out first.');
}

function afterEdit(at: Regrouping, trek: Trek, { edit }: Handler<Command>, command: Command): Campaign {
  if (!edit) return at.campaign;
  const { campaign, dice: _, ...sent } = at;
  return create(campaign, (draft) => void edit({ campaign: draft as Campaign, trek, ...sent }, command));
}

function playingOf({ actor, partyId, newId, newCode, dice }: Regrouping, campaign: Campaign, trek: Trek): Playing {
  return Object.assign(playOf(campaign, partyId, trek, dice), { campaign, actor, partyId, newId, newCode });
}

/** Map work on a map that the party is not on. */
function workedApart(at: Regrouping, map: string, handler: Handler<Command>, command: Command): Campaign {
  const { campaign, dice, partyId } = at;
  const before = unpeopled(campaign, map);
  let after = afterEdit(at, before, handler, command);
  if (hasMap(after, map)) {
    const trek = copyOf(unpeopled(after, map));
    handler.play?.(playingOf(at, after, trek), command);
    keepFlowInStep(trek, before);
    after = withMap(after, trek);
  }
  return keepOthersInStep(campaign, after, partyId, undefined, dice);
}

function rolled(at: Regrouping, before: Trek, handler: Handler<Command>, command: Command): Campaign {
  const { campaign, partyId } = at;
  const trek = { ...before, rolls: { ...before.rolls }, throws: { ...before.throws } };
  handler.play!(playingOf(at, campaign, trek), command);
  return withRolls(campaign, partyId, trek);
}

function played(at: Regrouping, before: Trek, handler: Handler<Command>, command: Command): Campaign {
  const { onMap = before.party.map } = command;
  if (onMap !== before.party.map) return workedApart(at, onMap, handler, command);
  const { campaign, dice, actor, partyId } = at;
  if (partyId !== HOME && !before.nextRuleset && handler.onlyRolls?.(before))
    return rolled(at, before, handler, command);
  const edited = afterEdit(at, before, handler, command);

  const trek = copyOf(handler.edit ? trekOf(edited, partyId) : before);
  const playing = playingOf(at, edited, trek);
  handler.play?.(playing, command);
  const heirs = trek.party.heirs ?? before.party.heirs;
  adoptNextRuleset(trek);
  reckonAgain(playing, before, actor.as === 'gm');
  // A Navigator's roll may carry the day on, which can fairly leave someone with nothing to do.
  if (actor.as !== 'gm' && command.type !== 'check.roll') refuseDodgingRolls(before, trek);
  if (partyId === HOME && command.type !== 'days.pass') refuseDayAtHome(trek, before);
  const after = keepOthersInStep(campaign, withTrek(edited, partyId, trek, playing.pages), partyId, heirs, dice);
  return after.ruleset === campaign.ruleset ? after : withRulesOnEveryMap(campaign, after, heirs);
}

/** The changes that a command makes, or a thrown `Refused`. The campaign given is left as it was. */
export function decide(
  campaign: Campaign,
  actor: Actor,
  command: Command,
  { sequence, dice, newId, newCode }: Context,
): Change[] {
  permit(campaign, actor, command);
  const partyId = partyFor(campaign, actor, command);
  const before = trekOf(campaign, partyId);
  if (isStale(campaign, before, command)) refuse('stale', 'That tap came too late: the day has moved on.');

  const handler = COMMANDS[command.type] as Handler<Command>;
  const at = { campaign, dice, actor, partyId, newId, newCode };
  const after = handler.regroup?.(at, command) ?? played(at, before, handler, command);
  const changes = changesBetween(campaign, after);
  if (changes.length === 0) return changes;

  let { history } = campaign;
  if (handler.step !== null) {
    const party = hasSeveralParties(campaign) ? partyId : undefined;
    const traveller = 'traveller' in command ? campaign.travellers[command.traveller ?? ''] : undefined;
    const about = traveller?.sheet.name ?? (party && !handler.preparation && partyName(campaign, party));
    const step = { sequence, label: about ? `${handler.step}: ${about}` : handler.step, ...(party && { party }) };
    const days = { before: before.day, after: handler.regroup ? before.day : after.days[partyId]! };
    history = pushStep(history, days, actor, step, handler.preparation ?? false);
  }
  // A tap that was meant for one party must not play another's day.
  if (after.spotlight !== campaign.spotlight) history = { ...history, rewinds: history.rewinds + 1 };
  return history === campaign.history
    ? changes
    : [...changes, { key: 'history', before: campaign.history, after: history }];
}
