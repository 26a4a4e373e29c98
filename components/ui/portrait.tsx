import clsx from 'clsx';
import { PORTRAIT_COLOURS } from '@/lib/character/portraits';
import { Glyph } from './glyph';

interface Props {
  glyph: string;
  colour: number;
  /** Shows a dot if connected and a hollow ring if not. Left out for a traveller without a phone. */
  online?: boolean;
  className?: string;
}

export function Portrait({ glyph, colour, online, className }: Props) {
  return (
    <span className={clsx('relative inline-block shrink-0 [:where(&)]:size-11', className)}>
      <span
        className="hexagon grid size-full place-items-center text-ink"
        style={{ background: PORTRAIT_COLOURS[colour % PORTRAIT_COLOURS.length] }}
      >
        <Glyph name={glyph} className="size-[58%]" />
      </span>
      {online !== undefined && (
        <span
          role="img"
          aria-label={online ? 'Connected' : 'Offline'}
          className={clsx(
            'absolute right-0 bottom-0.5 size-2.5 rounded-full ring-2 ring-panel',
            online ? 'bg-live' : 'border border-muted bg-panel',
          )}
        />
      )}
    </span>
  );
}
