import { wantedName } from '@/lib/terms/calls';
import { groupSucceeds } from '@/lib/travel/calls/calls';
import type { TravelEvent, Who } from '@/lib/travel/records/event';
import { orderWords } from '../order';
import { namesOf, type Tellers } from '../telling';

/** What the table calls creatures in the order of initiative, since it may not know what they are. */
export const FOES = 'Foes';

/** How a roll against a DC went, in a sentence that does not give the DC. */
export function outcomeWords(totals: readonly { who: Who; total: number }[], dc: number, group: boolean): string {
  const figures = totals.map(({ total }) => total);
  if (group) return `The group ${groupSucceeds(figures, dc) ? 'succeeded' : 'failed'}.`;
  const failed = totals.filter(({ total }) => total < dc).map(({ who }) => who);
  if (failed.length === 0) return `${totals.length > 1 ? 'Everyone' : totals[0]!.who.name} succeeded.`;
  return `${failed.length === totals.length && failed.length > 1 ? 'Everyone' : namesOf(failed)} failed.`;
}

/** The rolls that the GM called for. The table is told nothing of a blind one. */
export const CALLS_TOLD = {
  'roll.called': ({ wanted, dc, group, blind, totals }) => {
    const rolled = orderWords(totals.map(({ who, total }) => ({ name: who.name, total })));
    const told = `${wantedName(wanted)}: ${rolled}.${dc === null ? '' : ` ${outcomeWords(totals, dc, group)}`}`;
    const secret = [blind && `Blind ${told}`, dc !== null && `DC ${dc}`].filter(Boolean).join(' ');
    return { topic: 'roll.called', told: blind ? undefined : told, secret: secret || undefined };
  },
  'initiative.rolled': ({ blind, order }) => {
    const names = order.map(({ traveller, name, total }) => (traveller ? `${name} ${total}` : FOES));
    const creatures = order.filter(({ traveller }) => !traveller);
    return blind
      ? { topic: 'roll.called', secret: `Blind initiative: ${orderWords(order)}` }
      : { topic: 'roll.called', told: `Initiative: ${names.join(', ')}.`, secret: orderWords(creatures) || undefined };
  },
} satisfies Partial<Tellers<TravelEvent['type']>>;
