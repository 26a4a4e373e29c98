import * as z from 'zod';
import type { Campaign } from '@/lib/campaign/campaign';
import type { Dice } from '@/lib/dice/dice';
import { refuse } from '@/lib/input/refusals';
import { encounterOf, type Play } from '@/lib/travel/play';
import { present } from '@/lib/travel/travellers/travellers';
import type { Trek } from '@/lib/travel/trek';
import type { Actor } from './actor';

/**
 * Who may send a command besides the GM: nobody, the holder of the seat that it names, any player in the room, a
 * player with a seat, the player whose role keeps the stores, or a shared screen.
 */
export type Sender = 'gm' | 'seat' | 'player' | 'seated' | 'storekeeper' | 'screen';

interface Sent {
  actor: Actor;
  /** The id of the party that the command is for. */
  partyId: string;
  newId(): string;
  newCode(): string;
}

/** `trek` is a copy, to be changed in place. `campaign` is only for reading. */
export interface Playing extends Play, Sent {
  campaign: Campaign;
}

/** `campaign` is a draft, to be changed in place. `trek` is only for reading. */
export interface Editing extends Sent {
  campaign: Campaign;
  trek: Trek;
}

export interface Regrouping extends Sent {
  campaign: Campaign;
  dice: Dice;
}

export interface Handler<Fields = never> {
  /** What the command holds besides its `type`. */
  fields: z.ZodType<Fields>;
  who: Sender;
  /** Its name on the undo stack; null keeps it off the stack. */
  step: string | null;
  /** The command is preparation, such as editing the map. Undoing a whole day never takes it back. */
  preparation?: true;
  /** Changes whatever lies outside the party's trek, such as the room. If a command has both, this comes first. */
  edit?(editing: Editing, fields: Fields): unknown;
  /** In place of `edit` and `play`, for what concerns more than one party: gives the campaign as it is to be. */
  regroup?(regrouping: Regrouping, fields: Fields): Campaign;
  /**
   * Says whether `play` would change nothing of this trek but its rolls and throws. Most taps at a table are such rolls,
   * and the rest of the trek is then neither copied nor compared.
   */
  onlyRolls?(trek: Trek): boolean;
  /** Changes the party's trek. */
  play?(playing: Playing, fields: Fields): unknown;
}

export const command = <Fields>(handler: Handler<Fields>): Handler<Fields> => handler;

/** Names the moment that a tap was meant for, so that a late or doubled one is refused. */
export const turnToken = z.string().max(100);

export const PREPARATION = { who: 'gm', preparation: true } as const;

/** Copies the fields that were given. */
export function assignGiven<Target extends object>(
  target: Target,
  given: { [Field in keyof Target]?: Target[Field] | undefined },
): Target {
  for (const [field, value] of Object.entries(given))
    if (value !== undefined) Object.assign(target, { [field]: value });
  return target;
}

export function limit(count: number, most: number, what: string): void {
  if (count > most) refuse('too-many', `A campaign can have at most ${most.toLocaleString('en')} ${what}.`);
}

export function refuseDuringEncounter(trek: Trek): void {
  if (encounterOf(trek)) refuse('not-now', 'End the encounter first, or drop it.');
}

export function refuseWithoutParty(trek: Trek): void {
  if (present(trek).length === 0) refuse('not-now', 'Nobody is with the party. Add a character first.');
}

/** The day can be played on only with someone to play it, and nothing on the GM's card. */
export function readyToGoOn(playing: Playing): Playing {
  refuseDuringEncounter(playing.trek);
  refuseWithoutParty(playing.trek);
  return playing;
}
