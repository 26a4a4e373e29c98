import { Segmented } from '@/components/ui/segmented';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import { SKILLS } from '@/lib/rules/tables/characters';
import { CRAFTS, type CraftId } from '@/lib/rules/tables/roles';

const FOOD = 'food';

/** The skill and the craft that a role leaves to its holder. */
export function RoleChoices({ traveller }: { traveller: TravellerView }) {
  const { id, role, check, craft, crafts } = traveller;
  const midday = useTable((table) => table.day.waiting === 'navigation');
  if (!check || traveller.roll || midday) return null;

  const claim = { type: 'role.claim', traveller: id, role, skill: check.skill, craft: craft ?? undefined } as const;
  const craftOptions: { value: CraftId | typeof FOOD; label: string }[] =
    role === 'forager'
      ? [{ value: FOOD, label: 'Food' }, ...crafts.map((value) => ({ value, label: 'Herbs' }))]
      : crafts.map((value) => ({ value, label: CRAFTS[value] }));

  return (
    <>
      {check.skills.length > 1 && (
        <Segmented
          label="Skill"
          options={check.skills.map((value) => ({ value, label: SKILLS[value].name }))}
          value={check.skill}
          onChange={(skill) => send({ ...claim, skill })}
        />
      )}
      {craftOptions.length > 1 && (
        <Segmented
          label="What to gather"
          className="flex-wrap"
          options={craftOptions}
          value={craft ?? FOOD}
          onChange={(choice) => send({ ...claim, craft: choice === FOOD ? undefined : choice })}
        />
      )}
    </>
  );
}
