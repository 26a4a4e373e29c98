import { Chips } from '@/components/ui/chips';
import { Segmented } from '@/components/ui/segmented';
import { GEAR, GEAR_IDS, TOOL_IDS, TOOLS, type Armour, type GearId } from '@/lib/terms/characters';
import type { SheetFields } from './sheet-fields';

const ARMOUR_OPTIONS: { value: Armour; label: string }[] = [
  { value: 'none', label: 'None' },
  { value: 'light', label: 'Light' },
  { value: 'medium', label: 'Medium' },
  { value: 'heavy', label: 'Heavy' },
];

/** These count for something even in untrained hands. */
const ALWAYS_ASKED: readonly GearId[] = ['cartographer', 'herbalism', 'slashing-weapon', 'ranged-weapon'];

export function KitFields({ sheet, change }: SheetFields) {
  const asked = new Set([...ALWAYS_ASKED, ...sheet.tools, ...sheet.gear]);
  return (
    <>
      <Chips
        label="Proficient with"
        options={TOOL_IDS.map((value) => ({ value, label: TOOLS[value] }))}
        chosen={sheet.tools}
        onChange={(tools) => {
          // Someone trained in a tool most likely carries it.
          const learnt = tools.filter((tool) => !sheet.tools.includes(tool));
          const dropped: GearId[] = sheet.tools.filter((tool) => !tools.includes(tool));
          change({ tools, gear: [...new Set([...sheet.gear, ...learnt])].filter((gear) => !dropped.includes(gear)) });
        }}
      />
      <Chips
        label="Carrying"
        options={GEAR_IDS.filter((gear) => asked.has(gear)).map((value) => ({ value, label: GEAR[value] }))}
        chosen={sheet.gear}
        onChange={(gear) => change({ gear })}
      />
      <div>
        <p className="mb-1 text-sm font-semibold text-muted">Armour</p>
        <Segmented
          label="Armour"
          options={ARMOUR_OPTIONS}
          value={sheet.armour}
          onChange={(armour) => change({ armour })}
        />
      </div>
    </>
  );
}
