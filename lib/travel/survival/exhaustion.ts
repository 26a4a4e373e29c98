import { DEATH_LEVEL } from '@/lib/terms/characters';
import { isFailed, rollSave } from '../checks/saves';
import { settlementAt } from '../movement/position';
import { HAIR, note, whoIs, type Play } from '../play';
import type { SaveMade, Strain } from '../records/event';
import type { Traveller } from '../records/traveller';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';

/** Levels of exhaustion, with the failed save that brought them, if there was one. */
export interface Toll {
  levels: number;
  save: SaveMade | null;
}

/** The sixth level is never applied here: the day stops for the GM to rule on it. */
export function tire(trek: Trek, traveller: Traveller, { levels, save }: Toll, cause: Strain): void {
  const { id } = traveller;
  // The GM or a good turn may have lifted levels that no rest could.
  traveller.thirstLevels = Math.min(traveller.thirstLevels, traveller.exhaustion);
  traveller.hungerLevels = Math.min(traveller.hungerLevels, traveller.exhaustion - traveller.thirstLevels);
  const fatal = traveller.exhaustion + levels >= DEATH_LEVEL;
  const gained = Math.min(levels, DEATH_LEVEL - 1 - traveller.exhaustion);
  traveller.exhaustion += gained;
  if (cause === 'hunger') traveller.hungerLevels += gained;
  if (cause === 'thirst') traveller.thirstLevels += gained;
  if (gained > 0) note(trek, { type: 'exhaustion.gained', who: whoIs(traveller), levels: gained, cause, save });
  const { due } = trek.day;
  if (fatal && !due.some((next) => next.kind === 'stop' && next.stop.kind === 'death' && next.stop.traveller === id)) {
    due.push({ kind: 'stop', stop: { kind: 'death', traveller: id } });
  }
}

/** One save for each full hour on the move past the day's marching, each harder than the last. */
export function forcedMarch(play: Play): void {
  const { trek } = play;
  const dc = trek.ruleset.day.forcedMarchDc;
  for (let hour = 1; dc !== undefined && hour <= trek.day.forcedHours + HAIR; hour++) {
    for (const traveller of present(trek)) {
      const save = rollSave(play, traveller, 'Forced march', { ability: 'con', dc: dc + hour });
      if (isFailed(save)) tire(trek, traveller, { levels: 1, save }, 'forced-march');
    }
  }
}

export const armourTires = ({ ruleset }: Trek, { sheet, armourStowed }: Traveller): boolean =>
  ruleset.exhaustion.armour && !armourStowed && (sheet.armour === 'medium' || sheet.armour === 'heavy');

export function feelArmour(trek: Trek): void {
  if (!trek.ruleset.exhaustion.armour || !trek.day.toiled || trek.day.borne) return;
  for (const traveller of present(trek)) {
    if (armourTires(trek, traveller)) tire(trek, traveller, { levels: 1, save: null }, 'armour');
  }
}

export function longRest(trek: Trek): void {
  const { ruleset, day, party } = trek;
  if (ruleset.exhaustion.restNeedsCamp && day.toiled && !day.borne && !settlementAt(trek, party.position.hex)) return;
  for (const traveller of present(trek)) {
    const { id, exhaustion, hungerLevels, thirstLevels, afflictions } = traveller;
    if (exhaustion <= hungerLevels + thirstLevels || !day.fed.includes(id)) continue;
    if (afflictions.some((affliction) => ruleset.afflictions?.[affliction.id]?.stopsRest)) continue;
    traveller.exhaustion--;
    note(trek, { type: 'exhaustion.rested', who: whoIs(traveller) });
  }
}
