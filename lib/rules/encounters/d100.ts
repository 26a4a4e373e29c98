import type { Campaign, StoredPlace } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import type { Encounter, Meeting } from '@/lib/terms/encounter';
import { placeKey, type PlaceKind } from '@/lib/terms/places';
import { roll, settled, stopDay, tell, type Play } from '../play';
import { BAND_IDS, BANDS, type BandId, type BandRanges } from '../tables/bands';
import { d100Subject, throwOf } from '../throws';
import { writtenMeeting } from './meeting';
import { openingOf } from './opening';

export const bandOf = (ranges: BandRanges, face: number): BandId =>
  BAND_IDS.find((band) => ranges[band].from <= face && face <= ranges[band].to)!;

export const KEYED = 'keyed|';

/** The encounter that the GM keyed to a hex, which is met only once. One rolled in its place leaves it there. */
export const isKeyedToHex = ({ key, rerolls }: Encounter): boolean => key.startsWith(KEYED) && rerolls === 0;

/** The face of the GM's own d100, if they have typed one for this roll. */
export const typedD100 = (campaign: Campaign, key: string): number | undefined =>
  throwOf(campaign, d100Subject(key)).faces[0];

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
  const typed = typedD100(campaign, key);
  const d100 = typed ?? roll(play, 100, d100Subject(key));
  const d100Typed = typed !== undefined;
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
