import { LIMITS } from '@/lib/input/limits';
import { onceForEach } from '@/lib/ruleset/once-for-each';
import { BAND_IDS, BANDS, type BandId, type BandRanges } from '@/lib/terms/bands';
import { REACTION_DICE } from '@/lib/terms/encounter';
import { glyphOf, type EntryKind } from '@/lib/terms/key';
import { clipped } from '@/lib/text/clipped';
import { d100Subject, throwOf } from '../checks/throws';
import { isKnown, keyedAt } from '../key/entries';
import { hasWords, wholeEntry, type HeldEntry } from '../key/outlines';
import { note, roll, rollDice, stopDay, type Play } from '../play';
import type { TrueHex } from '../records/hexes';
import type { KeyEntry } from '../records/key-entry';
import type { Encounter, Meeting, Occasion } from '../records/meeting';
import { isDaylight } from '../time/clock';
import type { Trek } from '../trek';
import { isThreat, writtenMeeting } from './meeting';
import { openingOf } from './opening';

const bandsByFace = onceForEach((ranges: BandRanges) => {
  const bands: BandId[] = [];
  for (const band of BAND_IDS) for (let face = ranges[band].from; face <= ranges[band].to; face++) bands[face] ??= band;
  return bands;
});

export const bandOf = (ranges: BandRanges, face: number): BandId => bandsByFace(ranges)[face]!;

export const KEYED = 'keyed|';

/** The encounter that the GM keyed to a hex, which is met only once. One rolled in its place leaves it there. */
export const isKeyedToHex = ({ key, rerolls }: Encounter): boolean => key.startsWith(KEYED) && rerolls === 0;

/** The face of the GM's own d100, if they have typed one for this roll. */
export const typedD100 = (trek: Trek, key: string): number | undefined => throwOf(trek, d100Subject(key)).faces[0];

/** Whether the danger setting lets the d100 be rolled at all. */
export function isDangerous(play: Play, key: string): boolean {
  const { danger } = play.trek.settings;
  return danger === 100 || roll(play, 100, `${key}|danger`) <= danger;
}

/** A Brutal Ambush always lies in wait. A row of the GM's table keeps its band only if it is of that sort. */
export function rolledAs(meeting: Meeting, rolled: Pick<Meeting, 'd100' | 'd100Typed' | 'band'>): Meeting {
  const { d100, d100Typed } = rolled;
  const hostile = !!rolled.band && !!BANDS[rolled.band].budget;
  const suits = !meeting.mood || (hostile ? meeting.mood === 'threat' : !isThreat(meeting));
  const band = suits ? rolled.band : null;
  return { ...meeting, d100, d100Typed, band, stealthy: meeting.stealthy || band === 'brutal-ambush' };
}

/** A GM's table may have rows on which nothing is met. */
export const unlessNothing = (meeting: Meeting | null): Meeting | null =>
  meeting?.mood === 'nothing' ? null : meeting;

function drawAt(play: Play, d100: number, d100Typed: boolean, key: string, occasion: Occasion): Meeting | null {
  const { trek } = play;
  const band = bandOf(trek.ruleset.encounters.bands, d100);
  note(trek, { type: 'd100.rolled', face: d100, typed: d100Typed, band, occasion });
  const onTheMove = occasion === 'entering' || (occasion === 'passing' && isDaylight(trek));
  const meeting = band === 'nothing' ? null : unlessNothing(play.deck.meeting(play, band, key, onTheMove));
  return meeting && rolledAs(meeting, { d100, d100Typed, band });
}

/** The d100 gives the band, and the deck its content. A table that is rolled directly needs no d100. */
export function rollMeeting(play: Play, key: string, occasion: Occasion): Meeting | null {
  const typed = typedD100(play.trek, key);
  const direct = typed === undefined && play.deck.direct?.(play, key);
  if (direct) return unlessNothing(direct);
  return drawAt(play, typed ?? roll(play, 100, d100Subject(key)), typed !== undefined, key, occasion);
}

/** Any face of the d100 outside the Nothing band, each as likely as another. */
export function faceOfSomething(play: Play, key: string): number {
  const { from, to } = play.trek.ruleset.encounters.bands.nothing;
  const face = roll(play, 100 - (to - from + 1), `${key}|something`);
  return face < from ? face : face + to - from + 1;
}

/** As `rollMeeting`, but never from the Nothing band. If the GM's own die fell there, the campaign's is used in its place. */
export function rollSomething(play: Play, key: string, occasion: Occasion): Meeting | null {
  const { trek } = play;
  const direct = play.deck.direct?.(play, key);
  if (direct) return unlessNothing(direct);
  const typed = typedD100(trek, key);
  const d100Typed = typed !== undefined && bandOf(trek.ruleset.encounters.bands, typed) !== 'nothing';
  return drawAt(play, d100Typed ? typed : faceOfSomething(play, key), d100Typed, key, occasion);
}

/** A feature that is only a name on the party's map keys nothing, so exploring there still rolls for one. */
export function keyedEntry(trek: Trek, hex: TrueHex, kind: EntryKind): HeldEntry | undefined {
  const listed = keyedAt(trek, hex, kind);
  if (!listed) return undefined;
  const [, entry] = listed;
  return kind === 'feature' && isKnown(trek, listed) && !hasWords(entry) ? undefined : entry;
}

/** An entry's words as the card has them. The card holds less text than an entry can. */
const scriptOf = (entry: KeyEntry) => ({
  name: entry.name,
  glyph: glyphOf(entry),
  picture: entry.picture ?? null,
  readAloud: clipped(entry.players, LIMITS.textLength),
  doing: clipped(entry.text, LIMITS.textLength),
});

/** What the GM has keyed to a hex, ready for the card. */
export function keyedMeeting(trek: Trek, hex: TrueHex, kind: EntryKind): Meeting | null {
  if (!keyedEntry(trek, hex, kind)) return null;
  const [id, held] = keyedAt(trek, hex, kind)!;
  const entry = wholeEntry(held);
  return {
    ...(entry.meeting ?? writtenMeeting({ clue: kind === 'feature' ? '' : entry.clues.join('\n') })),
    ...(kind === 'feature' && { kind }),
    ...scriptOf(entry),
    dealt: { id, ...scriptOf(entry) },
  };
}

/** Whatever lies in wait has made up its mind already. */
const canReact = ({ kind, mood = 'threat', stealthy }: Meeting): boolean =>
  !stealthy && (kind === 'creatures' || (kind === 'written' && (mood === 'threat' || mood === 'peaceful')));

/** Puts a meeting on the GM's card, with nothing shown to the table yet. */
export function beginEncounter(play: Play, meeting: Meeting, occasion: Occasion, key: string, rerolls = 0): void {
  const { trek } = play;
  const { hex } = trek.party.position;
  const opening = openingOf(play, meeting, occasion, `${key}|${rerolls}`);
  const { picture = null } = meeting;
  const fresh = { stage: null, shown: [], votes: {}, choice: null, boonsGiven: false, picture };
  const encounter: Encounter = { ...meeting, hex, occasion, opening, ...fresh, key, rerolls };
  if (trek.settings.reactions && canReact(meeting))
    encounter.reaction = rollDice(play, REACTION_DICE, `${key}|${rerolls}|reaction`);
  stopDay(trek, { kind: 'encounter', encounter });
}

/** Works out again who sees whom first. Its own dice fall as before. */
export function reckonOpening(play: Play, encounter: Encounter): void {
  encounter.opening = openingOf(play, encounter, encounter.occasion, `${encounter.key}|${encounter.rerolls}`);
}
