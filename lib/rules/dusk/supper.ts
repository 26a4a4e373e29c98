import type { Campaign, Traveller } from '@/lib/campaign/records';
import type { Stop } from '@/lib/terms/stop';
import type { Rations } from '@/lib/terms/stores';
import { HAIR, tell, type Play } from '../play';
import { believedTerrain, settlementAt } from '../position';
import { failedSave } from '../rolls';
import { FASTING_DAYS_2014, HUNGER_DC, STARVING_DAY_2024, THIRST_DC } from '../tables/supplies';
import { present } from '../travellers';
import { tire, type Toll } from './exhaustion';
import { groundOfTheDay } from './harvest';
import { foodInStore, needsIn } from './needs';

const HALF = 0.5;

/** Short stores are shared evenly: the ration, or else half, or else what there is. */
function shareOf(available: number, fullNeed: number, ration: number): number {
  if (available + HAIR >= fullNeed * ration) return ration;
  return available + HAIR >= fullNeed * HALF ? HALF : available / fullNeed;
}

/** What is on the table tonight, against what is wanted. */
function larder(campaign: Campaign, terrain = groundOfTheDay(campaign).terrain) {
  const { day, party } = campaign;
  const needs = needsIn(campaign, terrain);
  if (needs.feed > 0 && settlementAt(campaign, party.position.hex)) needs.feed = 0;
  const fresh = day.freshFood + needs.provided;
  const found = day.foundWater + needs.provided * needs.waterEach;
  const thirst = needs.eaters * needs.waterEach;
  const water = day.refilled ? Infinity : found + party.stores.water;
  const overflowing = water - thirst - needs.animalWater >= party.stores.waterCapacity;
  return {
    needs,
    fresh,
    thirst,
    food: fresh + foodInStore(campaign),
    water,
    // Food that would spoil and water that would not fit in the skins are used, whatever the rations.
    foodRation: fresh >= needs.eaters ? 1 : party.rations.food,
    waterRation: overflowing || needs.provided === needs.eaters ? 1 : party.rations.water,
  };
}

export function shortfall(campaign: Campaign): Extract<Stop, { kind: 'shortfall' }> {
  const { needs, thirst, food, water, foodRation, waterRation } = larder(campaign);
  const lack = (wanted: number, available: number) => (wanted > available + HAIR ? wanted - available : 0);
  return {
    kind: 'shortfall',
    food: lack(needs.eaters * foodRation, food),
    water: lack(thirst * waterRation + needs.animalWater, water),
    feed: lack(needs.feed, campaign.party.stores.feed),
  };
}

/** The rations that, if they were halved, would be enough to go round tonight. */
export function worthHalving(campaign: Campaign): (keyof Rations)[] {
  const { needs, thirst, food, water } = larder(campaign);
  const lacking = shortfall(campaign);
  const halfIsEnough = {
    food: food + HAIR >= needs.eaters * HALF,
    water: water + HAIR >= thirst * HALF + needs.animalWater,
  };
  return (['food', 'water'] as const).filter((kind) => lacking[kind] > 0 && halfIsEnough[kind]);
}

/** Rations that were halved to meet a shortfall are full again once there is enough for everyone. */
export function endShortages(campaign: Campaign): void {
  const { party, day } = campaign;
  if (party.shortages.length === 0) return;
  // Before supper, the party can judge only by the land that it believes it is in.
  const { needs, thirst, food, water } = larder(
    campaign,
    day.phase === 'supper' ? undefined : believedTerrain(campaign),
  );
  const enough = { food: food + HAIR >= needs.eaters, water: water + HAIR >= thirst + needs.animalWater };
  for (const kind of party.shortages) if (enough[kind]) party.rations = { ...party.rations, [kind]: 1 };
  party.shortages = party.shortages.filter((kind) => party.rations[kind] < 1);
}

