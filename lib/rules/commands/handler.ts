import type { Campaign, Traveller } from '@/lib/campaign/records';
import type { CommandOf, CommandType } from '@/lib/protocol/commands';
import { refuse } from '@/lib/protocol/refusals';
import type { Actor } from '@/lib/protocol/wire';
import type { Play } from '../play';
import { withParty } from '../travellers';

/**
 * Who may send a command besides the GM: nobody, the holder of the seat that it names, any player in the room, a
 * player with a seat, the Quartermaster's player, or a shared screen.
 */
export type Who = 'gm' | 'seat' | 'player' | 'seated' | 'quartermaster' | 'screen';

export interface Turn extends Play {
  actor: Actor;
  newId(): string;
  newCode(): string;
}

export interface Handler<Type extends CommandType> {
  who: Who;
  /** Its name on the undo stack; null keeps it off the stack. */
  step: string | null;
  /** Work done between games, which undoing a whole day must not sweep away. */
  preparation?: true;
  run(turn: Turn, command: CommandOf<Type>): void;
}

export type Handlers<Schemas> = { [Type in keyof Schemas & CommandType]: Handler<Type> };

export const travellerNamed = (campaign: Campaign, id: string): Traveller =>
  campaign.travellers[id] ?? refuse('missing', 'That character is no longer in the party.');

/** For what only someone who is there can do. */
export function travellerPresent(campaign: Campaign, id: string): Traveller {
  const traveller = travellerNamed(campaign, id);
  return withParty(traveller) ? traveller : refuse('not-now', `${traveller.sheet.name} is not with the party.`);
}

/** Copies the fields that were given. */
export function assignGiven<Target extends object>(
  target: Target,
  given: { [Field in keyof Target]?: Target[Field] | undefined },
): void {
  for (const [field, value] of Object.entries(given))
    if (value !== undefined) Object.assign(target, { [field]: value });
}

export function limit(count: number, most: number, what: string): void {
  if (count > most) refuse('too-many', `A campaign can have at most ${most.toLocaleString('en')} ${what}.`);
}
