import { original } from 'mutative';
import * as z from 'zod';
import type { Pin } from '@/lib/campaign/records/pin';
import { ownedBy } from '@/lib/campaign/treks';
import { inFrame } from '@/lib/hex/layout';
import { hex, id, line, name } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { command, limit, type Editing } from '../handler';
import { isSignedBy, signatureOf } from '../signatures';

/** How a new pin is signed. The GM may give any signature. A phone signs as one of its own, and only so often. */
function signature(
  { campaign, actor }: Editing,
  pins: Pin[],
  traveller?: string,
  by?: string,
): Pick<Pin, 'traveller' | 'by'> {
  if (actor.as === 'gm')
    return { traveller: traveller ?? null, by: campaign.travellers[traveller ?? '']?.sheet.name ?? by ?? null };

  const signed = signatureOf(campaign, actor, traveller);
  if (pins.filter((pin) => isSignedBy(campaign, actor, pin)).length >= LIMITS.pinsAPhone)
    refuse('too-many', `You have ${LIMITS.pinsAPhone} pins on the map. Take one out first.`);
  return signed;
}

export const PINS = {
  /**
   * A phone signs as `traveller`, or else as its first. The GM's pin is a rumour, unless it puts back a player's:
   * then `traveller` and `by` are those that it had.
   */
  'pin.add': command({
    fields: z.strictObject({
      hex,
      text: line.min(1, 'cannot be blank'),
      traveller: id.optional(),
      by: name.optional(),
    }),
    who: 'seated',
    step: null,
    edit(editing, { hex, text, traveller, by }) {
      const { campaign, trek, newId } = editing;
      if (!inFrame(trek.map.frame, hex)) refuse('not-now', 'That hex is off the map.');
      const pins = Object.values(ownedBy(original(campaign), 'pins', trek.party.map));
      limit(pins.length + 1, LIMITS.pins, 'pins on a map');
      (campaign.pins[trek.party.map] ??= {})[newId()] = { hex, text, ...signature(editing, pins, traveller, by) };
    },
  }),
  'pin.remove': command({
    fields: z.strictObject({ pin: id }),
    who: 'seated',
    step: null,
    edit({ campaign, trek, actor }, { pin }) {
      const pins = ownedBy(campaign, 'pins', trek.party.map);
      const own = isSignedBy(campaign, actor, pins[pin] ?? refuse('missing', 'That pin is already gone.'));
      if (actor.as !== 'gm' && !own) refuse('forbidden', 'Only the GM can take out someone else’s pin.');
      delete pins[pin];
    },
  }),
};
