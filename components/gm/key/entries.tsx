import { useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Fetched } from '@/components/ui/fetched';
import { Glyph } from '@/components/ui/glyph';
import { Markdown } from '@/components/ui/markdown';
import { send, tableUrl } from '@/lib/client/connection';
import { useGm } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { readNumber } from '@/lib/hex/numbers';
import type { EntryView } from '@/lib/protocol/key';
import { glyphOf } from '@/lib/terms/key';
import { EntryDialog } from './entry-dialog';
import { HappenedDialog } from './happened-dialog';
import { sortOf, SORTS, type Sort } from './sorts';
import { searchKey, useEntries, useHexNumber } from './use-key';
import { WAYS } from './ways';

/** Where a link leads, over whatever the GM was reading. */
function Linked({ target, onClose }: { target: string; onClose: () => void }) {
  const query = useQuery({ queryKey: ['key link', target], queryFn: () => searchKey(target), gcTime: 0 });
  return (
    <Dialog title={target} onClose={onClose}>
      <Fetched query={query}>
        {({ hits }) => {
          const hit = hits.find(
            ({ number, name }) =>
              readNumber(target) || target.includes(number) || name.toLowerCase().includes(target.toLowerCase()),
          );
          if (!hit) return <p className="text-muted">Nothing in the key has that name or number.</p>;
          return (
            <div className="grid grid-cols-1 gap-3">
              <p className="text-muted">
                {hit.name} is in hex {hit.number}.
              </p>
              <Entries hex={hit.hex} />
            </div>
          );
        }}
      </Fetched>
    </Dialog>
  );
}

/** How it is found, and what play has made of it so far. */
function standingOf({ entry, find }: EntryView, sort: Sort): string {
  if (find?.over !== undefined) return `${sort === 'encounter' ? 'met' : 'cleared'} on day ${find.over}`;
  if (sort === 'note') return 'only you see it';
  if (sort === 'encounter') return 'met on entering';
  if (entry.found === 'charted') return WAYS.charted.how;
  return `${WAYS[entry.found].name} · ${find ? `found on day ${find.day}` : 'not found yet'}`;
}

function EntryCard({ view, onEdit }: { view: EntryView; onEdit: () => void }) {
  const { id, entry, find } = view;
  const [noting, setNoting] = useState(false);
  const [link, setLink] = useState<string | null>(null);
  const number = useHexNumber(entry.hex);
  const sort = sortOf(entry);
  const isOver = find?.over !== undefined;
  const isKnown = !isOver && sort !== 'note' && (find !== null || entry.found === 'charted');
  const facts = [number, sort !== 'place' && SORTS[sort].name, standingOf(view, sort)];
  if (find && find.visits.length > 1) facts.push(`visited on days ${find.visits[1]} and ${find.visits[0]}`);

  return (
    <article className="grid grid-cols-1 gap-1.5 border-t border-line pt-2 wrap-anywhere">
      <header className="flex items-center gap-2.5">
        <Glyph name={glyphOf(entry)} className="size-8 shrink-0" />
        <div className="min-w-0 flex-1">
          <h3 className="font-serif text-lg leading-tight font-semibold">{entry.name}</h3>
          <p className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <Button look="quiet" className="-mr-2 px-0" aria-label={`Edit ${entry.name}`} onClick={onEdit}>
          <Pencil />
        </Button>
      </header>
      {entry.picture && (
        <img src={tableUrl(`images/${entry.picture}`)} alt="" className="max-h-48 max-w-full rounded-lg" />
      )}
      {entry.players && (
        <Markdown text={entry.players} onLink={setLink} className="font-serif text-[17px] leading-snug italic" />
      )}
      {(entry.text || entry.clues.length > 0 || find?.happened) && (
        <div className="grid grid-cols-1 gap-1 rounded-lg bg-paper px-3 py-2 text-ink">
          {find?.happened && (
            <p className="whitespace-pre-line">
              <span className="capitals text-ember-ink">What happened</span> {find.happened}
            </p>
          )}
          <Markdown text={entry.text} onLink={setLink} />
          {entry.clues.map((clue, index) => (
            <p key={index}>
              <span className="capitals text-ink-muted">Clue</span> {clue}
            </p>
          ))}
        </div>
      )}
      <div className="flex flex-wrap gap-2 *:flex-auto *:px-2.5 empty:hidden">
        {isKnown || isOver ? (
          <Button onClick={() => setNoting(true)}>Note what happened</Button>
        ) : (
          sort !== 'encounter' &&
          sort !== 'note' && <Button onClick={() => send({ type: 'entry.reveal', id })}>Reveal to the party</Button>
        )}
        {sort === 'lair' && !isOver && (
          <Button onClick={() => send({ type: 'entry.clear', id })}>Clear the lair</Button>
        )}
      </div>
      {noting && <HappenedDialog view={view} onClose={() => setNoting(false)} />}
      {link && <Linked target={link} onClose={() => setLink(null)} />}
    </article>
  );
}

/** The form for an entry as it is now. It stays open if another window removes the entry, and saving puts it back. */
function Editing({ opened, onClose }: { opened: EntryView; onClose: () => void }) {
  const { hex } = opened.entry;
  const view = useEntries(hex).find(({ id }) => id === opened.id) ?? opened;
  return <EntryDialog hex={hex} view={view} onClose={onClose} />;
}

/** A hex's entries, or with null, those that the day has stopped for. */
export function Entries({ hex }: { hex: Hex | null }) {
  const mapId = useGm((gm) => gm.mapId);
  const views = useEntries(hex);
  const [editing, setEditing] = useState<{ mapId: string; view: EntryView } | null>(null);
  return (
    <>
      {views.map((view) => (
        <EntryCard key={view.id} view={view} onEdit={() => setEditing({ mapId, view })} />
      ))}
      {editing?.mapId === mapId && <Editing opened={editing.view} onClose={() => setEditing(null)} />}
    </>
  );
}
