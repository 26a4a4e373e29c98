import { DoorOpen, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Glyph } from '@/components/ui/glyph';
import type { Entrance } from '@/lib/atlas/records';
import { send } from '@/lib/client/connection';
import { useGm } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { numberOf } from '@/lib/hex/numbers';
import { ENTRANCE_GLYPH } from '@/lib/terms/maps';
import { inSentence } from '@/lib/text/in-sentence';
import { EntranceDialog } from './entrance-dialog';

const useFarSide = (entrance: Entrance | undefined) => useGm((gm) => gm.maps.find(({ id }) => id === entrance?.to.map));

/** A hex's entrance on its card, or a way to make one once there is another map to lead to. */
export function HexEntrance({ hex }: { hex: Hex }) {
  const entrance = useGm((gm) => gm.entrances[hex]);
  const severalMaps = useGm((gm) => gm.maps.length > 1);
  const beyond = useFarSide(entrance);
  const [editing, setEditing] = useState(false);
  if (!severalMaps) return null;

  return (
    <>
      {entrance && beyond ? (
        <div className="flex items-center gap-1 border-t border-line pt-2">
          <Glyph name={ENTRANCE_GLYPH} className="mr-1.5 size-8 shrink-0" />
          <div className="min-w-0 flex-1 wrap-anywhere">
            <h3 className="font-serif text-lg leading-tight font-semibold">{entrance.name}</h3>
            <p className="text-sm text-muted">
              To {beyond.name}, hex {numberOf(beyond.layout, beyond.firstNumber, entrance.to.hex)}
              {entrance.hidden && ' · hidden'}
            </p>
          </div>
          <Button look="quiet" className="px-0" aria-label={`Edit ${entrance.name}`} onClick={() => setEditing(true)}>
            <Pencil />
          </Button>
          <Button
            look="quiet"
            className="-mr-2 px-0"
            aria-label={`Remove ${entrance.name}`}
            onClick={() => send({ type: 'entrance.remove', hex })}
          >
            <Trash2 />
          </Button>
        </div>
      ) : (
        <Button onClick={() => setEditing(true)}>
          <DoorOpen /> Add an entrance
        </Button>
      )}
      {editing && <EntranceDialog hex={hex} onClose={() => setEditing(false)} />}
    </>
  );
}

/** The entrance in the party's hex. It `isNext` if the route goes on through it and nothing else is waiting. */
export function useEntranceHere() {
  const from = useGm((gm) => gm.mapId);
  const entrance = useGm((gm) => gm.entrances[gm.party.hex]);
  const beyond = useFarSide(entrance);
  const isNext = useGm(
    ({ party, stop }) =>
      party.onward !== null &&
      party.route.length === 0 &&
      party.progress === 1 &&
      (!stop || stop.kind === 'arrived' || stop.kind === 'paused'),
  );
  if (!entrance || !beyond) return null;
  return {
    label: `Go through ${inSentence(entrance.name)} to ${inSentence(beyond.name)}`,
    isNext,
    take: () => send({ type: 'party.enter', from }),
  };
}

/** Offered for as long as the party is in an entrance's hex, unless it is the day's next step. */
export function TakeEntrance() {
  const here = useEntranceHere();
  if (!here || here.isNext) return null;
  return (
    <Button className="wrap-anywhere whitespace-normal" onClick={here.take}>
      <DoorOpen /> {here.label}
    </Button>
  );
}

/** Where a route that leaves this map is bound. */
export function BoundFor() {
  const goal = useGm((gm) => gm.party.onward?.at(-1));
  const map = useGm((gm) => gm.maps.find(({ id }) => id === goal?.map));
  const entrance = useGm(({ entrances, party }) => entrances[party.route.at(-1) ?? party.hex]);
  if (!goal || !map || !entrance) return null;
  return (
    <p className="text-sm wrap-anywhere text-muted">
      The route goes on through {inSentence(entrance.name)}, to hex {numberOf(map.layout, map.firstNumber, goal.hex)} of{' '}
      {inSentence(map.name)}.
    </p>
  );
}
