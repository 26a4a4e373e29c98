import { effectsWords, supplyWords } from '@/lib/narration/rule-words';
import { effectOf, waresOf } from '@/lib/ruleset/lookups';
import {
  FASTING_DAYS_2014,
  FEEDS_SIX,
  foodFrom,
  HUNGER_DC,
  SPELL_IDS,
  SPELLS,
  STARVING_DAY_2024,
  THIRST_DC,
} from '@/lib/terms/supplies';
import { coins, counted, decimal } from '@/lib/text/figures';
import { Add, Change } from './change';
import { FigureTable } from './figure-table';
import { Ours, Rule, type RulesProps } from './rule';

export function SupplyRules({ rules }: RulesProps) {
  const is2014 = rules.edition === '2014';
  const { ruleset } = rules;
  const { food, water, riversRefill, riverWater = [] } = ruleset.sustenance;
  const finds = new Set(Object.values(ruleset.roles).map((role) => effectOf(role, 'forage')?.water));
  return (
    <>
      <Rule name="A day’s need">
        Each traveller needs {decimal(food)} lb of food and {counted(water, 'gallon')} of water
        {is2014 && `, or ${counted(2 * water, 'gallon')} in the heat`}. Improved food goes twice as far, and is eaten
        first. Anyone who is away needs nothing from the stores.
      </Rule>
      {(finds.has('fills') || finds.has('gallons')) && (
        <Rule name="Foraging">
          <Ours>The DC is that of the hex where most of the day was spent, or on a tie the easier.</Ours> A success
          finds d6 + Wisdom modifier pounds of food, <Ours>and never less than 1</Ours>.{' '}
          {finds.has('fills') ? 'It also fills every waterskin, except in dry land, where it' : 'It also'} finds d6 +
          Wisdom modifier gallons on a die of its own.
        </Rule>
      )}
      <Rule name="Water for the taking" ruling>
        A hex with {riversRefill && 'a river, a lake or '}a settlement fills the waterskins with no roll. On such a day
        everyone drinks freely. {!riversRefill && 'Rivers and lakes do not fill them. '}Water found by the gallon is
        drunk first, and the rest is kept if there is room for it.
      </Rule>
      {!riversRefill && riverWater.length > 0 && (
        <Rule name="Drinking from a river">{effectsWords(ruleset, riverWater)}</Rule>
      )}
      <Change kind="sustenance" what="food and water" />
      {Object.entries(ruleset.supplies ?? {}).map(([id, supply]) => (
        <Rule key={id} name={supply.name}>
          {supplyWords(ruleset, id, supply)} <Change small kind="supply" id={id} what={supply.name} />
        </Rule>
      ))}
      <Add kind="supply" what="a supply or a wage" />
      <Rule name="Running short" ruling>
        Before anyone goes without, the day stops for a remedy: half rations, a spell or the GM’s say-so. Failing that,
        what there is gets shared evenly. Rations that were halved to meet a shortfall are full again as soon as there
        is enough.
      </Rule>
      {is2014 ? (
        <>
          <Rule name="Hunger">
            A traveller lasts {FASTING_DAYS_2014} + Constitution modifier days without food (at least 1), and then gains
            a level of exhaustion a day. A day on half rations counts as half a day without. One full day’s food starts
            the count afresh.
          </Rule>
          <Rule name="Thirst">
            On half the water needed, make a DC {THIRST_DC} Constitution save or gain a level. On less there is no save.
            Someone who is already exhausted gains two.
          </Rule>
        </>
      ) : (
        <>
          <Rule name="Hunger">
            On some food but under half, make a DC {HUNGER_DC} Constitution save or gain a level of exhaustion. With
            none at all, a level comes at the end of day {STARVING_DAY_2024}, and of each day after it.
          </Rule>
          <Rule name="Thirst">A day on under half the water needed brings a level.</Rule>
        </>
      )}
      <Rule name="Spells and traits">
        Conjured food keeps only for the day. A character whose background lets them live off the land feeds {FEEDS_SIX}
        , wherever the land allows it.
      </Rule>
      <FigureTable
        caption="Supply spells"
        headings={['Spell', 'Feeds', 'Gallons']}
        rows={SPELL_IDS.map((spell) => [
          SPELLS[spell].name,
          foodFrom(spell, rules.edition) || '–',
          SPELLS[spell].water || '–',
        ])}
      />
      <Rule name="Resupply">A settlement sells these, paid from the party’s purse.</Rule>
      <FigureTable
        caption="Prices in a settlement"
        headings={['Goods', 'Each']}
        rows={Object.values(waresOf(ruleset)).map(({ name, unit, silver }) => [`${name} (${unit})`, coins(silver)])}
      />
    </>
  );
}
