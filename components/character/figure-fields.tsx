import { Fold } from '@/components/ui/fold';
import { useTable } from '@/lib/client/store';
import { ABILITY_IDS, GEAR_IDS, SKILL_IDS, TOOL_IDS } from '@/lib/terms/characters';
import { AbilityFields, SaveFields } from './ability-fields';
import { ArmourField, GearFields, ToolFields } from './kit-fields';
import { RareFields } from './rare-fields';
import type { SheetFields } from './sheet-fields';
import { SkillFields } from './skill-fields';

const besides = <Id,>(asked: Id[], all: Id[]) => all.filter((id) => !asked.includes(id));

/** First the figures that the campaign's rules use, and then all the others, folded away. */
export function FigureFields(fields: SheetFields) {
  const { abilities, skills, saves, tools, gear } = useTable((table) => table.rules.sheetNeeds);
  const armourTires = useTable((table) => table.rules.armourExhaustion);
  const otherSkills = besides(skills, SKILL_IDS);
  return (
    <>
      <AbilityFields {...fields} title="Ability modifiers" abilities={abilities} />
      <SkillFields {...fields} title="Skills" skills={skills} />
      <SaveFields {...fields} title="Proficient in" abilities={saves} />
      <ToolFields {...fields} title="Proficient with" tools={tools} />
      <GearFields {...fields} title="Carrying" gear={gear} />
      {armourTires && <ArmourField {...fields} />}
      <div>
        <RareFields {...fields} skills={[...skills, ...otherSkills]} />
        <Fold title="What these rules do not use" className="border-t border-line">
          <AbilityFields {...fields} title="Other abilities" abilities={besides(abilities, ABILITY_IDS)} />
          <SaveFields {...fields} title="Other saves" abilities={besides(saves, ABILITY_IDS)} />
          <ToolFields {...fields} title="Other tool proficiencies" tools={besides(tools, TOOL_IDS)} />
          <GearFields {...fields} title="Other gear carried" gear={besides(gear, GEAR_IDS)} />
          {!armourTires && <ArmourField {...fields} />}
          <SkillFields {...fields} title="Other skills" skills={otherSkills} />
        </Fold>
      </div>
    </>
  );
}
