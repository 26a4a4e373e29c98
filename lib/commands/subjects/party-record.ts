import { current, isDraft } from 'mutative';
import * as z from 'zod';
import type { Campaign } from '@/lib/campaign/campaign';
import { everyParty } from '@/lib/campaign/parties';
import type { Lead, Signature } from '@/lib/campaign/records/party-record';
import { ownedBy } from '@/lib/campaign/treks';
import type { Hex } from '@/lib/hex/hex';
import { inFrame } from '@/lib/hex/layout';
import { hex, id, line, name, whole, words } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import type { Trek } from '@/lib/travel/trek';
import { assignGiven, command, limit, type Editing } from '../handler';
import { isSignedBy, signatureOf, THE_GMS } from '../signatures';

// None of these is a step on the undo stack, so undoing play loses nobody's words.

const leadText = line.min(1, 'cannot be blank');
const writingText = words(LIMITS.writingLength).min(1, 'cannot be blank');
const BY_ANYONE = { who: 'seated', step: null } as const;

/** This reads the campaign as it was before the command, because reading a long list through a draft is slow. */
const listOf = <Value>(records: Record<string, Value>): Value[] =>
  Object.values(isDraft(records) ? current(records) : records);

const nextOrder = (list: readonly { order: number }[]) => Math.max(0, ...list.map(({ order }) => order)) + 1;

function onTheMap({ map, party }: Trek, hex: Hex): NonNullable<Lead['at']> {
  if (!inFrame(map.frame, hex)) refuse('not-now', 'That hex is off the map.');
  return { map: party.map, hex };
}

/** Limits how many of a list's items one phone can write, so that it cannot fill the list by itself. */
function limitShare({ campaign, actor }: Editing, list: readonly Signature[], most: number, what: string): void {
  if (actor.as !== 'gm' && list.filter((one) => isSignedBy(campaign, actor, one)).length >= most)
    refuse('too-many', `You have ${most} ${what}. Remove one first.`);
}

function refuseAnothers({ campaign, actor }: Editing, signed: Signature, what: string): void {
  if (actor.as !== 'gm' && !isSignedBy(campaign, actor, signed))
    refuse('forbidden', `Only the GM can change or remove someone else’s ${what}.`);
}

/** Adds to a draft of the campaign. In a command that is a step, the lead is undone with that step. */
export function addLead(
  { campaign, trek, newId }: Pick<Editing, 'campaign' | 'trek' | 'newId'>,
  { text, hex }: { text: string; hex?: Hex | null | undefined },
  signature = THE_GMS,
): void {
  const leads = listOf(campaign.leads);
  limit(leads.length + 1, LIMITS.leads, 'leads');
  const at = hex === undefined || hex === null ? null : onTheMap(trek, hex);
  campaign.leads[newId()] = { ...signature, day: trek.day.number, order: nextOrder(leads), text, at, done: false };
}

const leadIn = ({ leads }: Campaign, id: string) => leads[id] ?? refuse('missing', 'That lead has been removed.');

/**
 * Finds a note. Someone else's private note gets the same refusal as a missing one, so nobody can tell that it exists.
 */
function writingIn({ campaign, actor }: Editing, id: string) {
  const writing = campaign.writings[id];
  if (!writing || (writing.private && !isSignedBy(campaign, actor, writing)))
    refuse('missing', 'That note has been removed.');
  return writing;
}

