import clsx from 'clsx';
import { Eraser, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Glyph } from '@/components/ui/glyph';
import { Segmented } from '@/components/ui/segmented';
import { PALETTE } from '@/lib/terms/palette';
import type { BrushProps } from './brush';

const SIZES = [0, 1, 2, 4].map((radius) => ({
  value: radius,
  label: radius === 0 ? '1 hex' : `${radius * 2 + 1} across`,
}));

export const BrushSize = ({ brush, change }: BrushProps) => (
  <Segmented label="Brush size" options={SIZES} value={brush.radius} onChange={(radius) => change({ radius })} />
);

export const DrawOrErase = ({ brush, change }: BrushProps) => (
  <Segmented
    label="Draw or erase"
    options={[
      {
        value: 'draw',
        label: (
          <>
            <Pencil aria-hidden /> Add
          </>
        ),
      },
      {
        value: 'erase',
        label: (
          <>
            <Eraser aria-hidden /> Erase
          </>
        ),
      },
    ]}
    value={brush.erases ? 'erase' : 'draw'}
    onChange={(value) => change({ erases: value === 'erase' })}
  />
);

export const Hint = ({ children }: { children: ReactNode }) => <p className="text-sm text-muted">{children}</p>;

interface SwatchesProps<Id extends string> {
  label: string;
  options: Record<Id, { name: string; glyph: string; fill?: string }>;
  value: Id;
  onChange: (value: Id) => void;
}

/** One choice among many, each with its glyph on a hexagon. */
export function Swatches<Id extends string>({ label, options, value, onChange }: SwatchesProps<Id>) {
  return (
    <div role="group" aria-label={label} className="grid grid-cols-2 gap-x-1">
      {(Object.keys(options) as Id[]).map((id) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === value}
          onClick={() => onChange(id)}
          className="flex min-h-11 items-center gap-1.5 rounded-lg px-1 text-left leading-tight font-semibold transition duration-120 hover:bg-raised aria-pressed:bg-paper aria-pressed:text-ink"
        >
          <span
            className={clsx(
              'hexagon grid size-9 shrink-0 place-items-center',
              options[id].fill ? 'text-ink' : 'text-text',
            )}
            style={{ background: options[id].fill ?? PALETTE.line }}
          >
            <Glyph name={options[id].glyph} className="size-5" />
          </span>
          {options[id].name}
        </button>
      ))}
    </div>
  );
}
