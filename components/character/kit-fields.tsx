import { Chips } from '@/components/ui/chips';
import { Segmented } from '@/components/ui/segmented';
import { GEAR, TOOLS, type Armour, type GearId, type ToolId } from '@/lib/terms/characters';
import type { SheetFields } from './sheet-fields';

const ARMOUR_OPTIONS: { value: Armour; label: string }[] = [
  { value: 'none', label: 'None' },
  { value: 'light', label: 'Light' },
  { value: 'medium', label: 'Medium' },
  { value: 'heavy', label: 'Heavy' },
];

export function ToolFields({ sheet, change, title, tools }: SheetFields & { title: string; tools: ToolId[] }) {
  if (tools.length === 0) return null;
  return (
    <Chips
      label={title}
      options={tools.map((value) => ({ value, label: TOOLS[value] }))}
      chosen={sheet.tools}
      onChange={(tools) => {
        // Someone trained in a tool most likely carries it.
        const learnt = tools.filter((tool) => !sheet.tools.includes(tool));
        const dropped: GearId[] = sheet.tools.filter((tool) => !tools.includes(tool));
        change({ tools, gear: [...new Set([...sheet.gear, ...learnt])].filter((gear) => !dropped.includes(gear)) });
      }}
    />
  );
}

export function GearFields({ sheet, change, title, gear }: SheetFields & { title: string; gear: GearId[] }) {
  if (gear.length === 0) return null;
  return (
    <Chips
      label={title}
      options={gear.map((value) => ({ value, label: GEAR[value] }))}
      chosen={sheet.gear}
      onChange={(gear) => change({ gear })}
    />
  );
}

export function ArmourField({ sheet, change }: SheetFields) {
  return (
    <div>
      <p className="mb-1 text-sm font-semibold text-muted">Armour</p>
      <Segmented
        label="Armour"
        options={ARMOUR_OPTIONS}
        value={sheet.armour}
        onChange={(armour) => change({ armour })}
      />
    </div>
  );
}
