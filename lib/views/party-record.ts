import type { Campaign } from '@/lib/campaign/campaign';
import { everyParty } from '@/lib/campaign/parties';
import type { Signature } from '@/lib/campaign/records/party-record';
import { ownedBy } from '@/lib/campaign/treks';
import type { Hex } from '@/lib/hex/hex';
import { inFrame } from '@/lib/hex/layout';
import type { Jottings, WritingView } from '@/lib/protocol/party-record';
import { stampOf } from './key';
import { THE_TABLE, type Reader } from './lines';

const signed = ({ travellers }: Campaign, { traveller, by }: Signature): Signature => ({
  traveller,
  by: travellers[traveller ?? '']?.sheet.name ?? by,
});

/** What the party calls the hexes of a map, by hex. */
export const ownNamesOn = (campaign: Campaign, map: string): Map<Hex, string> =>
  new Map(Object.entries(ownedBy(campaign, 'hexNames', map)).map(([hex, { name }]) => [Number(hex), name]));

export function jottingsOn(campaign: Campaign, map: string): Jottings {
  const isOnMap = (hex: Hex) => inFrame(campaign.maps[map]!.frame, hex);
  return {
    leads: Object.entries(campaign.leads)
      .sort(([, a], [, b]) => b.order - a.order)
      .map(([id, lead]) => {
        const { day, text, at, done } = lead;
        const hex = at?.map === map && isOnMap(at.hex) ? at.hex : null;
        return { id, day, text, hex, elsewhere: at !== null && hex === null, done, ...signed(campaign, lead) };
      }),
    names: Object.entries(ownedBy(campaign, 'hexNames', map))
      .filter(([hex]) => isOnMap(Number(hex)))
      .map(([hex, named]) => ({
        hex: Number(hex),
        name: named.name,
        ...signed(campaign, named),
      })),
  };
}

const isWriter = (reader: Reader, { traveller }: Signature) =>
  reader === 'gm' ? traveller === null : traveller !== null && reader.includes(traveller);

/** What a reader may read, by day and oldest first. What was written on a day, or with a party, that has been undone waits on today's page. */
export function writingsByDay(campaign: Campaign, party: string, reader: Reader): Map<number, WritingView[]> {
  const today = campaign.days[party]?.number ?? Infinity;
  const parties = new Set([party, ...everyParty(campaign)]);
  const readable = Object.entries(campaign.writings)
    .filter(
      ([, writing]) =>
        (writing.party === party || !parties.has(writing.party)) && (!writing.private || isWriter(reader, writing)),
    )
    .sort(([, a], [, b]) => a.order - b.order);
  const days = new Map<number, WritingView[]>();
  for (const [id, writing] of readable) {
    const day = writing.party === party ? Math.min(writing.day, today) : today;
    if (!days.has(day)) days.set(day, []);
    days.get(day)!.push({ id, text: writing.text, private: writing.private, ...signed(campaign, writing) });
  }
  return days;
}

/** The travellers who have written anything, whose words the GM can clear. */
export function writersIn(campaign: Campaign): Signature[] {
  const lists = [campaign.writings, campaign.leads, ...Object.values(campaign.hexNames)];
  const all = lists.flatMap((records) => Object.values<Signature>(records)).filter(({ traveller }) => traveller);
  return [...new Map(all.map((one) => [one.traveller, signed(campaign, one)])).values()];
}

/** A stamp changes when what everyone may read does, and is blank while there is nothing. */
export function jottingsStamp(campaign: Campaign, map: string): string {
  const { leads, names } = jottingsOn(campaign, map);
  return stampOf([...leads, ...names]);
}

export const writingsStamp = (campaign: Campaign, party: string): string =>
  stampOf([...writingsByDay(campaign, party, THE_TABLE).values()].flat());
