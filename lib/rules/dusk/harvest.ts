import { read, terrainAt } from '@/lib/atlas/chunks';
import type { Campaign } from '@/lib/campaign/records';
import type { Hex } from '@/lib/hex/hex';
import { decimal } from '@/lib/terms/figures';
import { groundAt, type Ground } from '../ground';
import { HAIR, inTurn, tell, tellOf } from '../play';
import { settlementAt } from '../position';
import { dcsOn } from '../rate';
import { craftOf } from '../roles';
import { against, rollsOf, type Rolled } from '../rolls';
import { CRAFT_DC, GOODS, type GoodsId } from '../tables/roles';
import { roleRule } from '../tables/rulesets';
import { TERRAINS } from '../tables/terrain';
import { favours } from '../travellers';

const sum = (faces: readonly number[] = []) => faces.reduce((total, face) => total + face, 0);

/** The hex where most of the day was spent; on a tie, the easier to forage in. */
export function groundOfTheDay(campaign: Campaign): Ground {
  const { chunks, day, party } = campaign;
  let best: Ground | undefined;
  let most = 0;
  for (const { hex, hours } of day.hoursIn) {
    if (hours < most - HAIR) continue;
    const ground = groundAt(chunks, null, hex);
    if (best && hours <= most + HAIR) {
      const harder = dcsOn(campaign, ground).forageDc - dcsOn(campaign, best).forageDc;
      if (harder > 0 || (harder === 0 && TERRAINS[ground.terrain].dry)) continue;
    }
    best = ground;
    most = hours;
  }
  return best ?? groundAt(chunks, null, party.position.hex);
}

export const hasFreshWater = (campaign: Campaign, hex: Hex): boolean =>
  terrainAt(campaign.chunks, hex) !== 'water' &&
  (read(campaign.chunks, 'river', hex) + read(campaign.chunks, 'lake', hex) > 0 ||
    settlementAt(campaign, hex) !== undefined);

function gainGoods(campaign: Campaign, goods: GoodsId, { roll }: Rolled): string {
  const silver = sum(roll.yields.goods);
  campaign.party.stores.goods[goods] += silver;
  return `${silver} sp of ${GOODS[goods]}`;
}

function forage(campaign: Campaign, forager: Rolled, ground: Ground): void {
  const { traveller, roll } = forager;
  const { abilities, gear } = traveller.sheet;
  const dc = dcsOn(campaign, ground).forageDc;
  const secret = against(roll, dc);
  const report = (deed: string, amount: number) =>
    tellOf(campaign, traveller, deed, { type: 'food.foraged', secret, amount });
  if (roll.total < dc) return report('foraged in vain', 0);

  let pounds = 0;
  if (roll.yields.food) {
    const hunted = roleRule(campaign.settings.ruleset, 'forager').usesGear && gear.includes('ranged-weapon') ? 1 : 0;
    pounds =
      (Math.max(1, sum(roll.yields.food) + abilities.wis) + hunted) *
      (favours(campaign, traveller, ground.terrain) ? 2 : 1);
    campaign.party.stores.food += pounds;
  }
  const found = roll.yields.food ? `${pounds} lb of food` : gainGoods(campaign, 'herbalism', forager);

  let water = campaign.day.refilled ? '' : ', and water for everyone';
  if (TERRAINS[ground.terrain].dry) {
    const gallons = Math.max(1, sum(roll.yields.water) + abilities.wis);
    campaign.day.foundWater += gallons;
    water = ` and ${gallons} gal of water`;
  } else campaign.day.refilled = true;
  report(`found ${found}${water}`, pounds);
}

const PLAIN_SUPPERS = ['had no luck at the pot', 'could not make the food go further', 'cooked a plain supper'];

function cook(campaign: Campaign, { traveller, roll }: Rolled): void {
  const { stores } = campaign.party;
  const { name } = traveller.sheet;
  const pounds = roll.total >= CRAFT_DC ? Math.min(stores.food, sum(roll.yields.food)) : 0;
  stores.food -= pounds;
  stores.improvedFood += pounds;
  const nothing =
    roll.total >= CRAFT_DC
      ? `${name} had no plain food to improve.`
      : `${name} ${inTurn(PLAIN_SUPPERS, campaign.day.number)}.`;
  const told = pounds > 0 ? `${name} improved ${decimal(pounds)} lb of food.` : nothing;
  tell(campaign, {
    type: 'food.improved',
    told,
    secret: against(roll, CRAFT_DC),
    about: traveller.id,
    amount: pounds,
  });
}

function gather(campaign: Campaign, gatherer: Rolled): void {
  const { traveller, roll } = gatherer;
  const craft = craftOf(campaign, traveller);
  if (craft === 'cook') return cook(campaign, gatherer);

  let found = 'nothing of use';
  if (craft === 'brewer' && roll.total >= CRAFT_DC) {
    campaign.party.stores.brew++;
    found = 'the makings of a gallon of liquor';
  } else if (craft && craft !== 'brewer' && roll.total >= CRAFT_DC) found = gainGoods(campaign, craft, gatherer);
  tellOf(campaign, traveller, `gathered ${found}`, { type: 'goods.gathered', secret: against(roll, CRAFT_DC) });
}

/** What was foraged, gathered and cooked goes into the stores. Foragers come first, so that a cook has their finds. */
export function harvest(campaign: Campaign): void {
  const ground = groundOfTheDay(campaign);
  for (const forager of rollsOf(campaign, 'forager', ground.terrain)) forage(campaign, forager, ground);
  for (const gatherer of rollsOf(campaign, 'gatherer', ground.terrain)) gather(campaign, gatherer);
  for (const quartermaster of rollsOf(campaign, 'quartermaster', ground.terrain)) cook(campaign, quartermaster);

  const { day, party } = campaign;
  const watered = ({ hex }: { hex: Hex }) => hasFreshWater(campaign, hex);
  if (!day.refilled && (watered(party.position) || day.hoursIn.some(watered))) {
    day.refilled = true;
    tell(campaign, { type: 'water.refilled', told: 'There was fresh water to fill every skin.' });
  }
}
