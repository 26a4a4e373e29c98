import type { Due } from '@/lib/campaign/day';
import type { Campaign, StoredPlace } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import type { Encounter, Meeting } from '@/lib/terms/encounter';
import { placeKey, type PlaceKind } from '@/lib/terms/places';
import { roll, settled, stopDay, tell, typedFace, type Play } from '../play';
import { groundHere, isExplored } from '../position';
import { dcsOn } from '../rate';
import { against, rollsOf } from '../rolls';
import { BAND_IDS, BANDS, type BandId, type BandRanges } from '../tables/bands';
import { writtenMeeting } from './meeting';
import { openingOf } from './opening';

export const bandOf = (ranges: BandRanges, face: number): BandId =>
  BAND_IDS.find((band) => ranges[band].from <= face && face <= ranges[band].to)!;

const KEYED = 'keyed|';

/** The encounter that the GM keyed to a hex, which is met only once. One rolled in its place leaves it there. */
export const isKeyedToHex = ({ key, rerolls }: Encounter): boolean => key.startsWith(KEYED) && rerolls === 0;

export const d100Key = (key: string): string => `${key}|d100`;

/** Whether the danger setting lets the d100 be rolled at all. */
export function isDangerous(play: Play, key: string): boolean {
  const { danger } = play.campaign.settings;
  return danger === 100 || roll(play, 100, `${key}|danger`) <= danger;
}

/** A Brutal Ambush always lies in wait. */
export const rolledAs = (
  meeting: Meeting,
  { d100, d100Typed, band }: Pick<Meeting, 'd100' | 'd100Typed' | 'band'>,
): Meeting => ({
  ...meeting,
  d100,
  d100Typed,
  band,
  stealthy: meeting.stealthy || band === 'brutal-ambush',
});

/** The d100 gives the band, and the deck its content. */
export function rollMeeting(play: Play, key: string, occasion: Encounter['occasion']): Meeting | null {
  const { campaign } = play;
  const d100 = roll(play, 100, d100Key(key));
  const d100Typed = typedFace(campaign, d100Key(key)) !== undefined;
  const band = bandOf(campaign.settings.bands, d100);
  const purpose = occasion === 'exploring' ? 'Inhabitants: ' : occasion === 'night' ? 'In the night: ' : '';
  tell(campaign, {
    type: 'd100.rolled',
    band,
    secret: `${purpose}d100 ${d100}${d100Typed ? ' (typed)' : ''}, ${BANDS[band].name}`,
  });
  const meeting = band === 'nothing' ? null : play.deck.meeting(play, band, key, occasion === 'entering');
  return meeting && rolledAs(meeting, { d100, d100Typed, band });
}

/** A landmark that is only a name on the map keys nothing, so exploring there still rolls for a feature. */
export function keyedPlace(campaign: Campaign, hex: Hex, kind: PlaceKind): StoredPlace | undefined {
  const place = campaign.places[placeKey(hex, kind)];
  return kind === 'feature' && place && !place.hidden && !place.text && !place.secret ? undefined : place;
}

/** What the GM has keyed to a hex, ready for the card. */
export function keyedMeeting(campaign: Campaign, hex: Hex, kind: PlaceKind): Meeting | null {
  const place = keyedPlace(campaign, hex, kind);
  if (!place) return null;
  const { name, glyph, text, secret, clues, meeting } = settled(place);
  return {
    ...(meeting ?? writtenMeeting({ clue: kind === 'feature' ? '' : clues.join('\n') })),
    ...(kind === 'feature' && { kind }),
    name,
    glyph,
    readAloud: text,
    doing: secret,
  };
}

/** Each passage through an unexplored hex rolls once, on entering. */
export function meetOnEntering(play: Play): void {
  const { campaign } = play;
  const { day } = campaign;
  const { hex } = campaign.party.position;
  const key = `entering|${hex}|${day.entered.filter((entered) => entered === hex).length}`;
  day.entered.push(hex);
  const lair = play.unread ? undefined : campaign.places[placeKey(hex, 'lair')];
  if (lair) tell(campaign, { type: 'hex.entered', secret: `A lair is in this hex: ${lair.name}` });
  const keyed = keyedMeeting(campaign, hex, 'encounter');
  if (keyed) day.due.push({ kind: 'meeting', occasion: 'entering', key: `${KEYED}${key}`, meeting: keyed });
  else if (!isExplored(campaign, hex) && isDangerous(play, key))
    day.due.push({ kind: 'd100', occasion: 'entering', key });
}

/** Puts a meeting on the GM's card, with nothing shown to the table yet. */
export function beginEncounter(
  play: Play,
  meeting: Meeting,
  occasion: Encounter['occasion'],
  key: string,
  rerolls = 0,
): void {
  const { campaign } = play;
  const { hex } = campaign.party.position;
  const opening = openingOf(play, meeting, occasion, `${key}|${rerolls}`);
  const fresh = { stage: null, shown: [], votes: {}, choice: null, boonsGiven: false, picture: null };
  campaign.day.encounter = { ...meeting, hex, occasion, opening, ...fresh, key, rerolls };
  stopDay(campaign, { kind: 'encounter' });
}

/** Works out again who sees whom first. Its own dice fall as before. */
export function reckonOpening(play: Play, encounter: Encounter): void {
  encounter.opening = openingOf(play, encounter, encounter.occasion, `${encounter.key}|${encounter.rerolls}`);
}

/** A Trailblazer who meets the navigation DC gets the party past a hazard before it can do harm. */
function clearsHazard(campaign: Campaign, meeting: Meeting): boolean {
  const [best] = meeting.kind === 'hazard' ? rollsOf(campaign, 'trailblazer') : [];
  const dc = dcsOn(campaign, groundHere(campaign)).navigationDc;
  if (!best || best.roll.total < dc) return false;
  tell(campaign, {
    type: 'trail.cut',
    told: `${best.traveller.sheet.name} cleared a safe way past a hazard: ${meeting.name}.`,
    secret: against(best.roll.total, dc),
    about: best.traveller.id,
  });
  return true;
}

/** Rolls a d100 that is due. */
export function rollD100(play: Play, { occasion, key }: Extract<Due, { kind: 'd100' }>): void {
  const meeting = rollMeeting(play, key, occasion);
  if (meeting && !clearsHazard(play.campaign, meeting)) beginEncounter(play, meeting, occasion, key);
}
