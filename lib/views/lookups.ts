import { applyChanges } from '@/lib/campaign/changes';
import type { Campaign } from '@/lib/campaign/records';
import type { Dice } from '@/lib/dice/dice';
import type { Hex } from '@/lib/hex/hex';
import type { PreviewReply, SwapsReply } from '@/lib/protocol/http';
import type { Actor } from '@/lib/protocol/wire';
import { chartedFrom } from '@/lib/rules/chart';
import { decide } from '@/lib/rules/decide';
import { swapsFor as meetingsToSwap } from '@/lib/rules/encounters/deck';
import { xpOf } from '@/lib/rules/encounters/meeting';
import { gmTurn } from '@/lib/rules/turn-token';
import type { Meeting } from '@/lib/terms/encounter';
import { listed } from '@/lib/terms/figures';
import { PLACE_KINDS, placeKey, type Place } from '@/lib/terms/places';
import { shownAt } from './country';
import { cardOf } from './gm';
import { linesFor } from './lines';

export function placesAt(campaign: Campaign, actor: Actor, hex: Hex): Place[] {
  const gm = actor.as === 'gm';
  const source = gm ? hex : chartedFrom(campaign, hex);
  return PLACE_KINDS.flatMap((kind) => {
    const place = source === null ? undefined : campaign.places[placeKey(source, kind)];
    if (!place || (!gm && shownAt(campaign, place) !== hex)) return [];
    const { name, glyph, text, secret, clues, hidden } = place;
    return [{ hex, kind, name, glyph, text, secret: gm ? secret : '', clues: gm ? clues : [], hidden }];
  });
}

function detailOf(meeting: Meeting): string {
  if (meeting.hazard) return `Hazard, DC ${meeting.hazard.dc}`;
  if (meeting.foes.length === 0) return meeting.doing;
  return `${listed(meeting.foes.map(({ count, name }) => `${count} ${name}`))}, ${xpOf(meeting).toLocaleString('en')} XP`;
}

export function swapsFor(campaign: Campaign): SwapsReply {
  const { encounter } = campaign.day;
  const meetings = encounter ? meetingsToSwap(campaign, encounter) : [];
  return {
    entries: meetings.map((meeting) => ({
      id: meeting.entryId!,
      name: meeting.name,
      glyph: meeting.glyph,
      detail: detailOf(meeting),
    })),
  };
}

/** The dice are keyed, so this is what resolving now will really bring. */
export function previewOf(campaign: Campaign, dice: Dice): PreviewReply {
  const context = { sequence: 0, dice, newId: () => '', newCode: () => '' };
  const changes = decide(campaign, { as: 'gm', login: '' }, { type: 'day.resolve', turn: gmTurn(campaign) }, context);
  const after = applyChanges(campaign, changes);
  const events = after.day.number === campaign.day.number ? after.day.events : after.yesterday!.events;
  return { lines: linesFor(events.slice(campaign.day.events.length), 'gm'), encounter: cardOf(after) };
}
