import type { Campaign } from '@/lib/campaign/campaign';
import { trekOf } from '@/lib/campaign/treks';
import { playOf } from '@/lib/commands/at-the-table';
import { refuseDuringEncounter, refuseWithoutParty } from '@/lib/commands/handler';
import type { Dice } from '@/lib/dice/dice';
import type { PreviewReply, SwapsReply } from '@/lib/protocol/http';
import { listed } from '@/lib/text/figures';
import { resolveDay } from '@/lib/travel/day/resolve';
import { swapsFor as meetingsToSwap } from '@/lib/travel/encounters/deck';
import { xpOf } from '@/lib/travel/encounters/meeting';
import { encounterOf } from '@/lib/travel/play';
import type { Meeting } from '@/lib/travel/records/meeting';
import { copyOf, type Trek } from '@/lib/travel/trek';
import { cardOf } from './gm';
import { linesFor } from './lines';

function detailOf(meeting: Meeting): string {
  if (meeting.hazard) return `Hazard, DC ${meeting.hazard.dc}`;
  if (meeting.foes.length === 0) return meeting.doing;
  return `${listed(meeting.foes.map(({ count, name }) => `${count} ${name}`))}, ${xpOf(meeting).toLocaleString('en')} XP`;
}

export function swapsFor(trek: Trek): SwapsReply {
  const encounter = encounterOf(trek);
  const meetings = encounter ? meetingsToSwap(trek, encounter) : [];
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
  const trek = copyOf(trekOf(campaign));
  const { day } = trek;
  const sofar = day.events.length;
  refuseDuringEncounter(trek);
  refuseWithoutParty(trek);
  resolveDay(playOf(campaign, campaign.spotlight, trek, dice));
  return { lines: linesFor(day.number, day.events, 'gm').slice(sofar), encounter: cardOf(trek) };
}
