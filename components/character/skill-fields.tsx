import { Segmented } from '@/components/ui/segmented';
import { skillBonus, trainingIn } from '@/lib/character/bonuses';
import type { Training } from '@/lib/character/sheet';
import { SKILLS, type SkillId } from '@/lib/terms/characters';
import { signed } from '@/lib/text/figures';
import type { SheetFields } from './sheet-fields';

const TRAININGS: { value: Training; label: string }[] = [
  { value: 0, label: 'None' },
  { value: 0.5, label: 'Half' },
  { value: 1, label: 'Proficient' },
  { value: 2, label: 'Expert' },
];

export function SkillFields({ sheet, change, title, skills }: SheetFields & { title: string; skills: SkillId[] }) {
  if (skills.length === 0) return null;
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="capitals mb-2 text-muted">{title}</legend>
      {skills.map((skill) => (
        <div key={skill}>
          <p className="mb-0.5 flex justify-between font-semibold">
            {SKILLS[skill].name}
            <output aria-label={`${SKILLS[skill].name} bonus`}>{signed(skillBonus(sheet, skill))}</output>
          </p>
          <Segmented
            label={SKILLS[skill].name}
            className="text-[15px]"
            options={TRAININGS}
            value={trainingIn(sheet, skill).training}
            onChange={(training) =>
              change({ skills: { ...sheet.skills, [skill]: { ...trainingIn(sheet, skill), training } } })
            }
          />
        </div>
      ))}
    </fieldset>
  );
}
