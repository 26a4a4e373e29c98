import clsx from 'clsx';
import { Glyph } from '@/components/ui/glyph';
import { useTable } from '@/lib/client/store';
import { decimal, listed } from '@/lib/text/figures';
import { GAIT_LOOKS } from '../party/gaits';
import { TabLink } from '../shell/tab-link';

/** The party's animals in a line, with the one that is nearest its limit. */
export function Animals() {
  const animals = Object.values(useTable((table) => table.animals)).filter(({ away }) => !away);
  const [fullest] = animals.toSorted((a, b) => b.carrying / (b.capacity || 1) - a.carrying / (a.capacity || 1));
  if (!fullest) return null;
  // Animals bought together are numbered: Camel, Camel 2.
  const kindOf = (name: string) => name.replace(/ \d+$/, '');
  const names = [...new Set(animals.map(({ name }) => kindOf(name)))].map((kind) => {
    const alike = animals.filter(({ name }) => kindOf(name) === kind);
    return alike.length > 1 ? `${kind} × ${alike.length}` : alike[0]!.name;
  });

  return (
    <TabLink tab="party" className="flex min-h-11 items-center gap-2.5 border-b border-line text-muted hover:text-text">
      <span className="flex w-10.5 shrink-0 justify-center gap-0.5 text-xl">
        {animals.slice(0, 2).map((animal, index) => (
          <Glyph key={index} name={GAIT_LOOKS[animal.gait].glyph} />
        ))}
      </span>
      <span className="min-w-0 flex-1 truncate">{listed(names)}</span>{' '}
      {fullest.carrying > 0 && (
        <span className={clsx('max-w-1/2 truncate text-sm', fullest.carrying > fullest.capacity && 'text-ember')}>
          {animals.length > 1 && `${fullest.name}: `}
          {decimal(fullest.carrying)} of {decimal(fullest.capacity)} lb
        </span>
      )}
    </TabLink>
  );
}
