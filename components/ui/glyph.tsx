import clsx from 'clsx';

export const glyphUrl = (name: string): string => `/glyphs/${encodeURIComponent(name)}.svg`;

/** A game-icons glyph in the current text colour, 1em square unless sized. */
export function Glyph({ name, className }: { name: string; className?: string }) {
  return (
    <span
      aria-hidden
      className={clsx('inline-block shrink-0 bg-current [:where(&)]:size-[1em]', className)}
      style={{ mask: `url("${glyphUrl(name)}") center / contain no-repeat` }}
    />
  );
}
