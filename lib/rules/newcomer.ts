import type { Campaign, Traveller } from '@/lib/campaign/records';
import type { Sheet } from '@/lib/terms/sheet';

export function addTraveller(campaign: Campaign, id: string, sheet: Sheet): Traveller {
  const order = Math.max(0, ...Object.values(campaign.travellers).map((traveller) => traveller.order + 1));
  return (campaign.travellers[id] = {
    id,
    order,
    sheet,
    role: null,
    skill: null,
    craft: null,
    overruled: false,
    autoRoll: false,
    autoNavigate: false,
    away: false,
    dead: false,
    armourStowed: false,
    mount: null,
    exhaustion: 0,
    hungerLevels: 0,
    thirstLevels: 0,
    daysWithoutFood: 0,
    sitsOut: null,
    xp: 0,
  });
}
