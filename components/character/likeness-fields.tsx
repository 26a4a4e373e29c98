import { Check } from 'lucide-react';
import { Fold } from '@/components/ui/fold';
import { Portrait } from '@/components/ui/portrait';
import { PORTRAIT_COLOURS, PORTRAITS } from '@/lib/character/portraits';
import type { SheetFields } from './sheet-fields';

const CHOICE = 'grid size-11 place-items-center rounded-lg aria-pressed:bg-raised aria-pressed:ring-2 ring-paper';

export function LikenessFields({ sheet, change }: SheetFields) {
  return (
    <Fold
      title={
        <span className="flex items-center gap-3">
          <Portrait glyph={sheet.portrait} colour={sheet.colour} /> Portrait and colour
        </span>
      }
    >
      <div role="group" aria-label="Portrait" className="flex flex-wrap gap-1.5 pt-1">
        {PORTRAITS.map((portrait) => (
          <button
            key={portrait}
            type="button"
            aria-label={portrait.replaceAll('-', ' ')}
            aria-pressed={portrait === sheet.portrait}
            onClick={() => change({ portrait })}
            className={CHOICE}
          >
            <Portrait glyph={portrait} colour={sheet.colour} className="size-10" />
          </button>
        ))}
      </div>
      <div role="group" aria-label="Colour" className="flex flex-wrap gap-1.5">
        {PORTRAIT_COLOURS.map((background, colour) => (
          <button
            key={background}
            type="button"
            aria-label={`Colour ${colour + 1}`}
            aria-pressed={colour === sheet.colour}
            onClick={() => change({ colour })}
            className={CHOICE}
          >
            <span className="hexagon grid size-8 place-items-center text-ink" style={{ background }}>
              {colour === sheet.colour && <Check className="size-4" />}
            </span>
          </button>
        ))}
      </div>
    </Fold>
  );
}
