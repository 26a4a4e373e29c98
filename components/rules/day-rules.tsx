import { timetableOf } from '@/lib/ruleset/timetable';
import { clock, counted } from '@/lib/text/figures';
import { Change } from './change';
import { FigureTable } from './figure-table';
import { Ours, Rule, type RulesProps } from './rule';

export function DayRules({ rules }: RulesProps) {
  const { name, day } = rules.ruleset;
  const { periods, travelHours } = timetableOf(rules.ruleset);
  return (
    <>
      <Rule name="Each dawn">
        The party chooses its day. It can <b>pass through</b>, making all the miles it can; <b>explore</b> the hex that
        it is in; or{' '}
        <Ours>
          <b>camp</b>, and stay put
        </Ours>
        . Everyone takes a role and rolls, and the GM plays the day out.
      </Rule>
      <Rule name="Hexes and hours" ruling>
        A hex is {counted(rules.hexMiles, 'mile')} across, and a day holds {counted(travelHours, 'hour')} of travel.
        Time spent at a stop, such as a fight or a long talk, comes out of those hours.
      </Rule>
      <FigureTable
        wordy
        caption="The parts of the day"
        headings={['Part of the day', 'Hours', 'Spent']}
        rows={periods.map(({ name, start, end, marching }) => [
          name,
          `${clock(start)}–${clock(end)}`,
          marching ? 'Marching' : 'In camp',
        ])}
      />
      {day.rolesEachPeriod && (
        <Rule name="Changing roles">
          A traveller can take a new role for each part of the day that is spent marching.
        </Rule>
      )}
      <Change kind="day" what="the day and the hex" />
      <Rule name="Crossing a hex" ruling>
        The party is in a hex from the moment it steps in, and walks all that hex’s miles at that hex’s speed. Miles
        left at dusk wait for the morning. Part-way over, it can only press on or turn back, which costs the miles
        already made and brings no new encounter roll. Once across, it may enter any neighbour. A destination is reached
        when its hex is crossed.
      </Rule>
      <Rule name="Roads">
        Roads and highways run from hex to hex. What counts is the way by which the party came into a hex.
      </Rule>
      <Rule name="Water and air" ruling>
        Nobody walks into open water. A flier ignores terrain everywhere. A boat ignores it on open water and along
        rivers; anywhere else its riders walk.
      </Rule>
      <Rule name="The map">
        A hex is unknown, seen, travelled or explored.{' '}
        {rules.sight === 0
          ? 'The party sees only the hex that it is in.'
          : `The party sees ${counted(rules.sight, 'hex', 'hexes')} in every direction.`}{' '}
        Walking through a hex does not explore it.
      </Rule>
      <Rule name="The GM decides">
        The rules of {name} warn the GM and never stand in the way: any requirement can be waived, and any roll,
        position or store corrected.
      </Rule>
    </>
  );
}
