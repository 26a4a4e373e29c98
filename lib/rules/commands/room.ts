import type { Campaign } from '@/lib/campaign/records';
import { inFrame } from '@/lib/hex/layout';
import type { ROOM_COMMANDS } from '@/lib/protocol/commands/room';
import { refuse } from '@/lib/protocol/refusals';
import { LIMITS } from '@/lib/terms/limits';
import { offeredUnder } from '../admission';
import { isOwnPin, signature } from '../pins';
import { forgetLostSeats, takeSeat } from '../seats';
import { limit, travellerNamed, type Handlers } from './handler';

/** Shared screens that a locked room remembers. */
const SCREENS_KEPT = 20;

function freeSeats(campaign: Campaign, login: string): void {
  for (const [traveller, { holder }] of Object.entries(campaign.seats))
    if (holder === login) delete campaign.seats[traveller];
}

/** The pins of a map that was replaced are kept for undo, until their room is needed. */
function makeRoomForPin({ pins, map }: Campaign): void {
  const ids = Object.keys(pins);
  const spare = ids.length >= LIMITS.pins && ids.find((id) => pins[id]!.map !== map.id);
  if (spare) delete pins[spare];
}

export const ROOM: Handlers<typeof ROOM_COMMANDS> = {
  'room.rename': { who: 'gm', step: null, run: ({ campaign }, { name }) => (campaign.room.name = name) },
  'room.lock': { who: 'gm', step: null, run: ({ campaign }, { locked }) => (campaign.room.locked = locked) },
  'room.recode': {
    who: 'gm',
    step: null,
    run({ campaign, newCode }) {
      campaign.room.code = newCode();
      campaign.room.screens = [];
    },
  },

  'seat.claim': {
    who: 'player',
    step: null,
    run({ campaign, actor }, { traveller: wanted, key }) {
      const offered = offeredUnder(campaign, key);
      const traveller = offered ?? wanted ?? refuse('missing', 'That link has been used. Ask the GM for a new one.');
      const { name } = travellerNamed(campaign, traveller).sheet;
      const seat = campaign.seats[traveller];
      if (seat?.holder === actor.login) return;
      if (seat?.holder) refuse('taken', `Another phone is playing ${name}. The GM can hand the seat over.`);
      if (seat?.key && !offered) refuse('taken', `The GM is handing ${name} to another phone. Scan the GM’s code.`);
      takeSeat(campaign, actor.login, traveller, offered !== undefined);
    },
  },
  'seat.leave': {
    who: 'seat',
    step: null,
    run({ campaign, actor }, { traveller }) {
      delete campaign.seats[traveller];
      forgetLostSeats(campaign, actor.login);
    },
  },
  'seat.offer': {
    who: 'gm',
    step: null,
    run({ campaign, newId }, { traveller }) {
      const seat = campaign.seats[travellerNamed(campaign, traveller).id];
      const former = seat?.holder ?? seat?.former;
      campaign.seats[traveller] = { holder: null, key: newId(), ...(former && { former }) };
    },
  },
  'player.remove': {
    who: 'gm',
    step: null,
    run({ campaign }, { traveller }) {
      const login = campaign.seats[traveller]?.holder ?? refuse('missing', 'No phone holds that seat.');
      freeSeats(campaign, login);
      if (!campaign.room.removed.includes(login)) campaign.room.removed.push(login);
    },
  },
  'screen.attach': {
    who: 'screen',
    step: null,
    run({ campaign: { room }, actor }) {
      if (!room.screens.includes(actor.login)) room.screens = [...room.screens.slice(1 - SCREENS_KEPT), actor.login];
    },
  },

  'pin.add': {
    who: 'seated',
    step: null,
    run({ campaign, actor, newId }, { hex, text, traveller, by }) {
      if (!inFrame(campaign.map.frame, hex)) refuse('not-now', 'That hex is off the map.');
      makeRoomForPin(campaign);
      limit(Object.keys(campaign.pins).length + 1, LIMITS.pins, 'pins');
      campaign.pins[newId()] = { map: campaign.map.id, hex, text, ...signature(campaign, actor, traveller, by) };
    },
  },
  'pin.remove': {
    who: 'seated',
    step: null,
    run({ campaign, actor }, { pin }) {
      const own = isOwnPin(campaign, actor, campaign.pins[pin] ?? refuse('missing', 'That pin is already gone.'));
      if (actor.as !== 'gm' && !own) refuse('forbidden', 'Only the GM can take out someone else’s pin.');
      delete campaign.pins[pin];
    },
  },
};
