import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Glyph } from '@/components/ui/glyph';
import { Menu, MenuItem } from '@/components/ui/menu';
import { send } from '@/lib/client/connection';
import type { Hex } from '@/lib/hex/hex';
import { PLACE_KINDS, type PlaceKind } from '@/lib/terms/places';
import type { WrittenPlace } from '@/lib/travel/records/place';
import { EntryDialog } from '../key/entry-dialog';
import { KeyPreparedDialog, useHasPrepared } from '../prepared/choose-prepared';
import { PlaceDialog } from './place-dialog';
import { PLACE_WORDING } from './place-kinds';

function PlaceEntry({ place, onEdit }: { place: WrittenPlace; onEdit: () => void }) {
  const { hex, kind, name, glyph, text, secret, clues, hidden } = place;
  return (
    <article className="grid gap-1.5 border-t border-line pt-2 wrap-anywhere">
      <header className="flex items-center gap-2.5">
        <Glyph name={glyph} className="size-8" />
        <div className="min-w-0 flex-1 leading-tight">
          <h3 className="font-serif text-lg leading-tight font-semibold">{name}</h3>
          <p className="text-sm text-muted">
            {PLACE_WORDING[kind].name}
            {hidden && ' · hidden from the party'}
          </p>
        </div>
        <Button look="quiet" className="-mr-2 px-0" aria-label={`Edit ${name}`} onClick={onEdit}>
          <Pencil />
        </Button>
      </header>
      {text && <p className="font-serif text-[17px] leading-snug whitespace-pre-line italic">{text}</p>}
      {(secret || clues.length > 0) && (
        <div className="grid gap-1 rounded-lg bg-paper px-3 py-2 text-ink">
          {secret && <p className="whitespace-pre-line">{secret}</p>}
          {clues.map((clue, index) => (
            <p key={index}>
              <span className="capitals text-ink-muted">Clue</span> {clue}
            </p>
          ))}
        </div>
      )}
      {kind === 'lair' && <Button onClick={() => send({ type: 'place.remove', hex, kind })}>Clear the lair</Button>}
    </article>
  );
}

export function HexPlaces({ hex, places, onEdited }: { hex: Hex; places: WrittenPlace[]; onEdited: () => void }) {
  const [editing, setEditing] = useState<PlaceKind | null>(null);
  const [adding, setAdding] = useState(false);
  const [keying, setKeying] = useState(false);
  const hasPrepared = useHasPrepared();
  const placeOf = (kind: PlaceKind) => places.find((place) => place.kind === kind);
  const absent = PLACE_KINDS.filter((kind) => !placeOf(kind));

  return (
    <>
      {places.map((place) => (
        <PlaceEntry key={place.kind} place={place} onEdit={() => setEditing(place.kind)} />
      ))}
      <Menu
        trigger={
          <Button>
            <Plus /> Add to this hex
          </Button>
        }
      >
        <MenuItem label="Entry" detail="Anything to find, in your own words." onSelect={() => setAdding(true)} />
        {hasPrepared && (
          <MenuItem label="One of your encounters" detail="As you prepared it." onSelect={() => setKeying(true)} />
        )}
        {absent.map((kind) => (
          <MenuItem
            key={kind}
            label={PLACE_WORDING[kind].name}
            detail={PLACE_WORDING[kind].hint}
            onSelect={() => setEditing(kind)}
          />
        ))}
      </Menu>
      {adding && <EntryDialog hex={hex} onClose={() => setAdding(false)} />}
      {keying && (
        <KeyPreparedDialog
          hex={hex}
          onClose={() => {
            setKeying(false);
            onEdited();
          }}
        />
      )}
      {editing && (
        <PlaceDialog
          hex={hex}
          kind={editing}
          place={placeOf(editing)}
          onClose={() => {
            setEditing(null);
            onEdited();
          }}
        />
      )}
    </>
  );
}
