import type { Campaign, Traveller } from '@/lib/campaign/records';
import { counted } from '@/lib/terms/figures';
import { HAIR, tellOf, type Play } from '../play';
import { settlementAt } from '../position';
import { failedSave } from '../rolls';
import { DEATH_LEVEL } from '../tables/characters';
import { FORCED_MARCH_DC } from '../tables/supplies';
import { present } from '../travellers';

/** Levels of exhaustion, with the failed save that brought them, if there was one. */
export interface Toll {
  levels: number;
  save?: string;
}

/** The sixth level is never applied here: the day stops for the GM to rule on it. */
export function tire(campaign: Campaign, traveller: Traveller, { levels, save }: Toll, cause: string): void {
  const { id } = traveller;
  // The GM or a good turn may have lifted levels that no rest could.
  traveller.thirstLevels = Math.min(traveller.thirstLevels, traveller.exhaustion);
  traveller.hungerLevels = Math.min(traveller.hungerLevels, traveller.exhaustion - traveller.thirstLevels);
  const fatal = traveller.exhaustion + levels >= DEATH_LEVEL;
  const gained = Math.min(levels, DEATH_LEVEL - 1 - traveller.exhaustion);
  traveller.exhaustion += gained;
  if (cause === 'hunger') traveller.hungerLevels += gained;
  if (cause === 'thirst') traveller.thirstLevels += gained;
  if (gained > 0) {
    const deed = `gained ${gained === 1 ? 'a level' : counted(gained, 'level')} of exhaustion from ${cause}`;
    tellOf(campaign, traveller, deed, { type: 'exhaustion.gained', amount: gained, ...(save && { secret: save }) });
  }
  const { due } = campaign.day;
  if (fatal && !due.some((next) => next.kind === 'stop' && next.stop.kind === 'death' && next.stop.traveller === id)) {
    due.push({ kind: 'stop', stop: { kind: 'death', traveller: id } });
  }
}

/** One save for each full hour on the move past the eighth, each harder than the last. */
export function forcedMarch(play: Play): void {
  const { campaign } = play;
  for (let hour = 1; hour <= campaign.day.forcedHours + HAIR; hour++) {
    for (const traveller of present(campaign)) {
      const save = failedSave(play, traveller, 'Forced march', FORCED_MARCH_DC + hour);
      if (save) tire(campaign, traveller, { levels: 1, save }, 'the forced march');
    }
  }
}

export const ARMOUR_CAUSE = 'a day in armour';

export const armourTires = ({ settings }: Campaign, { sheet, armourStowed }: Traveller): boolean =>
  settings.armourExhaustion && !armourStowed && (sheet.armour === 'medium' || sheet.armour === 'heavy');

export function feelArmour(campaign: Campaign): void {
  if (!campaign.day.toiled) return;
  for (const traveller of present(campaign)) {
    if (armourTires(campaign, traveller)) tire(campaign, traveller, { levels: 1 }, ARMOUR_CAUSE);
  }
}

export function longRest(campaign: Campaign): void {
  const { day, settings, party } = campaign;
  if (settings.restNeedsCamp && !day.camping && !settlementAt(campaign, party.position.hex)) return;
  for (const traveller of present(campaign)) {
    const { id, exhaustion, hungerLevels, thirstLevels } = traveller;
    if (exhaustion <= hungerLevels + thirstLevels || !day.fed.includes(id)) continue;
    traveller.exhaustion--;
    tellOf(campaign, traveller, 'slept off a level', { type: 'exhaustion.rested', amount: 1 });
  }
}
