import { FASTING_DAYS_2014, HUNGER_DC, STARVING_DAY_2024, THIRST_DC } from '@/lib/terms/supplies';
import { isFailed, rollSave } from '../checks/saves';
import { groundOfTheDay, settlementAt } from '../movement/position';
import { believedGround } from '../navigation/belief';
import { HAIR, note, type Play } from '../play';
import type { Stop } from '../records/stop';
import type { Rations } from '../records/stores';
import type { Traveller } from '../records/traveller';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';
import { tire, type Toll } from './exhaustion';
import { foodInStore, needsIn } from './needs';

const HALF = 0.5;
const A_LEVEL: Toll = { levels: 1, save: null };

/** Short stores are shared evenly: the ration, or else half, or else what there is. */
function shareOf(available: number, fullNeed: number, ration: number): number {
  if (available + HAIR >= fullNeed * ration) return ration;
  return available + HAIR >= fullNeed * HALF ? HALF : available / fullNeed;
}

/** What is on the table tonight, against what is wanted. */
export function larder(trek: Trek, ground = groundOfTheDay(trek)) {
  const { day, party } = trek;
  const needs = needsIn(trek, ground);
  if (needs.feed > 0 && settlementAt(trek, party.position.hex)) needs.feed = 0;
  const fresh = day.freshFood + needs.provided;
  const found = day.foundWater + needs.provided * needs.waterEach;
  const thirst = needs.eaters * needs.waterEach;
  const water = day.refilled ? Infinity : found + party.stores.water;
  const overflowing = water - thirst - needs.animalWater >= party.stores.waterCapacity;
  return {
    needs,
    fresh,
    thirst,
    food: fresh + foodInStore(trek),
    water,
    // Food that would spoil and water that would not fit in the skins are used, whatever the rations.
    foodRation: fresh >= needs.eaters ? 1 : party.rations.food,
    waterRation: overflowing || needs.provided === needs.eaters ? 1 : party.rations.water,
  };
}

type Larder = ReturnType<typeof larder>;

export function shortfall(trek: Trek, table = larder(trek)): Extract<Stop, { kind: 'shortfall' }> {
  const { needs, thirst, food, water, foodRation, waterRation } = table;
  const lack = (wanted: number, available: number) => (wanted > available + HAIR ? wanted - available : 0);
  return {
    kind: 'shortfall',
    food: lack(needs.eaters * foodRation, food),
    water: lack(thirst * waterRation + needs.animalWater, water),
    feed: lack(needs.feed, trek.party.stores.feed),
  };
}

/** The rations that, if they were halved, would be enough to go round tonight. */
export function worthHalving(trek: Trek): (keyof Rations)[] {
  const { needs, thirst, food, water } = larder(trek);
  const lacking = shortfall(trek);
  const halfIsEnough = {
    food: food + HAIR >= needs.eaters * HALF,
    water: water + HAIR >= thirst * HALF + needs.animalWater,
  };
  return (['food', 'water'] as const).filter((kind) => lacking[kind] > 0 && halfIsEnough[kind]);
}

/** Rations that were halved to meet a shortfall are full again once there is enough for everyone. */
export function endShortages(trek: Trek): void {
  const { party, day } = trek;
  if (party.shortages.length === 0) return;
  // Before supper, the party can judge only by the land that it believes it is in.
  const { needs, thirst, food, water } = larder(trek, day.phase === 'supper' ? undefined : believedGround(trek));
  const enough = { food: food + HAIR >= needs.eaters, water: water + HAIR >= thirst + needs.animalWater };
  for (const kind of party.shortages) if (enough[kind]) party.rations = { ...party.rations, [kind]: 1 };
  party.shortages = party.shortages.filter((kind) => party.rations[kind] < 1);
}

/** Takes supper from the stores, and gives the share of a day's need that each traveller had. */
function serve(trek: Trek, table: Larder): { food: number; water: number; animalsShort: boolean } {
  const { stores } = trek.party;
  const { needs, fresh, thirst, food, water, foodRation, waterRation } = table;

  const foodShare = shareOf(food, needs.eaters, foodRation);
  const fromStore = Math.max(0, needs.eaters * foodShare - fresh) * trek.ruleset.sustenance.food;
  const improved = Math.min(stores.improvedFood, fromStore / 2);
  stores.improvedFood -= improved;
  stores.food = Math.max(0, stores.food - (fromStore - 2 * improved));

  const waterShare = shareOf(water, thirst, waterRation);
  const left = water - thirst * waterShare - needs.animalWater;
  const animalsShort = needs.feed > stores.feed + HAIR || (needs.animalWater > 0 && left < -HAIR);
  stores.water = Math.max(0, Math.min(stores.waterCapacity, left));
  stores.feed = Math.max(0, stores.feed - needs.feed);
  trek.day.freshFood = trek.day.foundWater = 0;
  return { food: foodShare, water: waterShare, animalsShort };
}

function tollOfHunger(play: Play, traveller: Traveller, share: number): Toll | null {
  if (share === 1) {
    traveller.daysWithoutFood = traveller.hungerLevels = 0;
    return null;
  }
  if (play.trek.settings.edition === '2014') {
    traveller.daysWithoutFood += share === HALF ? HALF : 1;
    const endured = Math.max(1, FASTING_DAYS_2014 + traveller.sheet.abilities.con);
    return traveller.daysWithoutFood > endured ? A_LEVEL : null;
  }
  traveller.daysWithoutFood = share > 0 ? 0 : traveller.daysWithoutFood + 1;
  if (share === 0) return traveller.daysWithoutFood >= STARVING_DAY_2024 ? A_LEVEL : null;
  const save = share < HALF && rollSave(play, traveller, 'Hunger', { ability: 'con', dc: HUNGER_DC });
  return save && isFailed(save) ? { levels: 1, save } : null;
}

function tollOfThirst(play: Play, traveller: Traveller, share: number): Toll | null {
  if (share === 1) {
    traveller.thirstLevels = 0;
    return null;
  }
  if (play.trek.settings.edition === '2024') return share < HALF ? A_LEVEL : null;
  const levels = traveller.exhaustion > 0 ? 2 : 1;
  if (share !== HALF) return { levels, save: null };
  const save = rollSave(play, traveller, 'Thirst', { ability: 'con', dc: THIRST_DC });
  return isFailed(save) ? { levels, save } : null;
}

/** Everyone eats and drinks, and hunger and thirst take their toll. */
export function supper(play: Play, table: Larder): void {
  const { trek } = play;
  const served = serve(trek, table);
  const { food, water, animalsShort } =
    trek.day.supper === 'waive' ? { food: 1, water: 1, animalsShort: false } : served;
  if (food < 1) note(trek, { type: 'food.ran-short', share: food });
  if (water < 1) note(trek, { type: 'water.ran-short', share: water });
  if (animalsShort) note(trek, { type: 'animals.went-short' });

  const eaters = present(trek);
  for (const traveller of eaters) {
    // Both are reckoned before either is applied, so tonight's hunger does not double tonight's thirst.
    const hunger = tollOfHunger(play, traveller, food);
    const thirst = tollOfThirst(play, traveller, water);
    if (hunger) tire(trek, traveller, hunger, 'hunger');
    if (thirst) tire(trek, traveller, thirst, 'thirst');
  }
  if (trek.settings.edition === '2024' || (food > 0 && water > 0)) trek.day.fed = eaters.map(({ id }) => id);
}