export const PARTY_RECORD = {
  /** On today's page, unless an earlier `day` is given, which may be in another `party`'s journal. */
  'writing.add': command({
    fields: z.strictObject({
      text: writingText,
      private: z.boolean(),
      day: whole(1, 1e9).optional(),
      party: id.optional(),
      traveller: id.optional(),
    }),
    ...BY_ANYONE,
    edit(editing, { traveller, day = editing.trek.day.number, party = editing.partyId, ...written }) {
      const { campaign, actor, newId } = editing;
      if (party !== editing.partyId && !everyParty(campaign).includes(party))
        refuse('missing', 'There is no such party.');
      const writings = listOf(campaign.writings);
      limitShare(editing, writings, LIMITS.writingsAPhone, 'notes in the journal');
      limit(writings.length + 1, LIMITS.writings, 'notes in its journal');
      campaign.writings[newId()] = {
        ...signatureOf(campaign, actor, traveller),
        ...written,
        party,
        // The day may have been undone while this was being written.
        day: Math.min(day, campaign.days[party]?.number ?? day),
        order: nextOrder(writings),
      };
    },
  }),
  'writing.edit': command({
    fields: z.strictObject({ id, text: writingText, private: z.boolean() }),
    ...BY_ANYONE,
    edit(editing, { id, ...written }) {
      const writing = writingIn(editing, id);
      if (!isSignedBy(editing.campaign, editing.actor, writing))
        refuse('forbidden', 'Only its writer can change a note.');
      Object.assign(writing, written);
    },
  }),
  'writing.remove': command({
    fields: z.strictObject({ id }),
    ...BY_ANYONE,
    edit(editing, { id }) {
      refuseAnothers(editing, writingIn(editing, id), 'note');
      delete editing.campaign.writings[id];
    },
  }),
  /** Removes all of one traveller's notes, leads and names, with the private notes that the GM cannot read. */
  'writer.clear': command({
    fields: z.strictObject({ writer: id }),
    who: 'gm',
    step: null,
    edit({ campaign: { writings, leads, hexNames } }, { writer }) {
      for (const records of [writings, leads, ...Object.values(hexNames)])
        for (const id in records) if (records[id]!.traveller === writer) delete records[id];
    },
  }),

  'lead.add': command({
    fields: z.strictObject({ text: leadText, hex: hex.optional(), traveller: id.optional() }),
    ...BY_ANYONE,
    edit(editing, { traveller, ...lead }) {
      const { campaign, actor } = editing;
      limitShare(editing, listOf(campaign.leads), LIMITS.leadsAPhone, 'leads in the list');
      addLead(editing, lead, signatureOf(campaign, actor, traveller));
    },
  }),
  /** Anyone may tick a lead off, or give a hex to one that has none. */
  'lead.edit': command({
    fields: z.strictObject({
      id,
      text: leadText.optional(),
      hex: hex.optional(),
      done: z.boolean().optional(),
      traveller: id.optional(),
    }),
    ...BY_ANYONE,
    edit(editing, { id, text, hex, done }) {
      const lead = leadIn(editing.campaign, id);
      if (text !== undefined || (hex !== undefined && lead.at)) refuseAnothers(editing, lead, 'lead');
      assignGiven(lead, { text, done, at: hex === undefined ? undefined : onTheMap(editing.trek, hex) });
    },
  }),
  'lead.remove': command({
    fields: z.strictObject({ id }),
    ...BY_ANYONE,
    edit(editing, { id }) {
      refuseAnothers(editing, leadIn(editing.campaign, id), 'lead');
      delete editing.campaign.leads[id];
    },
  }),

  /** A null `name` takes the name away. */
  'hex.name': command({
    fields: z.strictObject({ hex, name: name.nullable(), traveller: id.optional() }),
    ...BY_ANYONE,
    edit(editing, { hex, name, traveller }) {
      const { campaign, trek, actor } = editing;
      const { map } = onTheMap(trek, hex);
      const names = ownedBy(campaign, 'hexNames', map);
      const was = names[hex];
      if (was) refuseAnothers(editing, was, 'name for a place');
      if (name === null) return was && delete names[hex];
      if (!was) {
        limitShare(editing, listOf(names), LIMITS.hexNamesAPhone, 'names on the map');
        limit(listOf(names).length + 1, LIMITS.hexNames, 'of the party’s names on a map');
      }
      (campaign.hexNames[map] ??= {})[hex] = { ...signatureOf(campaign, actor, traveller), name };
    },
  }),
};
