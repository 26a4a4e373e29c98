import { KNOWLEDGE, write } from '@/lib/atlas/chunks';
import type { Campaign } from '@/lib/campaign/records';
import { neighbours } from '@/lib/hex/hex';
import { placeKey } from '@/lib/terms/places';
import { learn, lookAround } from '../chart';
import { correctDrift } from '../drift';
import { surveyHere } from '../explore';
import { cutTrail } from '../march';
import { tell, type Play } from '../play';
import { groundHere, isExplored } from '../position';
import { dcsOn } from '../rate';
import { against, rollsOf } from '../rolls';
import { roleRule } from '../tables/rulesets';
import type { TerrainId } from '../tables/terrain';
import { groundOfTheDay } from './harvest';

function takeBearings(campaign: Campaign, dc: number): void {
  const [navigator] = rollsOf(campaign, 'navigator');
  if (!navigator) return;
  const { traveller, roll } = navigator;
  const good = roll.total >= dc;
  campaign.party.bearings ||= good;
  const told = `${traveller.sheet.name} ${good ? 'took good bearings' : 'could not fix the party’s bearings'}.`;
  const secret = against(roll, dc);
  if (campaign.settings.blindNavigation) tell(campaign, { type: 'bearings.found', secret: `${told} ${secret}` });
  else tell(campaign, { type: 'bearings.found', told, secret, about: traveller.id });
  if (good) correctDrift(campaign, 'Fresh bearings showed');
}

function scoutAhead(campaign: Campaign): void {
  const { party, day } = campaign;
  const [scout] = roleRule(campaign.settings.ruleset, 'scout').goesAhead ? rollsOf(campaign, 'scout') : [];
  if (!scout || party.route.length === 0) return;
  const hex = party.route[0]! + (party.drift?.offset ?? 0);
  learn(campaign, hex, KNOWLEDGE.seen);
  party.scouted = { hex, day: day.number + 1, traveller: scout.traveller.id, total: scout.roll.total };
  tell(campaign, {
    type: 'hex.scouted',
    told: `${scout.traveller.sheet.name} scouted the way ahead.`,
    about: scout.traveller.id,
  });
}

function drawMap(campaign: Campaign, dc: number, terrain: TerrainId): void {
  const { party, day, chunks } = campaign;
  const [cartographer] = rollsOf(campaign, 'cartographer', terrain);
  if (!cartographer) return;
  const { traveller, roll } = cartographer;
  const report = (told: string) =>
    tell(campaign, { type: 'hex.mapped', told, secret: against(roll, dc), about: traveller.id });
  party.stores.parchment = Math.max(0, party.stores.parchment - 1);
  if (roll.total < dc) return report(`${traveller.sheet.name} spoiled a sheet of parchment.`);

  correctDrift(campaign, `${traveller.sheet.name}’s measurements showed`);
  const hexes = new Set(day.camping ? [party.position.hex] : day.crossed);
  for (const hex of hexes) write(chunks, 'mapped', hex, 1);
  if (day.camping) lookAround(campaign, campaign.settings.sight + 1);
  const mapped = hexes.size > 0 ? `mapped ${hexes.size === 1 ? 'a hex' : `${hexes.size} hexes`}` : 'kept the map true';
  report(`${traveller.sheet.name} ${mapped}.`);
}

/** What a Tracker reads at the day's end: in camp, what lives here; on the move, a lair next door. */
function signOfLife(play: Play): string | undefined {
  const { campaign } = play;
  const { hex } = campaign.party.position;
  const lairs = (campaign.day.camping ? [hex] : neighbours(hex)).flatMap(
    (near) => campaign.places[placeKey(near, 'lair')] ?? [],
  );
  if (!campaign.day.camping) {
    const lair = lairs.find(({ hidden }) => hidden);
    return lair && `Something has its lair in a hex next to this one. ${lair.clues[0] ?? ''}`.trim();
  }
  const dweller = lairs[0] ?? (isExplored(campaign, hex) ? null : surveyHere(play).inhabitants);
  return dweller ? `The tracks tell you what is in this hex: ${dweller.name}.` : 'Nothing of note lives in this hex.';
}

function readTracks(play: Play, dc: number, terrain: TerrainId): void {
  const trackers = rollsOf(play.campaign, 'tracker', terrain).filter(({ roll }) => roll.total >= dc);
  const told = trackers.length > 0 && signOfLife(play);
  if (!told) return;
  for (const { traveller, roll } of trackers) {
    tell(play.campaign, {
      type: 'clue.found',
      told,
      secret: against(roll, dc),
      about: traveller.id,
      confided: true,
    });
  }
}

/** The duties that are settled as the day ends, other than those that fill the stores. */
export function endOfDayDuties(play: Play): void {
  const { campaign } = play;
  const ground = campaign.day.camping ? groundHere(campaign) : groundOfTheDay(campaign);
  const dc = dcsOn(campaign, ground).navigationDc;
  if (campaign.day.camping) {
    takeBearings(campaign, dc);
    cutTrail(campaign);
    scoutAhead(campaign);
  }
  drawMap(campaign, dc, ground.terrain);
  readTracks(play, dc, ground.terrain);
}
