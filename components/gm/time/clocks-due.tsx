import { Glyph } from '@/components/ui/glyph';
import { useGm, useTable } from '@/lib/client/store';
import { TOPICS } from '@/lib/terms/topics';

/** The clocks that fell due at this dawn, with the GM's words. */
export function ClocksDue() {
  const dawn = useTable((table) => table.day.time === 'dawn');
  const due = useGm((gm) => gm.log).filter(({ topic }) => topic === 'clock.due');
  if (!dawn || due.length === 0) return null;
  const { title, glyph } = TOPICS['clock.due'];
  return (
    <section
      aria-label={title}
      className="rise grid grid-cols-1 gap-2 rounded-xl border border-ember/60 bg-raised p-3.5"
    >
      <h3 className="flex items-center gap-2.5 font-serif text-2xl leading-tight font-semibold">
        <Glyph name={glyph} className="text-ember" /> {title}
      </h3>
      {due.map(({ text, secret }, place) => (
        <p key={place} className="wrap-anywhere whitespace-pre-line">
          {text} {secret} {!text && <span className="text-muted">The table has not been told.</span>}
        </p>
      ))}
    </section>
  );
}
