import type { Modifier, Save } from '@/lib/ruleset/schema/basics';
import type { Effect, EffectOf, Outcome } from '@/lib/ruleset/schema/effects';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { ABILITIES } from '@/lib/terms/characters';
import { Choice, Figure, Flag, kindOf, List, Maybe, Sentence, Some, Words, type Options } from '../blanks';
import { at, narrowed, type Slot } from '../slot';
import { namesOf, stockOptions, TEST_OPTIONS } from './form';

interface Props<Value> {
  ruleset: Ruleset;
  slot: Slot<Value>;
}

export const USUAL_SAVE: Save = { ability: 'con', dc: 10 };

export function SaveBlanks({ slot }: { slot: Slot<Save> }) {
  return (
    <Sentence>
      A DC <Figure label="Save DC" slot={at(slot, 'dc')} />
      <Choice label="Ability" slot={at(slot, 'ability')} options={ABILITIES} /> save
    </Sentence>
  );
}

const EDGES = { advantage: 'Advantage', disadvantage: 'Disadvantage', number: 'A bonus or penalty of' };

function ModifierBlanks({ ruleset, slot }: Props<Modifier>) {
  const gives = at(slot, 'gives');
  const kind = typeof gives.value === 'number' ? 'number' : gives.value;
  return (
    <>
      <Choice
        label="Kind of bonus"
        options={EDGES}
        slot={kindOf(gives, kind, (edge) => (edge === 'number' ? 5 : (edge as 'advantage')))}
      />
      {kind === 'number' && <Figure label="Bonus" slot={narrowed(gives)} min={-20} max={20} step={1} />}
      for <Some label="Roles" slot={at(slot, 'roles')} options={namesOf(ruleset.roles)} none="anyone" />
      using <Some label="Skills" slot={at(slot, 'skills')} options={TEST_OPTIONS} none="any skill" />
    </>
  );
}

export function Modifiers({ ruleset, slot, saves }: Props<Modifier[] | undefined> & { saves?: boolean }) {
  return (
    <List label="On checks" what="a bonus or penalty" slot={slot} fresh={{ gives: 'disadvantage' }}>
      {(modifier) => (
        <>
          <ModifierBlanks ruleset={ruleset} slot={modifier} />
          {(saves || modifier.value.saves) && <Flag label="On saves instead" slot={at(modifier, 'saves')} />}
        </>
      )}
    </List>
  );
}

type Kinds<Kind extends Effect['do']> = { [Each in Kind]: [words: string, fresh: Omit<EffectOf<Each>, 'do'>] };

const OUTCOMES: Kinds<Outcome['do']> = {
  gain: ['The party gains', { supply: 'food', amount: '1d6' }],
  lose: ['The party loses', { supply: 'food', amount: '1' }],
  'gain-hours': ['The party saves time', { hours: '1' }],
  'lose-hours': ['The party loses time', { hours: '1' }],
  tire: ['The traveller tires', { levels: 1 }],
  refresh: ['The traveller recovers', { levels: 1 }],
  boost: ['The next check has', { name: '', gives: 'advantage' }],
  reveal: ['The party sees further', { hexes: 2 }],
  afflict: ['The traveller catches', { affliction: '' }],
  cure: ['Someone is cured of', { affliction: '' }],
  'roll-table': ['You roll on the table', { table: '' }],
  'ask-gm': ['You are asked to settle', { words: '' }],
};

const FEATS: Kinds<Exclude<Effect['do'], Outcome['do']>> = {
  forage: ['Finds food and water', { water: 'fills' }],
  cook: ['Improves d6 lb of food', {}],
  craft: ['Gathers for a craft', {}],
  map: ['Maps the country', {}],
  'find-bearings': ['Ends a drift', {}],
  'mark-trail': ['Marks a trail', {}],
  'clear-hazard': ['Clears a hazard', {}],
  'see-first': ['Sees an encounter first', {}],
  'sneak-ahead': ['Sneaks ahead', { initiative: 2, aloneAt: 5 }],
  'scout-next-hex': ['Scouts the next hex', {}],
  'raise-alarm': ['Raises the alarm', {}],
  clue: ['Finds a clue', {}],
};

