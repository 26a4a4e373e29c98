import { diceRange } from '@/lib/dice/notation';
import { supplyNamed, terrainName } from '@/lib/ruleset/lookups';
import type { Save } from '@/lib/ruleset/schema/basics';
import type { Effect } from '@/lib/ruleset/schema/effects';
import type { Chance, EncounterCheck } from '@/lib/ruleset/schema/encounters';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import type { DailyChange, SupplyRule } from '@/lib/ruleset/schema/survival';
import { ABILITIES } from '@/lib/terms/characters';
import { BREW_POUNDS_A_GALLON } from '@/lib/terms/crafts';
import { WEATHERS } from '@/lib/terms/weather';
import { coins, counted, decimal, listed } from '@/lib/text/figures';
import { modifierWords } from './rules';

// A ruleset's parts in whole sentences, as the Rules page gives them.

export const either = (names: readonly string[]): string => listed(names).replace(/ and (?!.* and )/, ' or ');

export const saveWords = ({ dc, ability }: Save): string => `a DC ${dc} ${ABILITIES[ability]} save`;

export const hoursWords = (dice: string): string => (dice === '1' ? '1 hour' : `${dice} hours`);

export const facesWords = ({ from, to }: { from: number; to: number }): string =>
  from === to ? `${from}` : `${from}–${to}`;

/** "2 gallons of water", or "5 gp" from the purse. */
function amountWords(ruleset: Ruleset, supply: string, amount: string): string {
  if (supply === 'purse') return Number.isNaN(Number(amount)) ? `${amount} sp` : coins(Number(amount));
  const { name, unit } = supplyNamed(ruleset, supply);
  return `${amount} ${amount === '1' ? unit.replace(/(?<!s)s$/, '') : unit} of ${name.toLowerCase()}`;
}

/** `camp` is for a duty on a Camp day, when some effects do something else. */
function effectWords(ruleset: Ruleset, effect: Effect, camp = false): string {
  switch (effect.do) {
    case 'gain':
      return `The party gains ${amountWords(ruleset, effect.supply, effect.amount)}${effect.plus ? `, plus the traveller’s ${ABILITIES[effect.plus]} modifier` : ''}.`;
    case 'lose':
      return `The party loses ${amountWords(ruleset, effect.supply, effect.amount)}.`;
    case 'gain-hours':
      return `The party saves ${hoursWords(effect.hours)} when it next marches.`;
    case 'lose-hours':
      return `The party loses ${hoursWords(effect.hours)} when it next marches.`;
    case 'tire':
      return `The traveller gains ${counted(effect.levels, 'level')} of exhaustion${effect.save ? `, unless they make ${saveWords(effect.save)}` : ''}.`;
    case 'refresh':
      return `The traveller loses ${counted(effect.levels, 'level')} of exhaustion.`;
    case 'boost':
      return `There is ${modifierWords(ruleset, effect)}, for one roll.`;
    case 'reveal':
      return `The party sees the country within ${counted(effect.hexes, 'hex', 'hexes')}.`;
    case 'afflict': {
      const { name, save } = ruleset.afflictions![effect.affliction]!;
      return `The traveller comes down with ${name}${save ? `, unless they make ${saveWords(save)}` : ''}.`;
    }
    case 'cure':
      return `Whoever has had ${ruleset.afflictions![effect.affliction]!.name} longest is cured.`;
    case 'roll-table':
      return 'The GM rolls on a table.';
    case 'ask-gm':
      return 'The GM says what comes of it.';
    case 'forage':
      return `Finds food and water.${effect.gear ? ' A ranged weapon adds 1 lb. With a herbalism kit, may take 3d6 sp of herbs in place of the food.' : ''}`;
    case 'cook':
      return 'Improves d6 lb of food.';
    case 'craft':
      return `Works at one craft a day, and must be proficient with its tools. An alchemist, herbalist, poisoner or woodcarver comes back with supplies worth 3d6 sp, which the GM may count as spell components. A brewer finds the makings of a gallon, weighing ${BREW_POUNDS_A_GALLON} lb. A cook improves d6 lb of the food in store.`;
    case 'map':
      return camp
        ? 'Maps this hex, and sees one hex further.'
        : `Maps the hexes crossed${ruleset.navigation.failure === 'drift' ? ', and shows up any drift at dusk' : ''}.`;
    case 'find-bearings':
      return 'Any drift ends.';
    case 'mark-trail':
      return camp
        ? 'This hex gains a level of trail.'
        : 'Each hex crossed gains a level of trail. One level is a blazed trail, which needs no navigation; two count as a road in every direction.';
    case 'clear-hazard':
      return 'Clears a hazard before it does harm.';
    case 'see-first':
      return 'The party sees an encounter first, and may avoid it, watch, approach or lay an ambush. Against something that lies in wait, the total must also be above its Stealth. While the party explores, each day’s success is a clue to what the hex holds.';
    case 'sneak-ahead': {
      const easy = Object.values(ruleset.speed.paces ?? {}).flatMap(({ name, leisurely }) => (leisurely ? name : []));
      const ahead = `Goes on ahead, and so must be faster than the party’s slowest${easy.length > 0 ? `, unless the pace is ${either(easy)}` : ''}. `;
      return `${camp || !ruleset.speed.paces ? '' : ahead}With a total above the foe’s passive Perception, an ambush can be avoided, and any other meeting begins with +${effect.initiative} to initiative. Whoever misses by ${effect.aloneAt} or more meets it alone.`;
    }
    case 'scout-next-hex':
      return 'The next hex on the route is seen, and the roll holds there tomorrow.';
    case 'raise-alarm':
      return `A total above the Stealth of something that lies in wait takes away its surprise${camp ? ', by day or night' : ''}.`;
    case 'clue':
      return camp
        ? 'Learns what lives in this hex.'
        : 'Gets a private clue to the next encounter before it is met, or to a lair next door.';
  }
}

