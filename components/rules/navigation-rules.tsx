import { hoursWords } from '@/lib/narration/rule-words';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { Change } from './change';
import { Ours, Rule, type RulesProps } from './rule';

interface Props {
  navigation: Ruleset['navigation'];
  /** The name of the role that navigates. */
  navigator: string;
}

function TheCheck({ navigation: { every, mappedBonus }, navigator }: Props) {
  const mapped = !!mappedBonus && <Ours> A mapped hex adds +{mappedBonus}.</Ours>;
  return (
    <Rule name={{ day: 'The day’s check', period: 'Through the day', hex: 'Hex by hex' }[every]}>
      The {navigator} rolls{' '}
      {
        {
          day: 'each morning, against the DC of the land ahead.',
          period: 'in each part of the day that is spent marching, against the DC of the land ahead.',
          hex: 'on the way into each hex, against that hex’s DC. The morning’s roll serves for the first.',
        }[every]
      }{' '}
      An explored or blazed hex needs no check.{mapped}
    </Rule>
  );
}

function LostHours({ navigation: { hoursLost } }: Props) {
  return (
    <Rule name="Off course">
      A failure costs {hoursWords(hoursLost)}, and the check is then made again. What the day cannot pay is walked the
      next morning.
    </Rule>
  );
}

function LostDays({ navigation: { every }, navigator }: Props) {
  return (
    <>
      <Rule name="A failure">
        {every === 'day' && <Ours>The total is held against each unexplored hex in turn.</Ours>} At the first hex whose
        DC it misses, the party is lost there and gets no further that day. A party with no {navigator} misses every DC.
      </Rule>
      <Rule name="Lost">
        A lost party cannot leave its hex, though it still forages, gathers and eats. The {navigator} tries again each
        dawn, at +1 for every day lost so far. <Ours>A success clears the bonus and allows a full day’s travel.</Ours>
      </Rule>
      <Rule name="Another way out">
        Before rolling, a lost party may explore the hex instead, and knows where it is once that is done. It may also
        camp. Such days keep the bonus, and add nothing to it.
      </Rule>
    </>
  );
}

function Drift({ navigation: { driftAt = 1, hoursLost }, navigator }: Props) {
  return (
    <>
      <Rule name="A wrong turn" ruling>
        {driftAt > 1 ? `Missing by less than ${driftAt}, having` : 'Having'} no {navigator}, or any miss with no
        passable hex to either side, costs {hoursWords(hoursLost)}. What the day cannot pay is walked the next morning.
      </Rule>
      <Rule name="Drift" ruling>
        {driftAt > 1 ? `Missing by ${driftAt} or more` : 'Any other miss'} takes the party into the hex to the left or
        right of the one it meant, and nobody is told. It follows its route by the compass from there, and draws what it
        sees in the wrong place on its map.
      </Rule>
      <Rule name="Finding out" ruling>
        The truth comes out when the party has crossed a hex that is not what its map shows; when it meets a road, a
        settlement, an explored hex or one that it cannot enter; or on a later success at navigating or mapping. The map
        then puts itself right.
      </Rule>
    </>
  );
}

const FAILURES = { hours: LostHours, day: LostDays, drift: Drift };

function GettingLost({ rules }: RulesProps) {
  const { navigation, roles } = rules.ruleset;
  if (navigation.failure === 'never') return <Rule name="Never lost">The party always finds its way.</Rule>;
  const { onRoads, roadDc } = navigation;
  const navigator = roles[navigation.role!]!.name;
  const Failure = FAILURES[navigation.failure];
  return (
    <>
      <TheCheck navigation={navigation} navigator={navigator} />
      <Failure navigation={navigation} navigator={navigator} />
      <Rule name="On a road" ruling={!onRoads}>
        {onRoads
          ? `A road through unexplored land still needs the check${roadDc ? `, at DC ${roadDc}` : ''}.`
          : 'A hex that is reached by road or highway needs no check.'}
      </Rule>
      {rules.blindNavigation && (
        <Rule name="Blind navigation" ruling>
          Only the GM sees the {navigator}’s die and total.
        </Rule>
      )}
    </>
  );
}

export function NavigationRules({ rules }: RulesProps) {
  return (
    <>
      <GettingLost rules={rules} />
      <Change kind="navigation" what="getting lost" />
      {rules.edition === '2014' && (
        <Rule name="Rangers">
          In a ranger’s favoured terrain the party cannot get lost and is not slowed by the land, and the ranger finds
          twice the food.
        </Rule>
      )}
    </>
  );
}
