import { rollNotation } from '@/lib/dice/notation';
import { passivePerception } from '../checks/bonuses';
import { attemptsAt } from '../duties/attempts';
import { figuresOn, groundAt } from '../movement/ground';
import { groundHere } from '../movement/position';
import { diceFor, roll, type Play } from '../play';
import type { Verdict } from '../records/event';
import type { Bar, Encounter, Meeting, Occasion, Opening } from '../records/meeting';
import type { Traveller } from '../records/traveller';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';
import { keepsWatch, lookoutsOf } from './lookouts';
import { isHazard, isThreat } from './meeting';

/** In tens of feet, where the terrain does not decide it. */
const DISTANCES = { unnoticed: '1d4', night: '2d4' };

/** Who sees whom first, and who is surprised. */
export function openingOf(play: Play, meeting: Meeting, occasion: Occasion, key: string): Opening {
  const { trek } = play;
  const night = occasion === 'night';
  // What lives in a hex is met in its open country, whatever road the party came in by.
  const ground = occasion === 'exploring' ? groundAt(trek.chunks, null, trek.party.position.hex) : groundHere(trek);
  const { stealthy, hazard } = meeting;

  const stealth = stealthy && !hazard ? roll(play, 20, `${key}|stealth`) + (meeting.foes.at(-1)?.stealth ?? 0) : null;
  const cover: Bar[] =
    stealth !== null
      ? [{ kind: 'stealth', value: stealth }]
      : stealthy && hazard
        ? [{ kind: 'hazard', value: hazard.dc }]
        : [];
  const lookouts = meeting.kind === 'feature' ? [] : lookoutsOf(trek, meeting, night, cover, ground);
  const early = lookouts.filter((lookout) => lookout.early && lookout.noticed);
  const first =
    early.length > 0 ? 'party' : cover.length > 0 && !lookouts.some(({ noticed }) => noticed) ? 'foes' : 'both';

  const ahead = isThreat(meeting) && !isHazard(meeting) ? lookouts.find(({ sneaking }) => sneaking) : undefined;
  const blundered = ahead && first !== 'party' && ahead.total <= ahead.against[0]!.value - ahead.sneaking!.aloneAt;
  const alone = blundered ? ahead.traveller : null;
  const isCaught = (traveller: Traveller) =>
    meeting.band === 'brutal-ambush' ||
    (!night && !keepsWatch(trek, traveller)) ||
    passivePerception(trek, traveller, ground.terrain) < stealth!;
  const surprised = first === 'foes' && stealth !== null ? (alone ? [alone] : present(trek)).filter(isCaught) : [];
  const trackers =
    night || meeting.kind === 'feature' ? [] : attemptsAt(trek, 'clue', ground).filter(({ passed }) => passed);

  const range = first === 'foes' ? DISTANCES.unnoticed : night ? DISTANCES.night : figuresOn(trek, ground).distance;
  return {
    distance: 10 * rollNotation(range, diceFor(play, `${key}|distance`)),
    stealth,
    lookouts: lookouts.map(({ traveller, role, total, against, noticed }) => ({
      traveller: traveller.id,
      role,
      total,
      against,
      noticed,
    })),
    first,
    spotters: [...new Set([...early, ...trackers].map(({ traveller }) => traveller.id))],
    surprised: surprised.map(({ id }) => id),
    alone: alone?.id ?? null,
    initiativeBonus: ahead?.noticed && !stealthy ? ahead.sneaking!.initiative : 0,
  };
}

/** The one thing about an opening that is most worth saying. */
export function verdictOf(trek: Trek, encounter: Encounter): Verdict {
  const { first, spotters, alone, lookouts, surprised } = encounter.opening;
  const about = (kind: Verdict['kind'], ...ids: string[]) => ({
    kind,
    names: ids.flatMap((id) => trek.travellers[id]?.sheet.name ?? []),
  });
  const warned = lookouts.find(({ noticed }) => noticed);
  if (first === 'party') return about('seen-first', spotters[0]!);
  if (alone) return about('met-alone', alone);
  if (warned) return about('alarm', warned.traveller);
  if (!isThreat(encounter)) return about('none');
  if (isHazard(encounter)) return about(encounter.stealthy ? 'no-warning' : 'in-plain-sight');
  if (surprised.length === 0) return about(encounter.stealthy ? 'ambush' : 'mutual');
  return surprised.length >= present(trek).length ? about('all-surprised') : about('surprised', ...surprised);
}
