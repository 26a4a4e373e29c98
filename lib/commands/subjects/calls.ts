import * as z from 'zod';
import { id, whole } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { HIGHEST_DC, WANTED } from '@/lib/terms/calls';
import { answer, answerForTheRest, callFor, putCallAway } from '@/lib/travel/calls/calls';
import { travellerNamed, travellerPresent } from '@/lib/travel/named';
import type { Call } from '@/lib/travel/records/call';
import { present } from '@/lib/travel/travellers/travellers';
import type { Trek } from '@/lib/travel/trek';
import { command, refuseWithoutParty, turnToken } from '../handler';
import { realD20, typeD20 } from '../real-dice';
import { callToken } from '../turn-token';

const onCall = z.strictObject({ call: turnToken });

function callNamed(trek: Trek, token: string): Call {
  const { call } = trek.day;
  return call && callToken(trek, call) === token ? call : refuse('stale', 'That roll is no longer wanted.');
}

function refuseDuringSaves({ day }: Trek): void {
  if (day.stop?.kind === 'saves') refuse('not-now', 'The day is waiting for these saves. Go on with it first.');
}

export const CALLS = {
  /** Asks for a roll from the `travellers` who are named, or else from everyone who is with the party. */
  'call.make': command({
    fields: z.strictObject({
      wanted: z.enum(WANTED),
      travellers: z.array(id).min(1, 'must name someone').max(LIMITS.travellers).optional(),
      dc: whole(1, HIGHEST_DC).optional(),
      group: z.boolean().optional(),
      blind: z.boolean().optional(),
      edge: z.enum(['advantage', 'disadvantage']).optional(),
    }),
    who: 'gm',
    step: 'Call a roll',
    play(playing, { wanted, travellers, dc = null, group = false, blind = false, edge = null }) {
      const { trek } = playing;
      refuseWithoutParty(trek);
      refuseDuringSaves(trek);
      if (wanted === 'initiative' && (group || dc !== null))
        refuse('malformed', 'Initiative is not rolled against a DC.');
      if (group && dc === null) refuse('malformed', 'A group roll needs a DC, which half of the group must reach.');
      for (const traveller of travellers ?? []) travellerPresent(trek, traveller);
      const asked = present(trek).filter((traveller) => travellers?.includes(traveller.id) ?? true);
      callFor(playing, asked, { wanted, dc, group, blind, edge });
    },
  }),
  /** With neither `faces` nor `total` the server rolls. The GM's typed roll replaces one already made. */
  'call.roll': command({
    fields: realD20.extend({ ...onCall.shape, traveller: id }),
    who: 'seat',
    step: 'Roll',
    play(playing, { call: token, traveller, faces, total }) {
      const { trek, actor } = playing;
      const call = callNamed(trek, token);
      const { name } = travellerNamed(trek, traveller).sheet;
      const asked =
        call.asked.find((each) => each.traveller === traveller) ?? refuse('not-now', `${name} was not asked to roll.`);
      const typed = faces !== undefined || total !== undefined;
      if (asked.result && !(typed && actor.as === 'gm')) refuse('stale', `${name} has already rolled.`);
      if (typed && actor.as !== 'gm' && call.blind)
        refuse('not-now', 'This roll is blind: tap Roll, or let the GM roll your die.');
      if (typed) typeD20(trek, asked.subject, asked.check, null, { faces, total });
      answer(playing, call, asked);
    },
  }),
  'call.roll-rest': command({
    fields: onCall,
    who: 'gm',
    step: 'Roll for the rest',
    play(playing, { call }) {
      callNamed(playing.trek, call);
      answerForTheRest(playing);
    },
  }),
  'call.put-away': command({
    fields: onCall,
    who: 'gm',
    step: 'Put the roll away',
    play({ trek }, { call }) {
      callNamed(trek, call);
      refuseDuringSaves(trek);
      putCallAway(trek);
    },
  }),
};
