import { Glyph } from '@/components/ui/glyph';
import { effectsWords, either } from '@/lib/narration/rule-words';
import { MINOR_SKILL, supplyNamed } from '@/lib/ruleset/lookups';
import type { Effect } from '@/lib/ruleset/schema/effects';
import type { Duty, Role } from '@/lib/ruleset/schema/roles';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { GEAR, testName, TOOLS } from '@/lib/terms/characters';
import { fraction, signed } from '@/lib/text/figures';
import { Add, Change } from './change';
import { Rule, type RulesProps } from './rule';

const lowered = (words: string) => words.replace(/^./, (first) => first.toLowerCase());

function dutyWords(ruleset: Ruleset, { check }: Role, duty: Duty, camp: boolean): string {
  const { text, dc, advantage, always, success = [], failure = [] } = duty;
  const rolled = check && dc !== undefined;
  const target = typeof dc === 'number' ? `DC ${dc}` : `the land’s ${dc} DC`;
  const outcome = (name: string, effects: Effect[]) =>
    effects.length > 0 && `${name}: ${lowered(effectsWords(ruleset, effects, camp))}`;
  const words = [
    text,
    effectsWords(ruleset, always, camp),
    rolled && `Roll against ${target}${advantage ? ', with advantage' : ''}.`,
    !rolled && check && advantage && 'Roll with advantage.',
    rolled ? outcome('Success', success) : effectsWords(ruleset, success, camp),
    rolled && outcome('Failure', failure),
  ];
  return words.filter(Boolean).join(' ');
}

function RoleCard({ ruleset, id, role }: { ruleset: Ruleset; id: string; role: Role }) {
  const { name, glyph, most, check, gear, uses, speed, travelling, camp } = role;
  const facts = [
    check
      ? either(check.skills.map(testName)) +
        (check.minor ? `, or ${testName(check.minor)} at ${signed(MINOR_SKILL)}` : '')
      : 'No roll',
    check?.tool && `Tool: ${TOOLS[check.tool].toLowerCase()}`,
    gear && `Must carry: ${GEAR[gear].toLowerCase()}`,
    most && `${most === 1 ? 'One' : most} at most`,
  ];
  const hurried = Object.values(ruleset.speed.paces ?? {}).flatMap((pace) => (pace.hurried ? pace.name : []));
  const notes = [
    travelling ? dutyWords(ruleset, role, travelling, false) : 'Has no duty on the move.',
    check?.stackingTool &&
      `Carrying ${TOOLS[check.stackingTool].toLowerCase()}, and being proficient with them, adds the proficiency bonus on top of the skill’s.`,
    uses &&
      `Uses one of the party’s ${supplyNamed(ruleset, uses).unit} of ${supplyNamed(ruleset, uses).name.toLowerCase()} a day.`,
    speed && `The party moves at ×${fraction(speed)}, however many hold this role.`,
    role.unhurried && hurried.length > 0 && `It cannot be done at ${either(hurried)} pace.`,
    role.busy && 'Too busy to keep watch.',
    role.keepsStores && 'May edit the stores and call for half rations.',
  ];
  const gist = (duty: Duty, inCamp: boolean) => dutyWords(ruleset, role, { ...duty, text: '' }, inCamp);
  const same = camp && travelling && gist(camp, true) === gist(travelling, false);

  return (
    <li className="flex flex-col gap-2 rounded-xl bg-panel p-4">
      <div className="flex items-center gap-3">
        <span className="hexagon grid size-12 shrink-0 place-items-center bg-paper text-ink">
          <Glyph name={glyph} className="size-6.5" />
        </span>
        <div className="min-w-0 flex-1">
          <h3 className="font-serif text-xl font-semibold break-words">{name}</h3>
          <p className="text-muted">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <Change small kind="role" id={id} what={name} />
      </div>
      <p className="text-base break-words">{notes.filter(Boolean).join(' ')}</p>
      {camp && (
        <p className="text-base break-words">
          <b className="font-semibold text-muted">On a Camp day.</b>{' '}
          {same ? 'The same.' : dutyWords(ruleset, role, camp, true)}
        </p>
      )}
    </li>
  );
}

export function RoleRules({ rules }: RulesProps) {
  const { ruleset } = rules;
  const roles = Object.entries(ruleset.roles);
  return (
    <>
      <Rule name="Taking a role">
        A traveller has one role {ruleset.day.rolesEachPeriod ? 'at a time' : 'a day'}, and keeps it until they choose
        another. It is fixed once they have rolled. A role that nobody takes does nothing.
      </Rule>
      <Rule name="Checks">
        Meeting the DC is a success, and a 1 or a 20 on the die is nothing special. Against Stealth, a tie fails. One
        roll covers the check and whatever it might find; the outcome is told when the day gets there. Lookouts roll
        every morning, so that being asked gives nothing away, and the best of them counts.
      </Rule>
      {roles.some(([, { check }]) => check?.minor ?? check?.tool) && (
        <Rule name="Second skills and tools" ruling>
          A role’s second skill is rolled at {signed(MINOR_SKILL)}. Proficiency with a role’s tool adds the proficiency
          bonus for someone who lacks the skill, and gives advantage to someone who has it.
        </Rule>
      )}
      <ul className="grid gap-3">
        {roles.map(([id, role]) => (
          <RoleCard key={id} ruleset={ruleset} id={id} role={role} />
        ))}
      </ul>
      <Add kind="role" what="a role" />
    </>
  );
}
