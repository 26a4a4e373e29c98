import * as z from 'zod';
import { id, name, nothing } from '@/lib/input/fields';
import { refuse } from '@/lib/input/refusals';
import { travellerNamed } from '@/lib/travel/named';
import { offeredUnder } from '../admission';
import { command, type Editing } from '../handler';
import { forgetLostSeats, takeSeat } from '../seats';

/** Shared screens that a locked room remembers. */
const SCREENS_KEPT = 20;

const ofTraveller = z.strictObject({ traveller: id });

const recode = ({ campaign, newCode }: Editing) => Object.assign(campaign.room, { code: newCode(), screens: [] });

export const ROOM = {
  'room.rename': command({
    fields: z.strictObject({ name }),
    who: 'gm',
    step: null,
    edit: ({ campaign }, { name }) => (campaign.room.name = name),
  }),
  'room.lock': command({
    fields: z.strictObject({ locked: z.boolean() }),
    who: 'gm',
    step: null,
    edit: ({ campaign }, { locked }) => (campaign.room.locked = locked),
  }),
  /** Seated phones stay. Everyone else, and any shared screen not signed in as the GM, needs the new code. */
  'room.recode': command({
    fields: nothing,
    who: 'gm',
    step: null,
    edit: recode,
  }),
  /** Frees every seat under a new code, which puts out a stranger however many logins they have used. */
  'room.clear': command({
    fields: nothing,
    who: 'gm',
    step: null,
    edit(editing) {
      editing.campaign.seats = {};
      // A locked room with no seats would keep the players out too.
      editing.campaign.room.locked = false;
      recode(editing);
    },
  }),

  /** Takes the seat of a `traveller`, or the seat that the GM is handing over under a one-time `key`. */
  'seat.claim': command({
    fields: z.strictObject({ traveller: id.optional(), key: id.optional() }),
    who: 'player',
    step: null,
    edit({ campaign, actor }, { traveller: wanted, key }) {
      const offered = offeredUnder(campaign, key);
      const traveller = offered ?? wanted ?? refuse('missing', 'That link has been used. Ask the GM for a new one.');
      const { name } = travellerNamed(campaign, traveller).sheet;
      const seat = campaign.seats[traveller];
      if (seat?.holder === actor.login) return;
      if (seat?.holder) refuse('taken', `Another phone is playing ${name}. The GM can hand the seat over.`);
      if (seat?.key && !offered) refuse('taken', `The GM is handing ${name} to another phone. Scan the GM’s code.`);
      takeSeat(campaign, actor.login, traveller, offered !== undefined);
    },
  }),
  'seat.leave': command({
    fields: ofTraveller,
    who: 'seat',
    step: null,
    edit({ campaign, actor }, { traveller }) {
      delete campaign.seats[traveller];
      forgetLostSeats(campaign, actor.login);
    },
  }),
  /** Frees the seat from its phone, and makes a one-time key that alone can claim it. */
  'seat.offer': command({
    fields: ofTraveller,
    who: 'gm',
    step: null,
    edit({ campaign, newId }, { traveller }) {
      const seat = campaign.seats[travellerNamed(campaign, traveller).id];
      const former = seat?.holder ?? seat?.former;
      campaign.seats[traveller] = { holder: null, key: newId(), ...(former && { former }) };
    },
  }),
  /** Removes the login that holds this seat from the room. The character stays. */
  'player.remove': command({
    fields: ofTraveller,
    who: 'gm',
    step: null,
    edit({ campaign: { seats, room } }, { traveller }) {
      const login = seats[traveller]?.holder ?? refuse('missing', 'No phone holds that seat.');
      for (const [seat, { holder }] of Object.entries(seats)) if (holder === login) delete seats[seat];
      if (!room.removed.includes(login)) room.removed.push(login);
    },
  }),
  /** Lets a shared screen back in after the room is locked. */
  'screen.attach': command({
    fields: nothing,
    who: 'screen',
    step: null,
    edit({ campaign: { room }, actor }) {
      if (!room.screens.includes(actor.login)) room.screens = [...room.screens.slice(1 - SCREENS_KEPT), actor.login];
    },
  }),
};