export const effectsWords = (ruleset: Ruleset, effects: readonly Effect[] = [], camp = false): string =>
  effects.map((effect) => effectWords(ruleset, effect, camp)).join(' ');

function chanceWords(chance: Chance): string {
  if (typeof chance === 'string') return chance;
  const highest = chance.to > chance.from && chance.to >= diceRange(chance.dice)!.max;
  return `on ${highest ? `${chance.from} or more` : facesWords(chance)} on ${chance.dice.replace(/^1d/, 'a d')}`;
}

/** "On entering a hex", which is all the name that a check has. */
export function checkName({ day }: Ruleset, { when }: EncounterCheck): string {
  if (!Array.isArray(when)) return when === 'night' ? 'Each night' : 'On entering a hex';
  if (when.length > 3 && when.length === Object.keys(day.periods).length) return 'In each part of the day';
  return `In the ${listed(when.map((period) => day.periods[period]!.name.toLowerCase()))}`;
}

const BRINGS = {
  d100: 'The d100 is rolled',
  encounter: 'Something is met',
  table: 'The GM’s table for the place is rolled',
};

export function checkWords(check: EncounterCheck): string {
  const { when, chance, brings, tracks, inExploredCountry, onRoads, inRegions = [] } = check;
  return [
    chance === 'always'
      ? `${BRINGS[brings]}.`
      : chance === 'never'
        ? 'As a rule, nothing is rolled.'
        : `${BRINGS[brings]} ${chanceWords(chance)}.`,
    tracks && typeof chance === 'object' && `On ${facesWords(tracks)}, only tracks are found.`,
    Array.isArray(when) && `It is checked once${when.length > 1 ? ' in each' : ''}, at a rolled time.`,
    onRoads && `On a road or highway: ${chanceWords(onRoads)}.`,
    inExploredCountry && `In an explored hex: ${chanceWords(inExploredCountry)}.`,
    ...inRegions.map((regional) => `In ${regional.region}: ${chanceWords(regional.chance)}.`),
    brings === 'encounter' && 'The d100 says what, but is never a quiet road.',
  ]
    .filter(Boolean)
    .join(' ');
}

const PER = { party: 'The party', traveller: 'Each traveller', item: 'Each one' };

function dailyWords(ruleset: Ruleset, supply: string, change: DailyChange): string {
  const { does, amount, of = supply, per, terrains = [], weather = [] } = change;
  const verb = does === 'gain' ? (per === 'item' ? 'gives' : 'gains') : of === 'purse' ? 'pays' : 'uses';
  const where =
    terrains.length > 0 ? `, in ${either(terrains.map((id) => terrainName(ruleset, id).toLowerCase()))}` : '';
  const when = weather.length > 0 ? ` of ${either(weather.map((id) => WEATHERS[id].name.toLowerCase()))}` : '';
  return `${PER[per]} ${verb} ${amountWords(ruleset, of, decimal(amount))} ${when ? 'on ' : ''}a day${when}${where}.`;
}

export function supplyWords(ruleset: Ruleset, id: string, { daily = [], without = [], start }: SupplyRule): string {
  const words = [
    ...daily.map((change) => dailyWords(ruleset, id, change)),
    without.length > 0 &&
      `Going without: ${effectsWords(ruleset, without).replace(/^./, (first) => first.toLowerCase())}`,
    start && `A party starts with ${decimal(start)}.`,
  ];
  return words.filter(Boolean).join(' ') || 'It is kept in the stores.';
}
