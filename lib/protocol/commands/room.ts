import { z } from 'zod';
import { hex, id, line, name, nothing, traveller } from './fields';

export const ROOM_COMMANDS = {
  'room.rename': z.strictObject({ name }),
  'room.lock': z.strictObject({ locked: z.boolean() }),
  /** Seated phones stay. Everyone else, and any shared screen not signed in as the GM, needs the new code. */
  'room.recode': nothing,
  /** A key finds its own seat. */
  'seat.claim': z.strictObject({ traveller: traveller.optional(), key: id.optional() }),
  'seat.leave': z.strictObject({ traveller }),
  /** Frees the seat from its phone, and makes a one-time key that alone can claim it. */
  'seat.offer': z.strictObject({ traveller }),
  /** Removes the login that holds this seat from the room. The character stays. */
  'player.remove': z.strictObject({ traveller }),
  /** Lets a shared screen back in after the room is locked. */
  'screen.attach': nothing,
  /**
   * A phone signs as `traveller`, or else as its first. The GM's pin is a rumour, unless it puts back a player's:
   * then `traveller` and `by` are those that it had.
   */
  'pin.add': z.strictObject({
    hex,
    text: line.min(1, 'cannot be blank'),
    traveller: traveller.optional(),
    by: name.optional(),
  }),
  'pin.remove': z.strictObject({ pin: id }),
};