const KINDS = { ...OUTCOMES, ...FEATS };
const freshEffect = (kind: string) => ({ do: kind, ...KINDS[kind as Effect['do']][1] }) as Effect;
const wordsOf = (kinds: Record<string, [string, object]>): Options =>
  Object.fromEntries(Object.entries(kinds).map(([kind, [words]]) => [kind, words]));

function EffectBlanks({ ruleset, slot }: Props<Effect>) {
  const kind = slot.value.do;
  const as = <Kind extends Effect['do']>(_: Kind) => narrowed<EffectOf<Kind>>(slot);
  switch (kind) {
    case 'gain':
    case 'lose':
      return (
        <>
          <Words label="Amount" size="dice" example="1d6" slot={at(as(kind), 'amount')} />
          <Choice label="Supply" slot={at(as(kind), 'supply')} options={{ ...stockOptions(ruleset), purse: 'sp' }} />
          {kind === 'gain' && (
            <>
              plus <Choice label="Modifier" slot={at(as(kind), 'plus')} options={ABILITIES} none="no modifier" />
            </>
          )}
        </>
      );
    case 'gain-hours':
    case 'lose-hours':
      return (
        <>
          <Words label="Hours" size="dice" example="1d4" slot={at(as(kind), 'hours')} /> hours
        </>
      );
    case 'tire':
    case 'refresh':
      return (
        <>
          by <Figure label="Levels" slot={at(as(kind), 'levels')} /> levels of exhaustion
          {kind === 'tire' && (
            <Maybe label="Unless they save" slot={at(as(kind), 'save')} fresh={USUAL_SAVE}>
              {(save) => <SaveBlanks slot={save} />}
            </Maybe>
          )}
        </>
      );
    case 'boost':
      return (
        <>
          <ModifierBlanks ruleset={ruleset} slot={narrowed(slot)} />
          shown as <Words label="Shown as" example="Good cheer" slot={at(as(kind), 'name')} />
        </>
      );
    case 'reveal':
      return (
        <>
          <Figure label="Hexes" slot={at(as(kind), 'hexes')} /> hexes in every direction
        </>
      );
    case 'afflict':
    case 'cure': {
      const options = namesOf(ruleset.afflictions);
      return (
        <>
          <Choice label="Affliction" slot={at(as(kind), 'affliction')} options={options} />
          {Object.keys(options).length === 0 && (
            <span className="text-muted">
              There is none yet. Close this, which keeps what you have typed, and add one under Dusk and rest.
            </span>
          )}
        </>
      );
    }
    case 'roll-table':
      return <Words label="Name of the table" slot={at(as(kind), 'table')} />;
    case 'ask-gm':
      return <Words label="Words for you" size="line" slot={at(as(kind), 'words')} />;
    case 'forage':
      return (
        <>
          <Choice
            label="Water"
            slot={at(as(kind), 'water')}
            options={{ fills: 'filling the skins', gallons: 'by the gallon' }}
          />
          <Flag label="A bow or a herbalism kit helps" slot={at(as(kind), 'gear')} />
        </>
      );
    case 'sneak-ahead':
      return (
        <>
          for + <Figure label="Initiative" slot={at(as(kind), 'initiative')} /> initiative, and is caught alone on
          missing by <Figure label="Caught alone at" slot={at(as(kind), 'aloneAt')} />
        </>
      );
    default:
      return null;
  }
}

interface EffectsProps extends Props<Effect[] | undefined> {
  label: string;
  /** Finishes "Add…". */
  what: string;
  /** It may hold what only a duty can do. */
  feats?: boolean;
}

export function Effects({ ruleset, feats, ...list }: EffectsProps) {
  const options = wordsOf(feats ? KINDS : OUTCOMES);
  return (
    <List {...list} fresh={freshEffect(feats ? 'gain' : 'tire')}>
      {(effect) => (
        <>
          <Choice label="What happens" options={options} slot={kindOf(effect, effect.value.do, freshEffect)} />
          <EffectBlanks ruleset={ruleset} slot={effect} />
        </>
      )}
    </List>
  );
}
