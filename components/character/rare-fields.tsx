import { Chips } from '@/components/ui/chips';
import { Tick } from '@/components/ui/field';
import { Fold } from '@/components/ui/fold';
import { Stepper } from '@/components/ui/stepper';
import { trainingIn } from '@/lib/character/bonuses';
import { SKILLS, type SkillId } from '@/lib/terms/characters';
import { LAND_IDS, TERRAINS } from '@/lib/terms/terrain';
import { signed } from '@/lib/text/figures';
import type { SheetFields } from './sheet-fields';

export function RareFields({ sheet, change, skills }: SheetFields & { skills: SkillId[] }) {
  return (
    <Fold title="Weight, traits and other bonuses" className="border-t border-line">
      <Stepper
        label="Weight with kit, for a mount"
        value={sheet.weight}
        least={0}
        most={5000}
        step={10}
        show={(pounds) => `${pounds} lb`}
        onChange={(weight) => change({ weight })}
      />
      <Tick
        label="Feeds six where the land allows"
        checked={sheet.feedsSix}
        onChange={(event) => change({ feedsSix: event.target.checked })}
      />
      <Chips
        label="A ranger’s favoured terrain (2014 edition)"
        options={LAND_IDS.map((value) => ({ value, label: TERRAINS[value].name }))}
        chosen={sheet.favouredTerrains}
        onChange={(favouredTerrains) => change({ favouredTerrains })}
      />
      <fieldset className="min-w-0">
        <legend className="capitals mb-2 text-muted">Other bonuses, such as an item’s</legend>
        <div className="grid grid-cols-2 items-end gap-3">
          {skills.map((skill) => (
            <Stepper
              key={skill}
              label={`${SKILLS[skill].name} extra`}
              value={trainingIn(sheet, skill).extra}
              least={-20}
              most={20}
              show={signed}
              onChange={(extra) =>
                change({ skills: { ...sheet.skills, [skill]: { ...trainingIn(sheet, skill), extra } } })
              }
            />
          ))}
        </div>
      </fieldset>
    </Fold>
  );
}
