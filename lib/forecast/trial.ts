import { deepEqual } from 'fast-equals';
import { terrainAt } from '@/lib/atlas/chunks';
import { distance, neighbours, type Hex } from '@/lib/hex/hex';
import { refuse } from '@/lib/input/refusals';
import type { TrialFigures, TrialReply } from '@/lib/protocol/forecast';
import { adoptNextRuleset } from '@/lib/travel/changing-rules';
import { groundHere, placeParty } from '@/lib/travel/movement/position';
import { freshDay } from '@/lib/travel/records/day';
import { needsIn } from '@/lib/travel/survival/needs';
import { present } from '@/lib/travel/travellers/travellers';
import { copyOf, type Trek } from '@/lib/travel/trek';
import { guideTo } from './map-trip';
import { AMPLE, playMany } from './odds';
import type { Guide, Playthrough } from './trip';

const DAYS = 7;
const FURTHEST = 15;
const EFFORT = { runs: 150, seed: 1, steps: 40_000 };

export interface AskedTrial {
  about: 'trial';
  /** The trek under the rules as they are saved, and under those being written. Each may have them yet to adopt. */
  before: Trek;
  after: Trek;
}

/** The party where it truly is, at dawn, with new rules in play and no plans. */
function atDawn(outset: Trek): Trek {
  const trek = copyOf({ ...outset, day: freshDay(outset.day.number, outset.day.weather), rolls: {}, throws: {} });
  adoptNextRuleset(trek);
  placeParty(trek, trek.party.position.hex);
  return trek;
}

/** A hex that the party can reach, as far off as the map allows. */
function farHex(trek: Trek): Hex {
  const start = trek.party.position.hex;
  const reached = new Set([start]);
  const afloat = terrainAt(trek.chunks, start) === 'water';
  for (const hex of reached) {
    for (const next of neighbours(hex)) {
      const terrain = terrainAt(trek.chunks, next);
      if (terrain && (afloat || terrain !== 'water') && distance(start, next) <= FURTHEST) reached.add(next);
    }
  }
  return [...reached].reduce((far, hex) => (distance(start, hex) > distance(start, far) ? hex : far));
}

/** To and fro between two hexes, until the days are up. */
function march(outset: Trek, ends: Hex[]): { outcomes: Playthrough[]; miles: number; days: number } {
  let [miles, days] = [0, 0];
  function newGuide(): Guide {
    let today: Trek['day'] | undefined;
    let leg = 0;
    return (play) => {
      const { day } = play.trek;
      if (today && day !== today) [miles, days] = [miles + today.miles, days + 1];
      today = day;
      if (day.number - outset.day.number >= DAYS) return 'stranded';
      const word = guideTo(ends[leg % 2]!)(play);
      return word === 'arrived' && guideTo(ends[++leg % 2]!)(play) === 'onward' ? 'onward' : word;
    };
  }
  const outcomes = playMany({ outset, newGuide }, EFFORT);
  return { outcomes, miles, days: Math.max(1, days) };
}

function trialOf(trek: Trek, far: Hex): TrialFigures {
  const ends = [far, trek.party.position.hex];
  const asItIs = march(trek, ends);
  // Hunger would slow the party, and so hide what the rules themselves do to its speed.
  const provided = copyOf(trek);
  Object.assign(provided.party.stores, { food: AMPLE, water: AMPLE, waterCapacity: AMPLE, feed: AMPLE });
  const { outcomes, miles, days } = march(provided, ends);
  const { eaters, waterEach, animalWater } = needsIn(trek, groundHere(trek));
  return {
    milesADay: miles / days,
    encountersADay: outcomes.flatMap(({ bands }) => bands).filter((band) => band !== 'nothing').length / days,
    daysOfWater: trek.party.stores.water / (eaters * waterEach + animalWater),
    chanceOutOfWater: asItIs.outcomes.filter(({ outOf }) => outOf.water).length / asItIs.outcomes.length,
  };
}

/** A week's march from where the party stands, played many times under each of two rulesets with the same dice. */
export function tryRules({ before, after }: AskedTrial): TrialReply {
  const [old, changed] = [atDawn(before), atDawn(after)];
  if (present(old).length === 0) refuse('not-now', 'Add a character, and a trial will say what a change does.');
  const far = farHex(old);
  if (far === old.party.position.hex) refuse('not-now', 'The party has nowhere to march to, so there is no trial.');
  const figures = trialOf(old, far);
  return { before: figures, after: deepEqual(old.ruleset, changed.ruleset) ? figures : trialOf(changed, far) };
}
