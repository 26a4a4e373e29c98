import { Paintbrush, PaintBucket } from 'lucide-react';
import { Segmented } from '@/components/ui/segmented';
import { useTable } from '@/lib/client/store';
import { TERRAINS, type TerrainId } from '@/lib/terms/terrain';
import { DETAILS, FOG_MARKS, type BrushProps } from './brush';
import { BrushSize, DrawOrErase, Hint, Swatches } from './brush-options';

export function TerrainPanel({ brush, change }: BrushProps) {
  const own = useTable((table) => table.rules.palette).filter((entry) => entry !== null);
  const options: Record<string, (typeof TERRAINS)[TerrainId]> = {
    ...Object.fromEntries(own.map(({ id, name, like, colour }) => [id, { ...TERRAINS[like], name, fill: colour }])),
    ...TERRAINS,
  };

  function take(id: string) {
    const like = own.find((entry) => entry.id === id)?.like;
    change(like ? { terrain: like, own: id } : { terrain: id as TerrainId, own: undefined });
  }

  return (
    <>
      <Segmented
        label="Brush or fill"
        options={[
          {
            value: 'brush',
            label: (
              <>
                <Paintbrush aria-hidden /> Brush
              </>
            ),
          },
          {
            value: 'fill',
            label: (
              <>
                <PaintBucket aria-hidden /> Fill
              </>
            ),
          },
        ]}
        value={brush.fills ? 'fill' : 'brush'}
        onChange={(value) => change({ fills: value === 'fill' })}
      />
      {brush.fills ? (
        <Hint>Pick a hex to repaint it, and every hex of its terrain that joins it.</Hint>
      ) : (
        <BrushSize brush={brush} change={change} />
      )}
      <Swatches
        label="Terrain"
        options={options}
        value={own.find(({ id }) => id === brush.own)?.id ?? brush.terrain}
        onChange={take}
      />
    </>
  );
}

const DETAIL_HINTS: Record<keyof typeof DETAILS, string> = {
  road: 'Drag from hex to hex. A road helps only a party that follows it.',
  highway: 'Drag from hex to hex. A highway replaces any road that it is drawn along.',
  river: 'Drag from the spring to the sea, and the river widens by itself.',
  lake: 'A lake lies within one land hex. For anything larger, paint open water.',
  trail: 'Paint the hexes that somebody has already cut a way through.',
  giant: 'Paint the hexes where everything grows outsized.',
};

export function DrawPanel({ brush, change }: BrushProps) {
  return (
    <>
      <DrawOrErase brush={brush} change={change} />
      <Swatches label="What to draw" options={DETAILS} value={brush.detail} onChange={(detail) => change({ detail })} />
      {brush.detail === 'giant' && <BrushSize brush={brush} change={change} />}
      <Hint>{DETAIL_HINTS[brush.detail]}</Hint>
    </>
  );
}

const FOG_HINTS: Record<keyof typeof FOG_MARKS, string> = {
  reveal: 'Players see these hexes as soon as you lift the brush. Hidden places stay hidden.',
  hide: 'Takes these hexes off the party’s map, and forgets that they were explored or mapped.',
  explored: 'Counts these hexes as explored, and reveals them. Each gets a small diamond.',
  travelled: 'Counts these hexes as crossed but not explored, and reveals them.',
  mapped: 'Counts these hexes as mapped, and reveals them. Each gets a small quill.',
  unmapped: 'These hexes no longer count as mapped. The party still sees them.',
};

export function FogPanel({ brush, change }: BrushProps) {
  return (
    <>
      <BrushSize brush={brush} change={change} />
      <Swatches
        label="What the party knows"
        options={FOG_MARKS}
        value={brush.fog}
        onChange={(fog) => change({ fog })}
      />
      <Hint>{FOG_HINTS[brush.fog]}</Hint>
    </>
  );
}
