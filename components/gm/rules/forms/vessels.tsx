import { deepEqual } from 'fast-equals';
import { LIMITS } from '@/lib/input/limits';
import { unnamed } from '@/lib/ruleset/parts';
import type { VesselRule } from '@/lib/ruleset/schema/vessels';
import { USUAL_VESSELS, vesselRules } from '@/lib/ruleset/vessels';
import { Figure, Flag, More, Row, Sentence, Words } from '../blanks';
import { at, narrowed, type Slot } from '../slot';
import type { FormProps } from './form';

type Figures = typeof USUAL_VESSELS;

const FRESH_VESSEL: VesselRule = {
  name: '',
  glyph: 'sailboat',
  milesAnHour: 2,
  hours: 8,
  crew: 1,
  passengers: 5,
  price: 500,
};

/** The form shows every figure, and the document keeps only those that are not the usual ones. */
function vesselsSlot(rules: FormProps['rules']): Slot<Figures> {
  const { path, set } = at(rules, 'vessels');
  return {
    value: vesselRules(rules.value),
    path,
    set(figures) {
      const own = Object.entries(figures).filter(
        ([key, value]) => !deepEqual(value, USUAL_VESSELS[key as keyof Figures]),
      );
      set(own.length > 0 ? Object.fromEntries(own) : undefined);
    },
  };
}

function VesselBlanks({ slot }: { slot: Slot<VesselRule> }) {
  return (
    <>
      <Words label="Name" example="Raft" slot={at(slot, 'name')} /> makes
      <Figure label="Miles an hour" slot={at(slot, 'milesAnHour')} /> mph for
      <Figure label="Hours a day" slot={at(slot, 'hours')} /> hours a day.
      <span className="w-full" />
      It has <Figure label="Crew" slot={at(slot, 'crew')} /> crew and
      <Figure label="Passengers" slot={at(slot, 'passengers')} /> passengers, and costs
      <span className="*:w-28">
        <Figure label="Price" slot={at(slot, 'price')} />
      </span>{' '}
      sp.
      <div className="flex w-full flex-wrap gap-x-6">
        <Flag label="It can be carried" slot={at(slot, 'portable')} />
        <Flag label="It flies" slot={at(slot, 'flies')} />
      </div>
    </>
  );
}

export function VesselsForm({ rules }: FormProps) {
  const vessels = vesselsSlot(rules);
  const kinds = at(vessels, 'kinds');
  const ids = Object.keys(kinds.value);
  function add() {
    let number = 0;
    while (ids.includes(unnamed(number))) number++;
    at(kinds, unnamed(number)).set(FRESH_VESSEL);
  }
  return (
    <>
      <Sentence>
        Going downstream adds <Figure label="Current" slot={at(vessels, 'current')} /> mph.
      </Sentence>
      <Sentence>
        Speed is multiplied by <Figure label="Upstream" slot={at(vessels, 'upstream')} /> going upstream, by
        <Figure label="In a storm" slot={at(vessels, 'storm')} /> in a storm, and by
        <Figure label="Carrying" slot={at(vessels, 'carrying')} /> while carrying a boat.
      </Sentence>
      {ids.map((id) => (
        <Row
          key={id}
          label={kinds.value[id]!.name || 'This vessel'}
          onRemove={() => narrowed<undefined>(at(kinds, id)).set(undefined)}
        >
          <VesselBlanks slot={at(kinds, id)} />
        </Row>
      ))}
      {ids.length < LIMITS.ruleset.vessels && <More what="a vessel" onClick={add} />}
    </>
  );
}
