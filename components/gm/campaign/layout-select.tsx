import { Select } from '@/components/ui/field';
import type { Layout } from '@/lib/hex/layout';

const LAYOUTS: Record<string, Layout> = {
  'Pointy top, 2nd row shifted right': { orientation: 'pointy', offset: 'odd' },
  'Pointy top, 1st row shifted right': { orientation: 'pointy', offset: 'even' },
  'Flat top, 2nd column shifted down': { orientation: 'flat', offset: 'odd' },
  'Flat top, 1st column shifted down': { orientation: 'flat', offset: 'even' },
};

export function LayoutSelect({ value, onChange }: { value: Layout; onChange: (layout: Layout) => void }) {
  const names = Object.keys(LAYOUTS);
  const chosen = names.find(
    (name) => LAYOUTS[name]!.orientation === value.orientation && LAYOUTS[name]!.offset === value.offset,
  );
  return (
    <Select label="Grid" value={chosen} onChange={(event) => onChange(LAYOUTS[event.target.value]!)}>
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  );
}
