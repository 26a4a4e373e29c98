import { usualPace } from '@/lib/ruleset/lookups';
import type { Pace } from '@/lib/ruleset/schema/movement';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { withSpeedBy } from '@/lib/ruleset/speed-kinds';
import { CONDITION_IDS, CONDITIONS } from '@/lib/terms/weather';
import { Choice, Figure, Flag, kindOf, List, Maybe, Sentence, Words } from '../blanks';
import { at } from '../slot';
import { Modifiers } from './effects';
import { type FormProps } from './form';

const SET_BY = { terrain: 'the terrain alone', pace: 'the pace', travellers: 'the pace and the slowest traveller' };
const SLOWED = {
  'in-proportion': 'slows the party as much',
  halve: 'halves the distance, at half speed',
  'slowest-pace': 'forces the slowest pace, at half speed',
};

export function SpeedForm({ rules }: FormProps) {
  const speed = at(rules, 'speed');
  const { by, paces } = speed.value;
  return (
    <>
      <Sentence>
        Speed is set by
        <Choice
          label="Speed is set by"
          options={SET_BY}
          slot={kindOf(rules, by, (chosen) => withSpeedBy(rules.value, chosen as typeof by))}
        />
      </Sentence>
      <p className="text-muted">Changing this converts the figures of every terrain and pace.</p>
      {by !== 'travellers' && (
        <Sentence>
          A slowed walker{' '}
          <Choice label="A slowed walker" slot={at(speed, 'slowed')} options={SLOWED} none="changes nothing" />
        </Sentence>
      )}
      {paces && <Flag label="A road raises the terrain’s highest pace by a step" slot={at(speed, 'roadsRaisePace')} />}
    </>
  );
}

export function freshPace(ruleset: Ruleset): Pace {
  const { milesADay, perTenFeet } = ruleset.speed.paces?.[usualPace(ruleset)] ?? {};
  return { name: '', ...(milesADay && { milesADay }), ...(perTenFeet && { perTenFeet }) };
}

export function PaceForm({ rules, id }: FormProps) {
  const paces = at(at(rules, 'speed'), 'paces');
  const pace = at(paces, id);
  const { by } = rules.value.speed;
  const others = Object.entries(paces.value!).filter(([other]) => other !== id);
  const ids = Object.keys(paces.value!);
  const placed = (faster: string) =>
    Object.fromEntries(others.toSpliced(others.findIndex(([other]) => other === faster) + 1, 0, [id, pace.value]));
  return (
    <>
      <Sentence>
        The <Words label="Name" example="Forced" slot={at(pace, 'name')} /> pace
        {by === 'pace' && (
          <>
            {' '}
            goes <Figure label="Miles a day" slot={at(pace, 'milesADay')} /> miles a day.
          </>
        )}
        {by === 'travellers' && (
          <>
            {' '}
            goes <Figure label="Miles an hour" slot={at(pace, 'perTenFeet')} /> miles an hour for each 10 ft of speed.
          </>
        )}
        {by === 'terrain' && ' changes no speed, since the terrain alone sets that.'}
      </Sentence>
      {others.length > 0 && (
        <Sentence>
          From fast to slow, it comes
          <Choice
            label="Its place"
            none="first"
            options={Object.fromEntries(others.map(([other, { name }]) => [other, `after ${name}`]))}
            slot={kindOf(paces, ids[ids.indexOf(id) - 1], placed)}
          />
        </Sentence>
      )}
      {by === 'travellers' && (
        <List
          label="Particular speeds"
          what="a particular speed"
          slot={at(pace, 'bySpeed')}
          fresh={{ feet: 30, milesAnHour: 3 }}
        >
          {(row) => (
            <>
              At <Figure label="Feet" slot={at(row, 'feet')} /> ft, it goes
              <Figure label="Its miles an hour" slot={at(row, 'milesAnHour')} /> miles an hour.
            </>
          )}
        </List>
      )}
      <Modifiers ruleset={rules.value} slot={at(pace, 'checks')} />
      <Sentence>
        It adds <Figure label="Passive Perception" blank="0" slot={at(pace, 'passivePerception')} /> to passive
        Perception.
      </Sentence>
      <div>
        <Flag label="It is too hurried for foraging and the like" slot={at(pace, 'hurried')} />
        <Flag label="It is slow enough for anyone to scout ahead" slot={at(pace, 'leisurely')} />
      </div>
      <Sentence>
        Also: <Words label="Note" size="line" optional example="Anything for you to settle" slot={at(pace, 'note')} />
      </Sentence>
    </>
  );
}

export function ConditionsForm({ rules }: FormProps) {
  const all = at(at(rules, 'speed'), 'conditions');
  const conditions: typeof all = {
    ...all,
    set: (some = {}) => all.set(Object.keys(some).length > 0 ? some : undefined),
  };
  return (
    <div>
      {CONDITION_IDS.map((id) => (
        <Maybe key={id} label={CONDITIONS[id].name} slot={at(conditions, id)} fresh={{ speed: 0.75 }}>
          {(condition) => (
            <>
              <Sentence>
                Speed is multiplied by <Figure label="Speed" slot={at(condition, 'speed')} />
              </Sentence>
              <Modifiers ruleset={rules.value} slot={at(condition, 'checks')} />
            </>
          )}
        </Maybe>
      ))}
    </div>
  );
}
