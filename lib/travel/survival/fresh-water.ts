import { read, terrainAt } from '@/lib/atlas/chunks';
import { befall } from '../duties/outcomes';
import { groundOfTheDay, settlementAt } from '../movement/position';
import { note, type Play } from '../play';
import type { TrueHex } from '../records/hexes';
import { present } from '../travellers/travellers';
import type { Trek } from '../trek';
import { needsIn } from './needs';

const hasRiverOrLake = ({ chunks }: Trek, hex: TrueHex): boolean =>
  terrainAt(chunks, hex) !== 'water' && read(chunks, 'river', hex) + read(chunks, 'lake', hex) > 0;

export const hasFreshWater = (trek: Trek, hex: TrueHex): boolean =>
  (trek.ruleset.sustenance.riversRefill && hasRiverOrLake(trek, hex)) ||
  (settlementAt(trek, hex) !== undefined && terrainAt(trek.chunks, hex) !== 'water');

const onTheDaysWay = (trek: Trek, holds: typeof hasFreshWater): boolean =>
  holds(trek, trek.party.position.hex) || trek.day.hoursIn.some(({ hex }) => holds(trek, hex));

export function refillSkins(trek: Trek): void {
  if (trek.day.refilled || !onTheDaysWay(trek, hasFreshWater)) return;
  trek.day.refilled = true;
  note(trek, { type: 'water.refilled' });
}

/** The party has passed water today that is not fit for its skins. */
export const couldDrinkFromRiver = (trek: Trek): boolean =>
  !trek.ruleset.sustenance.riversRefill && onTheDaysWay(trek, hasRiverOrLake);

/** Everyone, and every animal, drinks what supper lacks. None of it is carried on. */
export function drinkFromRiver(play: Play): void {
  const { trek } = play;
  const { eaters, waterEach, animalWater } = needsIn(trek, groundOfTheDay(trek));
  trek.day.foundWater = Math.max(trek.day.foundWater, eaters * waterEach * trek.party.rations.water + animalWater);
  note(trek, { type: 'river.drunk' });
  trek.ruleset.sustenance.riverWater?.forEach((effect, place) => {
    for (const traveller of present(trek))
      befall(play, effect, { traveller, cause: 'River water', key: `river|${traveller.id}|${place}` });
  });
}
