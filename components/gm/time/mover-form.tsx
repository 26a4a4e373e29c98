import { useMemo } from 'react';
import { MapCanvas } from '@/components/map/map-canvas';
import type { Scene } from '@/components/map/scene';
import { Dialog } from '@/components/ui/dialog';
import { Select, TextArea, TextField, Tick } from '@/components/ui/field';
import { Fold } from '@/components/ui/fold';
import { Form } from '@/components/ui/form';
import { NumberField } from '@/components/ui/number-field';
import { Problem } from '@/components/ui/problem';
import { SaveOrRemove } from '@/components/ui/save-or-remove';
import { useCommand } from '@/components/ui/use-command';
import { textOf, useDraft } from '@/lib/client/drafts';
import { useGm, useTable } from '@/lib/client/store';
import { line, type Hex } from '@/lib/hex/hex';
import { inFrame } from '@/lib/hex/layout';
import { hexNumbered, numberOf } from '@/lib/hex/numbers';
import { LIMITS } from '@/lib/input/limits';
import { ROUTE_ENDS } from '@/lib/terms/movers';
import type { Mover } from '@/lib/travel/records/time';
import { GlyphPicker, THREAT_GLYPHS } from '../glyph-picker';
import { CreatureRows } from '../prepared/creature-rows';
import { usePrepared } from '../prepared/use-prepared';
import { useGmScene } from '../use-gm-scene';
import { DayField } from './day-field';
import { useMovers } from './use-movers';

const BLANK = {
  name: '',
  glyph: 'old-wagon',
  words: '',
  stops: [],
  straight: false,
  milesADay: 18,
  atEnd: 'stay',
  seenFrom: 1,
  trailDays: 3,
} satisfies Partial<Mover>;

/** With no id, adds a mover. */
export function MoverForm({ id, onClose }: { id: string | undefined; onClose: () => void }) {
  const today = useTable((table) => table.day.number);
  const frame = useTable((table) => table.frame);
  const first = useGm((gm) => gm.firstNumber);
  const map = useGm((gm) => gm.mapId);
  const { route, ...saved }: Mover = useMovers()[id ?? ''] ?? { ...BLANK, start: today, route: BLANK.stops };
  const numbered = (hex: Hex) => numberOf(frame, first, hex);
  const draft = useDraft(`mover ${id ?? 'new'}`, { ...saved, stops: saved.stops.map(numbered).join(' ') }, map);
  const { value, change } = draft;
  const { run, pending, refusal } = useCommand(onClose, draft);
  const bestiary = usePrepared().data?.bestiary ?? [];
  const { creatures = [] } = value;

  const typed = value.stops;
  const { stops, stray } = useMemo(() => {
    const numbers = typed.split(/[\s,;]+/).filter(Boolean);
    const hexes = numbers.map((number) => hexNumbered(frame, first, number));
    const isOnMap = (hex: Hex | null): hex is Hex => hex !== null && inFrame(frame, hex);
    return { stops: hexes.filter(isOnMap), stray: numbers.find((_, place) => !isOnMap(hexes[place]!)) };
  }, [typed, frame, first]);

  const truth = useGmScene();
  const rerouted = ['stops', 'straight', 'atEnd'].some((field) => field in draft.changes);
  const scene = useMemo((): Scene => {
    const sketch = stops.flatMap((hex, place) => (place === 0 ? hex : line(stops[place - 1]!, hex).slice(1)));
    const flags = stops.map((hex, place) => ({
      hex,
      glyph: 'flying-flag',
      name: `${place + 1}`,
      look: 'pin' as const,
    }));
    return {
      ...truth,
      route: [],
      camps: [],
      destination: null,
      proposals: [],
      footsteps: rerouted ? sketch : route,
      markers: [...truth.markers, ...flags],
    };
  }, [truth, stops, rerouted, route]);

  return (
    <Dialog title={id ? 'Change a mover' : 'Add a mover'} onClose={onClose} draft={draft} wide>
      <Form onSubmit={() => stray ?? run({ type: 'mover.set', id, mover: { ...value, stops } })}>
        <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
          <TextField
            label="Name"
            hint="Players learn it when they come upon it or its trail."
            required
            maxLength={LIMITS.nameLength}
            placeholder="the salt caravan"
            {...textOf(draft, 'name')}
          />
          <TextField
            label="Route"
            hint="Tap the map, or type hex numbers, from first to last."
            required
            {...textOf(draft, 'stops')}
          />
        </div>
        <Problem>{stray && `There is no hex ${stray} on this map.`}</Problem>
        <MapCanvas
          scene={scene}
          label="The mover’s route"
          className="h-[34dvh] min-h-52 shrink-0 overflow-hidden rounded-lg"
          onPick={(hex) => change((now) => ({ stops: `${now.stops} ${numbered(hex)}`.trim() }))}
        />
        <div className="grid grid-cols-1 gap-3 sm:grid-cols-3">
          <NumberField
            label="Miles a day"
            min={0.1}
            max={500}
            value={value.milesADay}
            onChange={(milesADay) => change({ milesADay })}
          />
          <DayField label="Days until it sets out" value={value.start} onChange={(start) => change({ start })} />
          <Select label="At the end it" {...textOf(draft, 'atEnd')}>
            {Object.entries(ROUTE_ENDS).map(([end, words]) => (
              <option key={end} value={end}>
                {words}
              </option>
            ))}
          </Select>
        </div>
        <CreatureRows rows={creatures} bestiary={bestiary} onChange={(creatures) => change({ creatures })} />
        {creatures.length > 0 && (
          <Tick
            label="They mean the party no harm"
            checked={value.peaceful ?? false}
            onChange={({ target }) => change({ peaceful: target.checked })}
          />
        )}
        <Fold title="Notes, symbol, sight and trail">
          <TextArea label="For you alone, when it is met" maxLength={LIMITS.textLength} {...textOf(draft, 'words')} />
          <GlyphPicker glyphs={THREAT_GLYPHS} value={value.glyph} onChange={(glyph) => change({ glyph })} />
          <div className="grid grid-cols-2 gap-3">
            <NumberField
              label="Hexes from which it is seen"
              step={1}
              value={value.seenFrom}
              onChange={(seenFrom) => change({ seenFrom })}
            />
            <NumberField
              label="Days that its trail lasts"
              step={1}
              value={value.trailDays}
              onChange={(trailDays) => change({ trailDays })}
            />
          </div>
        </Fold>
        <Tick
          label="It flies or sails, and so goes straight"
          checked={value.straight}
          onChange={({ target }) => change({ straight: target.checked })}
        />
        <Problem>{refusal}</Problem>
        <SaveOrRemove
          what="mover"
          pending={pending}
          onRemove={id ? () => run({ type: 'mover.remove', id }) : undefined}
        />
      </Form>
    </Dialog>
  );
}
