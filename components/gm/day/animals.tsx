import clsx from 'clsx';
import { Glyph } from '@/components/ui/glyph';
import { useTable } from '@/lib/client/store';
import { decimal, listed } from '@/lib/terms/figures';
import { GAIT_LOOKS } from '../party/gaits';
import { TabLink } from '../shell/tab-link';

/** The party's animals in a line, with the one that is nearest its limit. */
export function Animals() {
  const animals = Object.values(useTable((table) => table.animals)).filter(({ away }) => !away);
  const [fullest] = animals.toSorted((a, b) => b.carrying / (b.capacity || 1) - a.carrying / (a.capacity || 1));
  if (!fullest) return null;
  const names = [...new Set(animals.map(({ name }) => name))].map((name) => {
    const count = animals.filter((animal) => animal.name === name).length;
    return count > 1 ? `${name} × ${count}` : name;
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
