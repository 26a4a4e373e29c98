import { KNOWLEDGE, write } from '@/lib/atlas/chunks';
import type { Campaign, Survey } from '@/lib/campaign/records';
import { fraction } from '@/lib/terms/figures';
import { makeMiles } from './clock';
import { correctDrift } from './drift';
import { isDangerous, keyedMeeting, keyedPlace, rollMeeting } from './encounters/d100';
import { groundAt } from './ground';
import { isHalted } from './march';
import { tell, type Play } from './play';
import { whereabouts } from './position';
import { dcsOn, rateOn } from './rate';
import { explorersOf } from './roles';
import { against, rollsOf } from './rolls';
import { XP_BUDGETS } from './tables/bands';
import { HOURS_A_DAY, roleRule, RULESETS } from './tables/rulesets';
import { namesOf, present } from './travellers';

export const milesToExplore = ({ settings }: Campaign): number =>
  RULESETS[settings.ruleset].exploringWidths * settings.hexMiles;

/** The survey of the party's hex. Its feature and inhabitants are rolled in secret now, so that clues can point at them. */
export function surveyHere(play: Play): Survey {
  const { campaign } = play;
  const { hex } = campaign.party.position;
  const begun = campaign.surveys[hex];
  if (begun) return begun;

  const keyedFeature = keyedPlace(campaign, hex, 'feature');
  const keyedLair = keyedPlace(campaign, hex, 'lair');
  const feature = keyedFeature ? null : play.deck.feature(play, `feature|${hex}`);
  const key = `inhabitants|${hex}`;
  const inhabitants = !keyedLair && isDangerous(play, key) ? rollMeeting(play, key, 'exploring') : null;

  const [first, ...rest] = keyedFeature?.clues ?? feature?.clues ?? [];
  const clues = [first, ...(keyedLair?.clues ?? [inhabitants?.clue]), ...rest].filter((clue): clue is string => !!clue);
  campaign.surveys[hex] = { miles: 0, hours: 0, feature: feature?.meeting ?? null, inhabitants, clues };
  return campaign.surveys[hex];
}

/** Each day, each lookout who meets the navigation DC finds one clue. */
function findClues(campaign: Campaign, survey: Survey, dc: number): void {
  const scouts = roleRule(campaign.settings.ruleset, 'scout').goesAhead ? [] : rollsOf(campaign, 'scout');
  for (const { traveller, roll } of [...scouts, ...rollsOf(campaign, 'tracker')]) {
    if (roll.total < dc) continue;
    const told = survey.clues.shift() ?? 'You comb the ground with care, and find no fresh sign.';
    tell(campaign, {
      type: 'clue.found',
      told,
      about: traveller.id,
      confided: true,
      secret: against(roll, dc),
    });
  }
}

function reward(campaign: Campaign, days: number): string {
  const { exploringXpPercent, exploringSilver } = campaign.settings;
  const silver = Math.round(exploringSilver * days);
  campaign.party.stores.mapValue += silver;
  const gains = present(campaign).map((traveller) => {
    const xp = Math.round((XP_BUDGETS.low[traveller.sheet.level - 1]! * exploringXpPercent * days) / 100);
    traveller.xp += xp;
    return xp;
  });
  const [least, most] = [Math.min(...gains), Math.max(...gains)];
  return `Each traveller earned ${least === most ? least : `${least} to ${most}`} XP, and the map gained ${silver} sp in value.`;
}

function finishExploring(play: Play, survey: Survey): void {
  const { campaign } = play;
  const { party, day, chunks } = campaign;
  const { hex } = party.position;
  party.position.miles = campaign.settings.hexMiles;
  party.daysLost = null;
  party.delay = 0;
  party.mode = 'pass';
  day.crossed.push(hex);
  correctDrift(campaign, 'The survey showed');
  write(chunks, 'known', hex, KNOWLEDGE.explored);
  write(chunks, 'mapped', hex, 1);

  const days = survey.hours / HOURS_A_DAY;
  const figure = fraction(days);
  const took = figure === '1' ? 'a day' : `${figure} ${days < 1 ? 'of a day' : 'days'}`;
  tell(campaign, { type: 'hex.explored', told: `The hex was explored, after ${took}. ${reward(campaign, days)}` });
  for (const [kind, rolled] of [
    ['feature', survey.feature],
    ['lair', survey.inhabitants],
  ] as const) {
    const meeting = keyedMeeting(campaign, hex, kind) ?? rolled;
    if (meeting) day.due.push({ kind: 'meeting', occasion: 'exploring', key: `${kind}|${hex}`, meeting });
  }
  delete campaign.surveys[hex];
}

/** One step of exploring the party's hex, in at most `hours`. */
export function explore(play: Play, hours: number): void {
  const { campaign } = play;
  const { day, party } = campaign;
  const ground = groundAt(campaign.chunks, null, party.position.hex);
  const { milesAnHour, slowest } = rateOn(campaign, ground);
  if (isHalted(campaign, milesAnHour, slowest)) return;

  const survey = surveyHere(play);
  if (day.explorers === null) {
    const explorers = explorersOf(campaign);
    const who = explorers.length > 0 ? namesOf(explorers) : 'The party';
    tell(campaign, {
      type: 'hex.surveyed',
      told: `${who} surveyed the country ${whereabouts(campaign).replace(/^at/, 'round')}.`,
    });
    findClues(campaign, survey, dcsOn(campaign, ground).navigationDc);
    day.explorers = explorers.map(({ id }) => id);
  }
  const made = makeMiles(campaign, Math.max(0, milesToExplore(campaign) - survey.miles), milesAnHour, hours);
  survey.miles += made.miles;
  survey.hours += made.hours;
  if (made.done) finishExploring(play, survey);
}
