import { ChevronDown } from 'lucide-react';
import { Segmented } from '@/components/ui/segmented';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import { testName, type TestId } from '@/lib/terms/characters';
import { CRAFTS, type CraftId } from '@/lib/terms/crafts';

// What a role leaves to its holder, until its check is rolled.

const FOOD = 'food';

interface Props {
  traveller: TravellerView;
  check: NonNullable<TravellerView['check']>;
}

export function SkillChoice({ traveller, check }: Props) {
  const { id, role, craft, roll } = traveller;
  const dawn = useTable((table) => table.day.time === 'dawn');
  if (roll || !dawn || check.skills.length < 2) return <p className="text-right text-muted">{check.name}</p>;
  return (
    <span className="relative -my-2.5 -mr-1 justify-self-end text-muted">
      <select
        aria-label="Skill"
        value={check.skill}
        onChange={(event) =>
          send({
            type: 'role.claim',
            traveller: id,
            role,
            skill: event.target.value as TestId,
            craft: craft ?? undefined,
          })
        }
        className="field-sizing-content h-11 cursor-pointer appearance-none rounded-lg pr-5.5 pl-1 text-right *:bg-panel"
      >
        {check.skills.map((skill) => (
          <option key={skill} value={skill}>
            {testName(skill)}
          </option>
        ))}
      </select>
      <ChevronDown aria-hidden className="pointer-events-none absolute top-3.5 right-0.5 size-4" />
    </span>
  );
}

export function CraftChoice({ traveller, check }: Props) {
  const { id, role, craft, crafts, roll } = traveller;
  const options: { value: CraftId | typeof FOOD; label: string }[] = traveller.herbs
    ? [{ value: FOOD, label: 'Food' }, ...crafts.map((value) => ({ value, label: 'Herbs' }))]
    : crafts.map((value) => ({ value, label: CRAFTS[value] }));
  if (roll || options.length < 2) return null;
  return (
    <Segmented
      label="What to gather"
      className="flex-wrap"
      options={options}
      value={craft ?? FOOD}
      onChange={(choice) =>
        send({
          type: 'role.claim',
          traveller: id,
          role,
          skill: check.skill,
          craft: choice === FOOD ? undefined : choice,
        })
      }
    />
  );
}
