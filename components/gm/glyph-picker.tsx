import { useId } from 'react';
import { Glyph } from '@/components/ui/glyph';

interface Props<Name> {
  glyphs: readonly Name[];
  value: Name;
  onChange: (glyph: Name) => void;
}

/** A form's field for choosing a glyph. */
export function GlyphPicker<Name extends string>({ glyphs, value, onChange }: Props<Name>) {
  const name = useId();
  return (
    <fieldset>
      <legend className="mb-1 text-sm font-semibold text-muted">Symbol</legend>
      <div className="flex flex-wrap">
        {[...new Set([...glyphs, value])].map((glyph) => (
          <label
            key={glyph}
            className="relative grid size-11 place-items-center rounded-lg text-muted outline-ember hover:text-text has-checked:bg-paper has-checked:text-ink has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              value={glyph}
              checked={glyph === value}
              onChange={() => onChange(glyph)}
              aria-label={glyph.replaceAll('-', ' ')}
              className="absolute inset-0 cursor-pointer appearance-none opacity-0"
            />
            <Glyph name={glyph} className="pointer-events-none size-7" />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export const THREAT_GLYPHS = [
  'crossed-swords',
  'bandit',
  'goblin-head',
  'wolf-head',
  'bear-head',
  'dragon-head',
  'spider-alt',
  'snake',
  'ghost',
  'skull-crossed-bones',
  'cowled',
  'old-wagon',
  'campfire',
  'falling-rocks',
  'locked-chest',
  'sparkles',
];
