import { useMemo, useState, type Ref } from 'react';
import { MapCanvas, type MapHandle } from '@/components/map/map-canvas';
import type { Scene } from '@/components/map/scene';
import { read } from '@/lib/atlas/chunks';
import { withFlow } from '@/lib/atlas/flow';
import { afterStroke, type Stroke } from '@/lib/atlas/strokes';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import type { Command } from '@/lib/commands/all';
import type { Hex } from '@/lib/hex/hex';
import { moveParty } from '../maps/move-party';
import { useGmScene } from '../use-gm-scene';
import { drags, radiusOf, strokeOf, type Brush, type BrushProps } from './brush';
import { growingStroke } from './growing-stroke';

interface Props extends BrushProps {
  selected: Hex | null;
  onSelect: (hex: Hex) => void;
  ref: Ref<MapHandle>;
}

/** Room for the tool bar. */
const INSET = { top: 62 };

function tintOf({ tool, detail }: Brush, hasImage: boolean): Scene['tint'] {
  if (tool === 'regions') return 'region';
  if (tool === 'draw' && (hasImage || detail === 'giant')) return 'giant';
  return tool === 'terrain' && hasImage ? 'terrain' : null;
}

/** A stroke as the map shows it and as the server is sent it, which differ when one of the ruleset's own terrains is in hand. */
function withOwnTerrain(
  stroke: Stroke,
  { own }: Brush,
  palette: Scene['palette'] = [],
): { shown: Stroke; sent: Command } {
  const place = palette.findIndex((entry) => entry !== null && entry.id === own);
  if (place < 0 || !('terrain' in stroke)) return { shown: stroke, sent: stroke };
  const terrain = palette[place]!.like;
  return { shown: { ...stroke, terrain, palette: place + 1 }, sent: { ...stroke, terrain, own } };
}

/** The map under the brush. A stroke shows while it is drawn, and stays until the server's own copy has it. */
export function EditorMap({ brush, change, selected, onSelect, ref }: Props) {
  const stored = useGmScene();
  const regions = useGm((gm) => gm.regions);
  const hexMiles = useTable((table) => table.rules.hexMiles);
  const [path, setPath] = useState<Hex[] | null>(null);
  const [unanswered, setUnanswered] = useState<Stroke[]>([]);

  const chunksAfter = useMemo(() => {
    const { frame, chunks, palette } = stored;
    const beneath = unanswered.reduce((sofar, stroke) => afterStroke(sofar, frame, stroke), chunks);
    return growingStroke(beneath, frame, (hexes) => {
      const stroke = strokeOf(brush, frame, hexes);
      return stroke && withOwnTerrain(stroke, brush, palette).shown;
    });
  }, [stored, brush, unanswered]);

  const scene = useMemo((): Scene => {
    const chunks = chunksAfter(path ?? []);
    const showsFlow =
      brush.tool === 'places'
        ? selected !== null && read(chunks, 'river', selected) > 0
        : brush.tool === 'draw' && brush.detail === 'river';
    return {
      ...stored,
      chunks: showsFlow ? withFlow(chunks) : chunks,
      fog: brush.tool === 'fog' || brush.tool === 'party' ? 'veil' : 'none',
      tint: tintOf(brush, Boolean(stored.backdrop)),
      selected: brush.tool === 'places' ? selected : null,
      camps: undefined,
      destination: null,
    };
  }, [stored, brush, path, chunksAfter, selected]);

  async function draw(stroke: Stroke | null) {
    if (!stroke) return;
    const { shown, sent } = withOwnTerrain(stroke, brush, stored.palette);
    setUnanswered((strokes) => [...strokes, shown]);
    await send(sent, { outlastsPage: true });
    setUnanswered((strokes) => strokes.filter((other) => other !== shown));
  }

  async function pick(hex: Hex) {
    const { tool, terrain, naming } = brush;
    if (tool === 'places') onSelect(hex);
    else if (tool === 'party') await moveParty(hex);
    else if (tool === 'terrain') await draw({ type: 'map.fill', hex, terrain });
    else if (naming) {
      let number = brush.region ?? 1;
      while (brush.region === null && regions[number]) number++;
      const { ok } = await send({ type: 'region.set', number, region: { ...naming, hex } });
      if (ok) change({ region: number, naming: null, erases: false });
    }
  }

  return (
    <MapCanvas
      ref={ref}
      scene={scene}
      label="Map being edited"
      className="size-full"
      controls
      hexMiles={hexMiles}
      inset={INSET}
      brushRadius={radiusOf(brush)}
      onPick={pick}
      onStroke={drags(brush) ? (hexes) => draw(strokeOf(brush, stored.frame, hexes)) : undefined}
      onStroking={setPath}
    />
  );
}
