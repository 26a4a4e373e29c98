import { GlyphPicker } from '@/components/gm/glyph-picker';
import { Fold } from '@/components/ui/fold';
import { RULESETS } from '@/lib/ruleset/built-in/all';
import { MINOR_SKILL } from '@/lib/ruleset/lookups';
import { unnamed } from '@/lib/ruleset/parts';
import type { Duty, Role } from '@/lib/ruleset/schema/roles';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { GEAR, TOOLS, type TestId } from '@/lib/terms/characters';
import { ROLE_GLYPHS } from '@/lib/terms/glyphs';
import { signed } from '@/lib/text/figures';
import { Choice, Figure, Flag, kindOf, Maybe, Sentence, Some, Words } from '../blanks';
import { at, narrowed, type Slot } from '../slot';
import { Effects } from './effects';
import { stockOptions, TEST_OPTIONS, type FormProps } from './form';

export const FRESH_ROLE: Role = {
  name: '',
  glyph: 'campfire',
  check: { skills: ['survival'] },
  travelling: { text: '', dc: 15 },
};

const DCS = {
  number: 'a DC of',
  navigation: 'the land’s navigation DC',
  forage: 'the land’s forage DC',
  search: 'the land’s search DC',
};

function DutyBlanks({ ruleset, slot, rolls }: { ruleset: Ruleset; slot: Slot<Duty>; rolls: boolean }) {
  const dc = at(slot, 'dc');
  const kind = typeof dc.value === 'number' ? 'number' : dc.value;
  const fresh = (chosen: string) => (chosen === 'number' ? 15 : ((chosen || undefined) as Duty['dc']));
  return (
    <>
      <Sentence>
        Its player is told{' '}
        <Words label="The duty in a line" size="line" example="Keep spirits up." slot={at(slot, 'text')} />
      </Sentence>
      {rolls && (
        <Sentence>
          It rolls against <Choice label="Against" options={DCS} none="no DC" slot={kindOf(dc, kind, fresh)} />
          {kind === 'number' && <Figure label="DC" slot={narrowed(dc)} min={1} max={40} step={1} />}
          <Flag label="With advantage" slot={at(slot, 'advantage')} />
        </Sentence>
      )}
      <Effects ruleset={ruleset} feats label="On a success" what="what a success brings" slot={at(slot, 'success')} />
      {rolls && (
        <>
          <Effects ruleset={ruleset} label="On a failure" what="what a failure brings" slot={at(slot, 'failure')} />
          <Effects
            ruleset={ruleset}
            feats
            label="Whatever the roll"
            what="what it always does"
            slot={at(slot, 'always')}
          />
        </>
      )}
    </>
  );
}

/** The roles of the built-in rulesets that these rules have nothing like, each once. */
function rolesToBorrow({ roles }: Ruleset) {
  const offers = new Map<string, { role: Role; from: string }>();
  for (const ruleset of Object.values(RULESETS)) {
    for (const [id, role] of Object.entries(ruleset.roles)) {
      if (!roles[id] && !offers.has(id)) offers.set(id, { role, from: ruleset.name });
    }
  }
  return offers;
}

function Borrow({ ruleset, slot }: { ruleset: Ruleset; slot: Slot<Role> }) {
  const offers = rolesToBorrow(ruleset);
  const options = Object.fromEntries([...offers].map(([id, { role, from }]) => [id, `${role.name}, from ${from}`]));
  const chosen = [...offers].find(([, { role }]) => role.name === slot.value.name)?.[0];
  return (
    <Sentence>
      Start from
      <Choice
        label="Start from"
        options={options}
        none="nothing"
        slot={kindOf(slot, chosen, (id) => offers.get(id)?.role ?? FRESH_ROLE)}
      />
    </Sentence>
  );
}

export function RoleForm({ rules, id }: FormProps) {
  const ruleset = rules.value;
  const role = at(at(rules, 'roles'), id);
  const check = narrowed<NonNullable<Role['check']>>(at(role, 'check'));
  const skills: Slot<string[] | undefined> = {
    ...at(check, 'skills'),
    set: (chosen) => (chosen ? at(check, 'skills').set(chosen as TestId[]) : at(role, 'check').set(undefined)),
  };
  const rolls = role.value.check !== undefined;
  return (
    <>
      {id === unnamed(0) && <Borrow ruleset={ruleset} slot={role} />}
      <Sentence>
        The <Words label="Name" example="Minstrel" slot={at(role, 'name')} /> rolls
        <Some label="Skills that it rolls" slot={skills} options={TEST_OPTIONS} none="nothing" />
      </Sentence>
      <Sentence>
        It can be held by <Figure label="Most holders" blank="any" slot={at(role, 'most')} /> travellers at once.
      </Sentence>
      <Maybe label="It has a duty on the move" slot={at(role, 'travelling')} fresh={role.value.camp ?? { text: '' }}>
        {(duty) => <DutyBlanks ruleset={ruleset} slot={duty} rolls={rolls} />}
      </Maybe>
      <Maybe label="It has a duty on a Camp day" slot={at(role, 'camp')} fresh={role.value.travelling ?? { text: '' }}>
        {(duty) => <DutyBlanks ruleset={ruleset} slot={duty} rolls={rolls} />}
      </Maybe>
      <Fold title="Symbol, tools and limits">
        <GlyphPicker glyphs={ROLE_GLYPHS} value={role.value.glyph} onChange={at(role, 'glyph').set} />
        {rolls && (
          <>
            <Sentence>
              It may roll{' '}
              <Choice label="Second skill" slot={at(check, 'minor')} options={TEST_OPTIONS} none="nothing else" />
              at {signed(MINOR_SKILL)}.
            </Sentence>
            <Sentence>
              Proficiency with <Choice label="Tool" slot={at(check, 'tool')} options={TOOLS} none="no tool" /> helps.
            </Sentence>
            <Sentence>
              Carrying{' '}
              <Choice label="Tool that stacks" slot={at(check, 'stackingTool')} options={TOOLS} none="no tool" />
              adds the proficiency bonus again.
            </Sentence>
          </>
        )}
        <Sentence>
          It must carry <Choice label="Gear" slot={at(role, 'gear')} options={GEAR} none="nothing" />
        </Sentence>
        <Sentence>
          Each day it uses one of the
          <Choice
            label="Supply that it uses"
            slot={at(role, 'uses')}
            options={stockOptions(ruleset)}
            none="(nothing)"
          />
        </Sentence>
        <Sentence>
          It multiplies the party’s speed by <Figure label="Speed" blank="1" slot={at(role, 'speed')} />
        </Sentence>
        <div>
          <Flag label="It cannot be done at a hurried pace" slot={at(role, 'unhurried')} />
          <Flag label="It has nothing to do while the party explores" slot={at(role, 'onlyPassing')} />
          <Flag label="Its holder is too busy to keep watch" slot={at(role, 'busy')} />
          <Flag label="Its player may edit the stores" slot={at(role, 'keepsStores')} />
        </div>
      </Fold>
    </>
  );
}
