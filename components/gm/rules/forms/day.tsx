import { Button } from '@/components/ui/button';
import { LIMITS } from '@/lib/input/limits';
import { withChanges } from '@/lib/ruleset/changes';
import { unnamed } from '@/lib/ruleset/parts';
import { canNavigate, removed } from '@/lib/ruleset/removing';
import type { Period, Ruleset } from '@/lib/ruleset/schema/ruleset';
import { clock } from '@/lib/text/figures';
import { Choice, Figure, Flag, Row, Sentence, Words } from '../blanks';
import { at } from '../slot';
import { namesOf, type FormProps } from './form';

export function AboutForm({ rules }: FormProps) {
  return (
    <>
      <Sentence>
        These rules are called <Words label="Name" slot={at(rules, 'name')} />
      </Sentence>
      <Sentence>
        In a line: <Words label="Who they are for" size="line" slot={at(rules, 'summary')} />
      </Sentence>
    </>
  );
}

/** Halves a part of the day, so that the day keeps its 24 hours. */
function split(periods: Record<string, Period>, id: string): Record<string, Period> {
  let number = 1;
  while (periods[unnamed(number)]) number++;
  const halves = (period: Period) => [
    [id, { ...period, hours: period.hours / 2 }],
    [unnamed(number), { ...period, name: '', hours: period.hours / 2 }],
  ];
  return Object.fromEntries(Object.entries(periods).flatMap((entry) => (entry[0] === id ? halves(entry[1]) : [entry])));
}

/** Its hours go to the part before it, or to the next if it is the first. */
function withoutPeriod(ruleset: Ruleset, id: string): Ruleset {
  const { periods } = ruleset.day;
  const ids = Object.keys(periods);
  const heir = ids[ids.indexOf(id) - 1] ?? ids[1];
  if (!heir) return ruleset;
  const to = periods[heir]!.hours + periods[id]!.hours;
  return withChanges(removed(ruleset, 'period', id), [{ path: ['day', 'periods', heir, 'hours'], to }]);
}

export function DayForm({ rules }: FormProps) {
  const day = at(rules, 'day');
  const periods = at(day, 'periods');
  const ids = Object.keys(periods.value);
  return (
    <>
      <Sentence>
        A hex is <Figure label="Hex width" slot={at(rules, 'hexMiles')} /> miles across.
      </Sentence>
      <p className="text-muted">
        The day’s parts run from {clock(0)} and add up to 24 hours. To add one, split another. An encounter check that
        is made only in a part that you remove goes with it.
      </p>
      {ids.map((id, place) => (
        <Row key={id} label={`Part ${place + 1}`} onRemove={() => rules.set(withoutPeriod(rules.value, id))}>
          <Words label="Name" slot={at(at(periods, id), 'name')} />
          <Figure label="Hours" slot={at(at(periods, id), 'hours')} /> <span className="mr-4">hours</span>
          <Flag label="Marching" slot={at(at(periods, id), 'marching')} />
          {ids.length < LIMITS.ruleset.periods && (
            <Button look="quiet" className="ml-auto px-2" onClick={() => periods.set(split(periods.value, id))}>
              Split
            </Button>
          )}
        </Row>
      ))}
      <Flag label="A traveller can take a new role for each marching part" slot={at(day, 'rolesEachPeriod')} />
    </>
  );
}

const FAILURES = {
  never: 'does nothing: nobody gets lost',
  hours: 'costs hours, and is made again',
  day: 'leaves the party lost for the day',
  drift: 'makes the party drift, unawares',
};
const EVERY = { day: 'each morning', period: 'in each marching part of the day', hex: 'on entering each hex' };

export function NavigationForm({ rules }: FormProps) {
  const navigation = at(rules, 'navigation');
  const { failure, onRoads } = navigation.value;
  const able = Object.fromEntries(Object.entries(rules.value.roles).filter(([, role]) => canNavigate(role)));
  return (
    <>
      <Sentence>
        A failed check <Choice label="A failed check" slot={at(navigation, 'failure')} options={FAILURES} />
      </Sentence>
      {failure !== 'never' && (
        <>
          <Sentence>
            The <Choice label="Who navigates" slot={at(navigation, 'role')} options={namesOf(able)} /> rolls
            <Choice label="How often" slot={at(navigation, 'every')} options={EVERY} />
          </Sentence>
          {Object.keys(able).length === 0 && (
            <p className="text-muted">First add a role for one traveller, with a roll and a duty on the move.</p>
          )}
          {failure !== 'day' && (
            <Sentence>
              A wrong turn costs <Words label="Hours lost" size="dice" slot={at(navigation, 'hoursLost')} /> hours.
            </Sentence>
          )}
          {failure === 'drift' && (
            <Sentence>
              It takes a miss by <Figure label="Drifts at" blank="1" slot={at(navigation, 'driftAt')} /> or more to
              drift. Less is a wrong turn.
            </Sentence>
          )}
          <Sentence>
            A mapped hex adds <Figure label="Mapped bonus" blank="0" slot={at(navigation, 'mappedBonus')} /> to the
            check.
          </Sentence>
          <Flag label="Roads need navigation too" stated slot={at(navigation, 'onRoads')} />
          {onRoads && (
            <Sentence>
              On a road the DC is <Figure label="DC on a road" blank="land’s" slot={at(navigation, 'roadDc')} />
            </Sentence>
          )}
        </>
      )}
    </>
  );
}

export function ExploringForm({ rules }: FormProps) {
  const exploring = at(rules, 'exploring');
  const { roles, speed } = rules.value;
  return (
    <>
      <Sentence>
        Exploring a hex takes as long as crossing it <Figure label="Crossings" slot={at(exploring, 'widths')} /> times
        {speed.paces && (
          <Choice label="Pace" slot={at(exploring, 'pace')} options={namesOf(speed.paces)} none="at any pace" />
        )}
      </Sentence>
      <Sentence>
        Someone must be the{' '}
        <Choice label="Role" slot={at(exploring, 'role')} options={namesOf(roles)} none="(no role)" />
      </Sentence>
      <Flag label="It takes two explorers, who do nothing else" slot={at(exploring, 'twoExplorers')} />
      <Sentence>
        Each day earns every character <Figure label="XP for each day" slot={at(exploring, 'xpPercent')} /> % of their
        low XP budget.
      </Sentence>
      <Sentence>
        Each day adds <Figure label="Map value for each day" slot={at(exploring, 'silver')} /> sp to the map’s value.
      </Sentence>
    </>
  );
}
