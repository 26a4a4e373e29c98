import { decimal, fraction } from '@/lib/text/figures';
import { Change } from './change';
import { Ours, Rule, type RulesProps } from './rule';

export function ExploringRules({ rules }: RulesProps) {
  const { exploring, speed, terrains, roles, encounters } = rules.ruleset;
  const { widths, twoExplorers, role, pace, xpPercent, silver } = exploring;
  const miles = widths * rules.hexMiles;
  const daysIn = (land: string) => fraction(miles / terrains[land]!.speed.trackless);
  const quiet = Object.values(encounters.checks).every(
    ({ when, inExploredCountry }) => when === 'night' || inExploredCountry === 'never',
  );

  return (
    <>
      <Rule name="Who it takes" ruling={!twoExplorers}>
        {twoExplorers &&
          'Two travellers, who take no other role meanwhile. One carries cartographer’s tools and is proficient with them; the other is proficient in Nature or Survival. Everyone else keeps their role. '}
        {role && `Someone must be the ${roles[role]!.name}.`}
        {!twoExplorers && !role && 'Any party can explore.'}
      </Rule>
      <Rule name="How long" ruling={speed.by !== 'terrain'}>
        As long as {decimal(miles)} miles of travel in that hex{pace && `, at ${speed.paces![pace]!.name} pace`}.{' '}
        {speed.by === 'terrain' &&
          `In days, that is ${daysIn('prairie')} for prairie, ${daysIn('hills')} for hills and ${daysIn('mountains')} for mountains.`}{' '}
        Nobody navigates, and the work is kept if the party leaves. Finishing counts as crossing the hex, and the rest
        of that day is free for travel.
      </Rule>
      <Rule name="What is found">
        The hex’s feature, and whoever lives there by one more roll of the d100.{' '}
        <Ours>Both are rolled in secret at the start, so that clues can point to them,</Ours> unless the GM has keyed
        something to the hex. A hostile result stays on the map as a lair until it is cleared.
      </Rule>
      <Rule name="Ever after">
        Nobody is lost in an explored hex{quiet && ', and entering it rolls no encounter'}.{' '}
        <Ours>That is what makes it quicker: its speed is the same.</Ours>
      </Rule>
      <Rule name="Rewards" ruling>
        They are paid when the exploring ends. For each day that it took, every character earns {decimal(xpPercent)}% of
        their low XP budget, and the party’s map gains {silver} sp in value. The map can be sold.
      </Rule>
      <Change kind="exploring" what="exploring" />
    </>
  );
}
