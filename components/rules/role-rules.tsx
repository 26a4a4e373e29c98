import { Glyph } from '@/components/ui/glyph';
import { ROLES } from '@/lib/commands/subjects/roles';
import type { RulesetId } from '@/lib/ruleset/built-in/all';
import { MINOR_SKILL } from '@/lib/ruleset/lookups';
import { GEAR, SKILLS, TOOLS } from '@/lib/terms/characters';
import { signed } from '@/lib/text/figures';
import { DUTIES } from './role-duties';
import { Rule, type RulesProps } from './rule';

const EVERY_DUTY = { ...DUTIES.journey, ...DUTIES.expedition };

function RoleCard({ ruleset, role }: { ruleset: RulesetId; role: RoleId }) {
  const { name, glyph, single } = ROLES[role];
  const { skills, minor, tool, stackingTool, needs } = roleRule(ruleset, role);
  const { travelling, camp } = DUTIES[ruleset][role] ?? EVERY_DUTY[role]!;
  const facts = [
    skills.map((skill) => SKILLS[skill].name).join(' or ') +
      (minor ? `, or ${SKILLS[minor].name} at ${signed(MINOR_SKILL)}` : ''),
    tool && `Tool: ${TOOLS[tool].toLowerCase()}`,
    needs && `Must carry: ${GEAR[needs].toLowerCase()}`,
    single && 'One at most',
  ];

  return (
    <li className="flex flex-col gap-2 rounded-xl bg-panel p-4">
      <div className="flex items-center gap-3">
        <span className="hexagon grid size-12 shrink-0 place-items-center bg-paper text-ink">
          <Glyph name={glyph} className="size-6.5" />
        </span>
        <div>
          <h3 className="font-serif text-xl font-semibold">{name}</h3>
          <p className="text-muted">{facts.filter(Boolean).join(' · ')}</p>
        </div>
      </div>
      <p className="text-base">
        {travelling}{' '}
        {stackingTool &&
          `Carrying ${TOOLS[stackingTool].toLowerCase()}, and being proficient with them, adds the proficiency bonus on top of the skill’s.`}
      </p>
      {camp && (
        <p className="text-base">
          <b className="font-semibold text-muted">On a Camp day.</b> {camp}
        </p>
      )}
    </li>
  );
}

export function RoleRules({ rules }: RulesProps) {
  const { ruleset } = rules;
  const roles = rolesInPlay(rules);
  return (
    <>
      <Rule name="Taking a role">
        A traveller has one role a day, and keeps it until they choose another. It is fixed for the day once they have
        rolled. A role that nobody takes does nothing.
      </Rule>
      <Rule name="Checks">
        Meeting the DC is a success, and a 1 or a 20 on the die is nothing special. Against Stealth, a tie fails. One
        roll covers the check and whatever it might find; the outcome is told when the day gets there. Lookouts roll
        every morning, so that being asked gives nothing away, and the best of them counts.
      </Rule>
      {roles.some((role) => roleRule(ruleset, role).minor) && (
        <Rule name="Second skills and tools" ruling>
          A role’s second skill is rolled at {signed(MINOR_SKILL)}. Proficiency with a role’s tool adds the proficiency
          bonus for someone who lacks the skill, and gives advantage to someone who has it.
        </Rule>
      )}
      <ul className="grid gap-3">
        {roles.map((role) => (
          <RoleCard key={role} ruleset={ruleset} role={role} />
        ))}
      </ul>
    </>
  );
}
