import { KNOWLEDGE, terrainAt } from '@/lib/atlas/chunks';
import { neighbours, type Hex } from '@/lib/hex/hex';
import { isBlind } from '../checks/rolls';
import { surveyHere } from '../exploring/explore';
import { isKnown, keyedAt } from '../key/entries';
import { wholeEntry } from '../key/outlines';
import { isCampDay } from '../movement/pace';
import { isExplored } from '../movement/position';
import { toTrue } from '../navigation/belief';
import { learn, lookAround } from '../navigation/chart';
import { correctDrift } from '../navigation/drift';
import { note, whoIs, type Play } from '../play';
import type { Clue } from '../records/event';
import { markHex, type Trek } from '../trek';
import { attemptsAt, type Attempt } from './attempts';

export function takeBearings({ trek }: Play, { traveller, tried, passed }: Attempt): void {
  note(trek, { type: 'bearings.taken', who: whoIs(traveller), tried, passed, blind: isBlind(trek, traveller.role) });
  if (passed) correctDrift(trek, 'bearings');
}

/** However many cut a trail, the party's hex gains one level. */
export function cutTrail(trek: Trek): void {
  const { chunks, party, day } = trek;
  const cutters = attemptsAt(trek, 'mark-trail').filter(({ passed }) => passed);
  if (cutters.length === 0 || terrainAt(chunks, party.position.hex) === 'water') return;
  learn(trek, party.position.hex, KNOWLEDGE.travelled, 1);
  if (day.events.some(({ type }) => type === 'trail.cut')) return;
  cutters.sort((a, b) => a.traveller.order - b.traveller.order);
  note(trek, { type: 'trail.cut', cutters: cutters.map(({ traveller }) => whoIs(traveller)) });
}

/** The best Scout's look is the one that counts, and it comes first. */
export function scoutNextHex({ trek }: Play, { traveller, total, passed }: Attempt): void {
  const { party, day } = trek;
  if (!passed || party.route.length === 0 || party.scouted?.day === day.number + 1) return;
  const hex = toTrue(party, party.route[0]!);
  learn(trek, hex, KNOWLEDGE.seen);
  party.scouted = { hex, day: day.number + 1, traveller: traveller.id, total };
  note(trek, { type: 'hex.scouted', who: whoIs(traveller) });
}

export function drawMap({ trek, unread }: Play, { traveller, tried, passed }: Attempt): void {
  const { party, day } = trek;
  const who = whoIs(traveller);
  if (!passed) return note(trek, { type: 'hex.mapped', who, tried, hexes: null });
  correctDrift(trek, 'mapper', traveller);
  const hexes = isCampDay(trek) ? [party.position.hex] : day.crossed;
  for (const hex of hexes) markHex(trek, 'mapped', hex, 1);
  if (isCampDay(trek)) lookAround(trek, trek.settings.sight + 1);
  if (!unread) note(trek, { type: 'hex.mapped', who, tried, hexes: new Set(hexes).size });
}

/** What the tracks say at the day's end: in camp, what lives here; on the move, of a lair next door. */
function signOfLife(play: Play): Clue | null {
  const { trek } = play;
  const { hex } = trek.party.position;
  const lairAt = (near: Hex) => keyedAt(trek, near, 'lair');
  if (!isCampDay(trek)) {
    const lair = neighbours(hex)
      .map(lairAt)
      .find((near) => near && !isKnown(trek, near));
    return lair ? { kind: 'lair-near', words: wholeEntry(lair[1]).clues[0] ?? '' } : null;
  }
  const dweller = lairAt(hex)?.[1] ?? (isExplored(trek, hex) ? null : surveyHere(play).inhabitants);
  return { kind: 'dweller', name: dweller?.name ?? null };
}

export function readTracks(play: Play, { traveller, tried, passed }: Attempt): void {
  const clue = passed && signOfLife(play);
  if (clue) note(play.trek, { type: 'clue.found', who: whoIs(traveller), tried, clue });
}
