import { unnamed } from '@/lib/ruleset/parts';
import type { Affliction, DailyChange, SupplyRule } from '@/lib/ruleset/schema/survival';
import { WEATHERS } from '@/lib/terms/weather';
import { Choice, Figure, Flag, kindOf, List, Maybe, Sentence, Some, Words } from '../blanks';
import { at, type Slot } from '../slot';
import { Effects, Modifiers, SaveBlanks, USUAL_SAVE } from './effects';
import { namesOf, stockOptions, terrainOptions, type FormProps } from './form';

export function SustenanceForm({ rules }: FormProps) {
  const sustenance = at(rules, 'sustenance');
  return (
    <>
      <Sentence>
        Each day a traveller needs <Figure label="Pounds of food" slot={at(sustenance, 'food')} /> lb of food and
        <Figure label="Gallons of water" slot={at(sustenance, 'water')} /> gallons of water.
      </Sentence>
      <Flag label="Rivers and lakes fill the skins" stated slot={at(sustenance, 'riversRefill')} />
      {!sustenance.value.riversRefill && (
        <Effects
          ruleset={rules.value}
          label="Drinking from a river"
          what="a risk of drinking from a river"
          slot={at(sustenance, 'riverWater')}
        />
      )}
    </>
  );
}

const EACH_A_DAY: DailyChange = { does: 'use', amount: 1, per: 'traveller' };
const WAGE: DailyChange = { does: 'use', amount: 20, of: 'purse', per: 'party' };
export const FRESH_SUPPLY: SupplyRule = { name: '', unit: '', daily: [EACH_A_DAY] };

const PER = { traveller: 'each traveller', party: 'the party', item: 'each one in store' };
const KINDS = { stored: 'is kept in store', wage: 'is a wage or a toll' };

function DailyBlanks({ rules, id, slot }: FormProps & { slot: Slot<DailyChange> }) {
  const { unit } = rules.value.supplies![id]!;
  const { [id]: _, ...others } = stockOptions(rules.value);
  const { item: __, ...unstored } = PER;
  const stored = unit !== undefined;
  return (
    <>
      <Choice label="Who" slot={at(slot, 'per')} options={stored ? PER : unstored} />
      <Choice label="Uses or gains" slot={at(slot, 'does')} options={{ use: 'uses', gain: 'brings in' }} />
      <Figure label="Amount" slot={at(slot, 'amount')} />
      <Choice
        label="Of what"
        slot={at(slot, 'of')}
        options={others}
        none={stored ? `${unit} of this`.trim() : undefined}
      />
      in <Some label="Terrains" slot={at(slot, 'terrains')} options={terrainOptions(rules.value)} none="any terrain" />
      and <Some label="Weather" slot={at(slot, 'weather')} options={namesOf(WEATHERS)} none="any weather" />
    </>
  );
}

export function SupplyForm({ rules, id }: FormProps) {
  const supply = at(at(rules, 'supplies'), id);
  const { name, unit, without } = supply.value;
  const stored = unit !== undefined;
  const fresh = (kind: string) => ({
    ...(kind === 'wage' ? { daily: [WAGE] } : FRESH_SUPPLY),
    name,
    ...(without && { without }),
  });
  return (
    <>
      <Sentence>
        <Words label="Name" example="Torches" slot={at(supply, 'name')} />
        {id === unnamed(0) && (
          <Choice label="Kind" options={KINDS} slot={kindOf(supply, stored ? 'stored' : 'wage', fresh)} />
        )}
      </Sentence>
      {stored && (
        <>
          <Sentence>
            It is counted in <Words label="Unit" example="doses" slot={at(supply, 'unit')} /> and a party starts with
            <Figure label="Starting stock" blank="0" slot={at(supply, 'start')} />
          </Sentence>
          <Sentence>
            A settlement sells one for <Figure label="Price" blank="none" slot={at(supply, 'price')} /> sp.
          </Sentence>
        </>
      )}
      <List label="Each day" what="a daily use or gain" slot={at(supply, 'daily')} fresh={stored ? EACH_A_DAY : WAGE}>
        {(change) => <DailyBlanks rules={rules} id={id} slot={change} />}
      </List>
      <Effects
        ruleset={rules.value}
        label="Going without"
        what="a cost of going without"
        slot={at(supply, 'without')}
      />
    </>
  );
}

export function ExhaustionForm({ rules }: FormProps) {
  const exhaustion = at(rules, 'exhaustion');
  return (
    <div>
      <Maybe label="A forced march calls for saves" slot={at(at(rules, 'day'), 'forcedMarchDc')} fresh={10}>
        {(dc) => (
          <Sentence>
            At DC <Figure label="Forced march DC" slot={dc} /> plus the extra hours.
          </Sentence>
        )}
      </Maybe>
      <Flag label="A day on the move in medium or heavy armour is tiring" stated slot={at(exhaustion, 'armour')} />
      <Flag label="Real rest needs a Camp day or a settlement" stated slot={at(exhaustion, 'restNeedsCamp')} />
    </div>
  );
}

export const FRESH_AFFLICTION: Affliction = { name: '', save: USUAL_SAVE, endingSave: USUAL_SAVE };

export function AfflictionForm({ rules, id }: FormProps) {
  const affliction = at(at(rules, 'afflictions'), id);
  return (
    <>
      <Sentence>
        It is called <Words label="Name" example="Marsh fever" slot={at(affliction, 'name')} />
      </Sentence>
      <Maybe label="A save resists it" slot={at(affliction, 'save')} fresh={USUAL_SAVE}>
        {(save) => <SaveBlanks slot={save} />}
      </Maybe>
      <Modifiers ruleset={rules.value} saves slot={at(affliction, 'checks')} />
      <Sentence>
        It multiplies the traveller’s speed by <Figure label="Speed" blank="1" slot={at(affliction, 'speed')} />
      </Sentence>
      <div>
        <Flag label="While it lasts, rest lifts no exhaustion" slot={at(affliction, 'stopsRest')} />
        <Maybe
          label="A save at dawn ends it"
          slot={at(affliction, 'endingSave')}
          fresh={affliction.value.save ?? USUAL_SAVE}
        >
          {(save) => <SaveBlanks slot={save} />}
        </Maybe>
        <Maybe label="It passes with time" slot={at(affliction, 'days')} fresh={3}>
          {(days) => (
            <Sentence>
              After <Figure label="Days" slot={days} /> days.
            </Sentence>
          )}
        </Maybe>
      </div>
      <p className="text-muted">
        It is caught by failing at a role, going without a supply or drinking from a river, where you say so.
      </p>
    </>
  );
}
