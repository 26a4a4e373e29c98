import { RULESETS } from '@/lib/ruleset/built-in/all';
import { Ours, Rule, type RulesProps } from './rule';

function LostDays() {
  return (
    <>
      <Rule name="The day’s check">
        The Navigator rolls once.{' '}
        <Ours>
          That total is held against each unexplored hex in turn. At the first whose DC it misses, the party is lost in
          that hex and gets no further that day.
        </Ours>{' '}
        A party with no Navigator misses every DC.
      </Rule>
      <Rule name="Lost">
        A lost party cannot leave its hex, though it still forages, gathers and eats. The Navigator tries again each
        dawn, at +1 for every day lost so far. <Ours>A success clears the bonus and allows a full day’s travel.</Ours>
      </Rule>
      <Rule name="Another way out">
        Before rolling, a lost party may explore the hex instead, and knows where it is once that is done. It may also
        camp. Such days keep the bonus, and add nothing to it.
      </Rule>
    </>
  );
}

function Drift() {
  return (
    <>
      <Rule name="Hex by hex">
        The Navigator rolls on the way into each hex, against that hex’s DC. The morning’s roll serves for the first. An
        explored or blazed hex needs none.
      </Rule>
      <Rule name="A wrong turn" ruling>
        Missing by 1 to {BAD_MISS - 1} costs {WRONG_TURN_HOURS} hours, and what the day cannot pay is walked the next
        morning. So does having no Navigator, or any miss with no passable hex to either side.
      </Rule>
      <Rule name="Drift" ruling>
        Missing by {BAD_MISS} or more takes the party into the hex to the left or right of the one it meant, and nobody
        is told. It follows its route by the compass from there, and draws what it sees in the wrong place on its map.
      </Rule>
      <Rule name="Finding out" ruling>
        The truth comes out when the party has crossed a hex that is not what its map shows; when it meets a road, a
        settlement, an explored hex or one that it cannot enter; or on a later success by the Navigator or the
        Cartographer. The map then puts itself right.
      </Rule>
    </>
  );
}

export function NavigationRules({ rules }: RulesProps) {
  return (
    <>
      {RULESETS[rules.ruleset].drifts && !rules.lostDays ? <Drift /> : <LostDays />}
      <Rule name="On a road" ruling={rules.roadsNeedNoNavigation}>
        {rules.roadsNeedNoNavigation
          ? 'A hex that is reached by road or highway needs no check.'
          : 'A road through unexplored land still needs the check.'}
      </Rule>
      <Rule name="On open water" ruling>
        Afloat or aloft, the navigation DC is {OPEN_WATER.navigationDc} and the forage DC is {OPEN_WATER.forageDc}. Open
        water counts as dry, since it cannot be drunk.
      </Rule>
      {rules.blindNavigation && (
        <Rule name="Blind navigation" ruling>
          Only the GM sees the Navigator’s die and total.
        </Rule>
      )}
      {rules.edition === '2014' && (
        <Rule name="Rangers">
          In a ranger’s favoured terrain the party cannot get lost and is not slowed by the land, and the ranger finds
          twice the food.
        </Rule>
      )}
    </>
  );
}