/** Takes supper from the stores, and gives the share of a day's need that each traveller had. */
function serve(campaign: Campaign): { food: number; water: number; animalsShort: boolean } {
  const { stores } = campaign.party;
  const { needs, fresh, thirst, food, water, foodRation, waterRation } = larder(campaign);

  const foodShare = shareOf(food, needs.eaters, foodRation);
  const fromStore = Math.max(0, needs.eaters * foodShare - fresh);
  const improved = Math.min(stores.improvedFood, fromStore / 2);
  stores.improvedFood -= improved;
  stores.food = Math.max(0, stores.food - (fromStore - 2 * improved));

  const waterShare = shareOf(water, thirst, waterRation);
  const left = water - thirst * waterShare - needs.animalWater;
  const animalsShort = needs.feed > stores.feed + HAIR || (needs.animalWater > 0 && left < -HAIR);
  stores.water = Math.max(0, Math.min(stores.waterCapacity, left));
  stores.feed = Math.max(0, stores.feed - needs.feed);
  campaign.day.freshFood = campaign.day.foundWater = 0;
  return { food: foodShare, water: waterShare, animalsShort };
}

function tollOfHunger(play: Play, traveller: Traveller, share: number): Toll | null {
  if (share === 1) {
    traveller.daysWithoutFood = traveller.hungerLevels = 0;
    return null;
  }
  if (play.campaign.settings.edition === '2014') {
    traveller.daysWithoutFood += share === HALF ? HALF : 1;
    const endured = Math.max(1, FASTING_DAYS_2014 + traveller.sheet.abilities.con);
    return traveller.daysWithoutFood > endured ? { levels: 1 } : null;
  }
  traveller.daysWithoutFood = share > 0 ? 0 : traveller.daysWithoutFood + 1;
  if (share === 0) return traveller.daysWithoutFood >= STARVING_DAY_2024 ? { levels: 1 } : null;
  const save = share < HALF && failedSave(play, traveller, 'Hunger', HUNGER_DC);
  return save ? { levels: 1, save } : null;
}

function tollOfThirst(play: Play, traveller: Traveller, share: number): Toll | null {
  if (share === 1) {
    traveller.thirstLevels = 0;
    return null;
  }
  if (play.campaign.settings.edition === '2024') return share < HALF ? { levels: 1 } : null;
  const levels = traveller.exhaustion > 0 ? 2 : 1;
  if (share !== HALF) return { levels };
  const save = failedSave(play, traveller, 'Thirst', THIRST_DC);
  return save ? { levels, save } : null;
}

const hungry = (share: number) =>
  share === HALF
    ? 'The party was on half rations.'
    : `The party had ${share > 0 ? 'only a mouthful' : 'nothing'} to eat.`;

const thirsty = (share: number) =>
  share === HALF ? 'The party was on half rations of water.' : `There was ${share > 0 ? 'barely any' : 'no'} water.`;

/** Everyone eats and drinks, and hunger and thirst take their toll. */
export function supper(play: Play): void {
  const { campaign } = play;
  const served = serve(campaign);
  const { food, water, animalsShort } =
    campaign.day.supper === 'waive' ? { food: 1, water: 1, animalsShort: false } : served;
  if (food < 1) tell(campaign, { type: 'food.ran-short', told: hungry(food) });
  if (water < 1) tell(campaign, { type: 'water.ran-short', told: thirsty(water) });
  if (animalsShort) tell(campaign, { type: 'animals.went-short', told: 'The animals went short of feed or water.' });

  for (const traveller of present(campaign)) {
    // Both are reckoned before either is applied, so tonight's hunger does not double tonight's thirst.
    const hunger = tollOfHunger(play, traveller, food);
    const thirst = tollOfThirst(play, traveller, water);
    if (hunger) tire(campaign, traveller, hunger, 'hunger');
    if (thirst) tire(campaign, traveller, thirst, 'thirst');
    if (campaign.settings.edition === '2024' || (food > 0 && water > 0)) campaign.day.fed.push(traveller.id);
  }
}
