import { saveWords } from '@/lib/narration/rule-words';
import { afflictionWords } from '@/lib/narration/rules';
import { timetableOf } from '@/lib/ruleset/timetable';
import { DEATH_LEVEL, EXHAUSTION_2014, EXHAUSTION_2024 } from '@/lib/terms/characters';
import { decimal } from '@/lib/text/figures';
import { Add, Change } from './change';
import { FigureTable } from './figure-table';
import { Ours, Rule, type RulesProps } from './rule';

const in2024 = (level: number) =>
  level === DEATH_LEVEL
    ? 'death'
    : `−${level * EXHAUSTION_2024.d20} to d20 tests and −${level * EXHAUSTION_2024.feet} ft of speed`;

export function DuskRules({ rules }: RulesProps) {
  const is2014 = rules.edition === '2014';
  const { day, exhaustion, afflictions = {} } = rules.ruleset;
  const { armour, restNeedsCamp } = exhaustion;
  return (
    <>
      <Rule name="In this order" ruling>
        Saves for a forced march; the day’s finds go into the stores; supper; hunger and thirst; {armour && 'armour; '}
        the night; a long rest.
      </Rule>
      <Rule name="Forced march">
        {day.forcedMarchDc === undefined ? (
          'Marching on after dusk calls for no save.'
        ) : (
          <>
            <Ours>Each full hour on the move</Ours> beyond {decimal(timetableOf({ day }).travelHours)} calls for a
            Constitution save, at DC {day.forcedMarchDc} + the extra hours so far. Each failure is a level of
            exhaustion.
          </>
        )}
      </Rule>
      <Rule name="Armour">
        {armour
          ? 'Whoever spent the day travelling, exploring or lost in medium or heavy armour gains a level. It can be stowed for the day instead, and a Camp day costs nothing.'
          : 'Marching in it is not tiring.'}
      </Rule>
      <Rule name="The long rest">
        It removes one level{is2014 && ' from anyone who has had some food and drink'}
        {restNeedsCamp && (
          <>
            , <Ours>but only after a Camp day or in a settlement</Ours>
          </>
        )}
        . A level that hunger or thirst caused stays until a full day’s food or water.{' '}
        {armour &&
          !restNeedsCamp &&
          'So armour’s level tells only at night, or on top of hunger, thirst or a forced march.'}
      </Rule>
      <Change kind="exhaustion" what="marches, armour and rest" />
      <Rule name="Exhaustion">
        {is2014 && 'Each level adds to those before it. '}Hexmarch works it into every check and speed. Nobody dies of
        it until the GM confirms it.
      </Rule>
      <FigureTable
        wordy
        caption="Levels of exhaustion"
        headings={['Level', 'Effect']}
        rows={EXHAUSTION_2014.map((effect, place) => [place + 1, is2014 ? effect : in2024(place + 1)])}
      />
      {Object.entries(afflictions).map(([id, affliction]) => (
        <Rule key={id} name={affliction.name}>
          {affliction.save && `It is resisted with ${saveWords(affliction.save)}. `}
          {afflictionWords(rules.ruleset, affliction)} <Change small kind="affliction" id={id} what={affliction.name} />
        </Rule>
      ))}
      <Add kind="affliction" what="an affliction" />
    </>
  );
}
