import type { Script } from '@/lib/content/parts';
import { STAGES, UNNAMED, type Stage } from '@/lib/terms/encounter';
import type { Encounter, Meeting } from '../records/meeting';

/** The GM's own, with nothing in it but what is given. */
export const writtenMeeting = (given: { [Field in keyof Script]?: Script[Field] | undefined } = {}): Meeting => ({
  kind: 'written',
  name: given.name ?? UNNAMED.meeting,
  glyph: given.glyph ?? 'semi-closed-eye',
  clue: given.clue ?? '',
  sign: given.sign ?? '',
  sighting: given.sighting ?? '',
  readAloud: given.readAloud ?? '',
  doing: given.doing ?? '',
  wants: given.wants ?? '',
  wayThrough: given.wayThrough ?? '',
  entryId: null,
  d100: null,
  d100Typed: false,
  band: null,
  foes: [],
  budget: null,
  hazard: null,
  boons: [],
  stealthy: false,
});

/** An encounter without its circumstances, to be met again somewhere else. */
export function meetingOf(encounter: Encounter): Meeting {
  const { kind, entryId, d100, d100Typed, band, foes, budget, hazard, boons, stealthy, mood, picture } = encounter;
  const own = { kind, entryId, d100, d100Typed, band, foes, budget, hazard, boons, stealthy };
  return { ...writtenMeeting(encounter), ...own, ...(mood && { mood }), ...(picture && { picture }) };
}

export const xpOf = ({ foes }: Pick<Meeting, 'foes'>): number => foes.reduce((xp, foe) => xp + foe.xp * foe.count, 0);

/** Something that the party might want to avoid. */
export const isThreat = ({ kind, band, mood }: Meeting): boolean =>
  mood ? mood === 'threat' || mood === 'hazard' : kind !== 'feature' && !band?.endsWith('positive');

export const isHazard = ({ kind, mood }: Meeting): boolean => kind === 'hazard' || mood === 'hazard';

/** The stages that have something to show. */
export function stagesOf(encounter: Encounter): Stage[] {
  const stages: Stage[] = encounter.clue && encounter.opening.spotters.length > 0 ? ['clue'] : [];
  if (encounter.sign) stages.push('sign');
  if (encounter.sighting) stages.push('sighting');
  return [...stages, 'name'];
}

/** The furthest that the reveal has gone, whichever stage is showing now. */
export const furthestShown = ({ shown }: Encounter): Stage | undefined =>
  STAGES.findLast((stage) => shown.includes(stage));

/** Having seen it first, and been shown it, the party chooses what to do. */
export const isUpForVote = (encounter: Encounter): boolean =>
  encounter.opening.first === 'party' &&
  isThreat(encounter) &&
  (encounter.stage === 'sighting' || encounter.stage === 'name');
