import { FigureTable } from '@/components/rules/figure-table';
import { useGm } from '@/lib/client/store';
import type { Chance, EncounterCheck } from '@/lib/ruleset/schema/encounters';
import { BAND_IDS, BANDS } from '@/lib/terms/bands';
import { Choice, Figure, Flag, kindOf, List, Maybe, Sentence, Several, Words } from '../blanks';
import { at, narrowed, type Slot } from '../slot';
import { namesOf, type FormProps } from './form';

const ONE_IN_SIX = { dice: '1d6', from: 1, to: 1 };
export const FRESH_CHECK: EncounterCheck = { when: 'night', chance: ONE_IN_SIX, brings: 'd100' };

const WHENS = { entering: 'on entering a hex', night: 'once each night', periods: 'in these parts of the day' };
const CHANCES = { dice: 'when', always: 'always', never: 'never' };
const BRINGS = {
  d100: 'the d100, which may be a quiet road',
  encounter: 'the d100, but never a quiet road',
  table: 'your own table for the place',
};

function ChanceBlanks({ slot }: { slot: Slot<Chance> }) {
  const kind = typeof slot.value === 'string' ? slot.value : 'dice';
  const roll = narrowed<typeof ONE_IN_SIX>(slot);
  const bounds = { min: 1, max: 10_000, step: 1 };
  return (
    <>
      <Choice
        label="Chance"
        options={CHANCES}
        slot={kindOf(slot, kind, (chosen) => (chosen === 'dice' ? ONE_IN_SIX : (chosen as Chance)))}
      />
      {kind === 'dice' && (
        <>
          <Words label="Dice" size="dice" slot={at(roll, 'dice')} /> shows
          <Figure label="From" slot={at(roll, 'from')} {...bounds} /> to{' '}
          <Figure label="To" slot={at(roll, 'to')} {...bounds} />
        </>
      )}
    </>
  );
}

const ELSEWHERE = {
  onRoads: 'The chance is different on roads',
  inExploredCountry: 'The chance is different in explored country',
};

export function CheckForm({ rules, id }: FormProps) {
  const check = at(at(at(rules, 'encounters'), 'checks'), id);
  const when = at(check, 'when');
  const { chance } = check.value;
  const regions = Object.values(useGm((gm) => gm.regions)).map(({ name }) => name);
  const kind = Array.isArray(when.value) ? 'periods' : when.value;
  return (
    <>
      <Sentence>
        Check
        <Choice
          label="When"
          options={WHENS}
          slot={kindOf(when, kind, (chosen) => (chosen === 'periods' ? [] : (chosen as 'night')))}
        />
      </Sentence>
      {kind === 'periods' && (
        <Several label="Once in each of" slot={narrowed(when)} options={namesOf(rules.value.day.periods)} />
      )}
      <Sentence>
        Something comes <ChanceBlanks slot={at(check, 'chance')} />
      </Sentence>
      <Sentence>
        To see what, roll <Choice label="What is rolled" slot={at(check, 'brings')} options={BRINGS} />
      </Sentence>
      <div>
        {typeof chance === 'object' && (
          <Maybe
            label="Some rolls show only tracks"
            slot={at(check, 'tracks')}
            fresh={{ from: chance.to + 1, to: chance.to + 1 }}
          >
            {(tracks) => (
              <Sentence>
                From <Figure label="Tracks from" slot={at(tracks, 'from')} /> to{' '}
                <Figure label="Tracks to" slot={at(tracks, 'to')} />
              </Sentence>
            )}
          </Maybe>
        )}
        {(['onRoads', 'inExploredCountry'] as const).map((where) => (
          <Maybe<Chance> key={where} label={ELSEWHERE[where]} slot={at(check, where)} fresh="never">
            {(there) => (
              <Sentence>
                There, something comes <ChanceBlanks slot={there} />
              </Sentence>
            )}
          </Maybe>
        ))}
      </div>
      {(regions.length > 0 || check.value.inRegions) && (
        <List
          label="In regions, which players are not shown"
          what="a chance for one region"
          slot={at(check, 'inRegions')}
          fresh={{ region: '', chance }}
        >
          {(regional) => (
            <>
              In
              <Choice
                label="Region"
                slot={at(regional, 'region')}
                options={Object.fromEntries(
                  [...regions, regional.value.region].filter(Boolean).map((name) => [name, name]),
                )}
              />
              something comes <ChanceBlanks slot={at(regional, 'chance')} />
            </>
          )}
        </List>
      )}
    </>
  );
}

export function BandsForm({ rules }: FormProps) {
  const bands = at(at(rules, 'encounters'), 'bands');
  return (
    <>
      <p className="text-muted">Every face from 1 to 100 must fall in exactly one band.</p>
      <FigureTable
        caption="The bands of the d100"
        headings={['Result', 'From', 'To']}
        rows={BAND_IDS.map((band) => [
          BANDS[band].name,
          <Figure key="from" label={`${BANDS[band].name}: From`} slot={at(at(bands, band), 'from')} />,
          <Figure key="to" label={`${BANDS[band].name}: To`} slot={at(at(bands, band), 'to')} />,
        ])}
      />
    </>
  );
}

export function LookoutsForm({ rules }: FormProps) {
  return (
    <Flag
      label="Anyone who is not too busy warns the party of an ambush, with passive Perception"
      slot={at(at(rules, 'encounters'), 'passiveLookouts')}
    />
  );
}
