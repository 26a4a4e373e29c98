import { KNOWLEDGE } from '@/lib/atlas/chunks';
import type { Boon } from '@/lib/content/parts';
import { within } from '@/lib/hex/hex';
import { LIMITS } from '@/lib/input/limits';
import type { Ending } from '@/lib/terms/encounter';
import type { EntryKind } from '@/lib/terms/key';
import { SILVER_A_GOLD } from '@/lib/terms/supplies';
import { clipped } from '@/lib/text/clipped';
import { putCallAway } from '../calls/calls';
import { idFor, isFull, keyedAt, putEntry, putFind, putOver } from '../key/entries';
import { wholeEntry, wholeKey } from '../key/outlines';
import { learn } from '../navigation/chart';
import { note, whoIs } from '../play';
import type { EventOf } from '../records/event';
import type { KeyEntry } from '../records/key-entry';
import type { Encounter } from '../records/meeting';
import { changeStock } from '../survival/stock';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';
import { entryOf } from './consequences';
import { isKeyedToHex, keyedEntry } from './d100';
import { furthestShown, isHazard, isThreat, meetingOf, xpOf } from './meeting';
import { verdictOf } from './opening';

function giveBoon(trek: Trek, { kind, amount }: Boon): void {
  const { party } = trek;
  const { stores } = party;
  switch (kind) {
    case 'food':
    case 'water':
      changeStock(trek, kind, amount);
      return;
    case 'money':
      stores.purse += amount * SILVER_A_GOLD;
      return;
    case 'shortcut':
      party.shortcut += amount;
      return;
    case 'reveal':
      for (const hex of within(party.position.hex, amount)) learn(trek, hex, KNOWLEDGE.seen);
      return;
    case 'rest':
      for (const traveller of present(trek)) traveller.exhaustion = Math.max(0, traveller.exhaustion - amount);
  }
}

export function bestow(trek: Trek, encounter: Encounter): void {
  encounter.boonsGiven = true;
  for (const boon of encounter.boons) giveBoon(trek, boon);
}

/** Gifts are told only when their encounter leaves the card, so that the journal has the meeting first. */
export function tellOfGifts(trek: Trek, { boons, boonsGiven }: Encounter): void {
  if (boonsGiven) note(trek, { type: 'gifts.gained', boons });
}

/** One of an entry's texts, after the card has had its own turn at the words that were `dealt` to it. */
function reworded(kept: string, dealt: string, played: string): string {
  if (played === dealt || played === kept) return kept;
  // The card held only the start of a long text. A text that has been edited in the key meanwhile keeps both versions.
  if (clipped(kept, LIMITS.textLength) === dealt) return played + kept.slice(dealt.length);
  return `${kept}\n\n${played}`.trim();
}

/** An entry with whatever the GM changed on its card. A lair keeps the creatures that it was met with. */
function asPlayed({ picture: kept, ...entry }: KeyEntry, encounter: Encounter): KeyEntry {
  const { name, glyph, readAloud, doing } = encounter;
  const dealt = encounter.dealt!;
  const picture = encounter.picture === dealt.picture ? kept : encounter.picture;
  return {
    ...entry,
    ...(name !== dealt.name && { name }),
    ...(glyph !== dealt.glyph && { glyph }),
    ...(picture && { picture }),
    players: reworded(entry.players, dealt.readAloud, readAloud),
    text: reworded(entry.text, dealt.doing, doing),
    ...(entry.kind === 'lair' && { meeting: meetingOf(encounter) }),
  };
}

/** The id of the entry that is on the card, unless the GM has since removed it or changed its kind. */
const idOnCard = ({ key }: Trek, { dealt }: Encounter, kind: EntryKind): string | undefined =>
  dealt && key[dealt.id]?.kind === kind ? dealt.id : undefined;

/** Takes the entry that is on the card out of play. The GM can still read it. */
export function putCardOver(trek: Trek, encounter: Encounter, kind: EntryKind): void {
  const id = idOnCard(trek, encounter, kind);
  if (id) putFind(trek, id, { over: trek.day.number });
}

/** What exploring finds stays in the key. A lair that was never named to the table stays there unseen. */
function leaveOnMap(trek: Trek, encounter: Encounter, cleared: boolean): void {
  const { hex, occasion, name, readAloud, doing } = encounter;
  if (isKeyedToHex(encounter)) putCardOver(trek, encounter, 'encounter');
  const kind = encounter.kind === 'feature' ? 'feature' : 'lair';
  if (occasion !== 'exploring' || (kind === 'lair' && (!isThreat(encounter) || isHazard(encounter)))) return;

  const named = keyedAt(trek, hex, kind);
  if (named && !keyedEntry(trek, hex, kind))
    return putEntry(trek, named[0], { ...wholeEntry(named[1]), players: `${name}. ${readAloud}`, text: doing });
  // What was rolled in an entry's stead takes over neither its clues nor the party's knowledge of it.
  if (encounter.rerolls > 0) putOver(trek, hex, kind);
  if (cleared && kind === 'lair') return putCardOver(trek, encounter, kind);

  const keyed = idOnCard(trek, encounter, kind);
  if (!keyed && isFull(trek)) return;
  const entry = keyed ? asPlayed(wholeKey(trek)[keyed]!, encounter) : entryOf(hex, kind, meetingOf(encounter));
  const id = keyed ?? idFor(wholeKey(trek), entry);
  putEntry(trek, id, entry);
  if (!trek.finds[id] && (kind === 'feature' || encounter.shown.includes('name')))
    putFind(trek, id, { visits: [trek.day.number] });
}

/** The journal is to tell no more than the table was shown. A feature that was found is always told. */
function shownOf(encounter: Encounter): EventOf<'encounter.met'>['shown'] {
  const stage = encounter.kind === 'feature' ? 'name' : furthestShown(encounter);
  return stage === undefined || stage === 'clue'
    ? null
    : { stage, words: encounter[stage === 'name' ? 'readAloud' : stage] };
}

/** Takes the encounter off the card. It is for the caller to say how the day goes on. */
export function endEncounter(
  trek: Trek,
  encounter: Encounter,
  ending: Ending,
  awardXp: boolean,
  cleared: boolean,
): void {
  const { day, party } = trek;
  const { kind, name, glyph, band, doing, opening } = encounter;
  const travellers = present(trek);
  const xp = awardXp && travellers.length > 0 ? Math.floor(xpOf(encounter) / travellers.length) : 0;
  for (const traveller of travellers) traveller.xp += xp;

  for (const spotter of encounter.shown.includes('clue') ? opening.spotters : []) {
    const traveller = trek.travellers[spotter];
    if (traveller)
      note(trek, {
        type: 'clue.found',
        who: whoIs(traveller),
        tried: null,
        clue: { kind: 'words', words: encounter.clue },
      });
  }
  const shown = shownOf(encounter);
  note(trek, {
    type: 'encounter.met',
    ...{ kind, name, band, doing, shown, ending, xp },
    foes: encounter.foes.map(({ name, count }) => ({ name, count })),
    atNight: encounter.occasion === 'night',
    verdict: verdictOf(trek, encounter),
    unnoticed: shown === null && ending === 'passed' && xp === 0 && !encounter.boonsGiven,
  });
  tellOfGifts(trek, encounter);
  putCallAway(trek);

  leaveOnMap(trek, encounter, cleared);
  if (encounter.shown.includes('name')) party.lastReveal = { day: day.number, name, glyph };
  day.stop = null;
}
