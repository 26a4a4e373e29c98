import { KNOWLEDGE } from '@/lib/atlas/chunks';
import { timetableOf } from '@/lib/ruleset/timetable';
import { XP_BUDGETS } from '@/lib/terms/bands';
import { attemptsAt } from '../duties/attempts';
import { isDangerous, keyedEntry, keyedMeeting, rollMeeting } from '../encounters/d100';
import { findByExploring, hiddenAt } from '../key/finding';
import { wholeEntry, type HeldEntry } from '../key/outlines';
import { groundAt, type Ground } from '../movement/ground';
import { isHalted } from '../movement/march';
import { rateOn } from '../movement/rate';
import { whereabouts } from '../navigation/belief';
import { correctDrift } from '../navigation/drift';
import { note, whoIs, type Play } from '../play';
import type { Survey } from '../records/survey';
import { makeMiles } from '../time/clock';
import { present } from '../travellers/travellers';
import { markHex, type Trek } from '../trek';
import { explorersOf } from './explorers';

export const milesToExplore = ({ ruleset, map }: Trek): number => ruleset.exploring.widths * map.hexMiles;

const cluesOf = (entry: HeldEntry | undefined) => entry && wholeEntry(entry).clues;

/** The survey of the party's hex. Its feature and inhabitants are rolled in secret now, so that clues can point at them. */
export function surveyHere(play: Play): Survey {
  const { trek } = play;
  const { hex } = trek.party.position;
  const begun = trek.surveys[hex];
  if (begun) return begun;

  const keyedFeature = keyedEntry(trek, hex, 'feature');
  const keyedLair = keyedEntry(trek, hex, 'lair');
  const hidden = hiddenAt(trek, hex);
  const feature = keyedFeature || hidden.length > 0 ? null : play.deck.feature(play, `feature|${hex}`);
  const key = `inhabitants|${hex}`;
  const inhabitants = !keyedLair && isDangerous(play, key) ? rollMeeting(play, key, 'exploring') : null;

  const [first, ...rest] = [
    ...hidden.flatMap(([, entry]) => wholeEntry(entry).clues),
    ...(cluesOf(keyedFeature) ?? feature?.clues ?? []),
  ];
  const clues = [first, ...(cluesOf(keyedLair) ?? [inhabitants?.clue]), ...rest].filter(
    (clue): clue is string => !!clue,
  );
  trek.surveys[hex] = { miles: 0, hours: 0, feature: feature?.meeting ?? null, inhabitants, clues };
  return trek.surveys[hex];
}

/** Each day, each lookout who succeeds finds one clue. */
function findClues(trek: Trek, survey: Survey, ground: Ground): void {
  for (const { traveller, tried, passed } of [
    ...attemptsAt(trek, 'see-first', ground),
    ...attemptsAt(trek, 'clue', ground),
  ]) {
    if (!passed) continue;
    const words = survey.clues.shift();
    note(trek, {
      type: 'clue.found',
      who: whoIs(traveller),
      tried,
      clue: words ? { kind: 'words', words } : { kind: 'no-sign' },
    });
  }
}

function reward(trek: Trek, days: number): void {
  const { exploring } = trek.ruleset;
  const silver = Math.round(exploring.silver * days);
  trek.party.stores.mapValue += silver;
  const gains = present(trek).map((traveller) => {
    const xp = Math.round((XP_BUDGETS.low[traveller.sheet.level - 1]! * exploring.xpPercent * days) / 100);
    traveller.xp += xp;
    return xp;
  });
  note(trek, { type: 'hex.explored', days, leastXp: Math.min(...gains), mostXp: Math.max(...gains), silver });
}

function finishExploring(trek: Trek, survey: Survey): void {
  const { party, day } = trek;
  const { hex } = party.position;
  party.position.miles = trek.map.hexMiles;
  party.delay = 0;
  party.mode = 'pass';
  day.crossed.push(hex);
  correctDrift(trek, 'survey');
  party.course = { kind: 'sure' };
  markHex(trek, 'known', hex, KNOWLEDGE.explored);
  markHex(trek, 'mapped', hex, 1);
  reward(trek, survey.hours / timetableOf(trek.ruleset).travelHours);
  findByExploring(trek);
  for (const [kind, rolled] of [
    ['feature', survey.feature],
    ['lair', survey.inhabitants],
  ] as const) {
    const meeting = keyedMeeting(trek, hex, kind) ?? rolled;
    if (meeting) day.due.push({ kind: 'meeting', occasion: 'exploring', key: `${kind}|${hex}`, meeting });
  }
  delete trek.surveys[hex];
}

/** One step of exploring the party's hex, in at most `hours`. */
export function explore(play: Play, hours: number): void {
  const { trek } = play;
  const { day, party } = trek;
  const ground = groundAt(trek.chunks, null, party.position.hex);
  const rate = rateOn(trek, ground);
  if (isHalted(trek, rate)) return;

  const survey = surveyHere(play);
  if (day.explorers === null) {
    const explorers = explorersOf(trek);
    note(trek, { type: 'hex.surveyed', explorers: explorers.map(whoIs), where: whereabouts(trek) });
    findClues(trek, survey, ground);
    day.explorers = explorers.map(({ id }) => id);
  }
  const made = makeMiles(trek, Math.max(0, milesToExplore(trek) - survey.miles), rate.milesAnHour, hours);
  survey.miles += made.miles;
  survey.hours += made.hours;
  if (made.done) finishExploring(trek, survey);
}
