import { CloudFog, Flag, LandPlot, MapPin, Paintbrush, Spline } from 'lucide-react';
import { useRef, useState } from 'react';
import type { MapHandle } from '@/components/map/map-canvas';
import { Segmented } from '@/components/ui/segmented';
import { useGm } from '@/lib/client/store';
import { HexCard } from '../hex/hex-card';
import { useSelectedHex } from '../hex/use-selected-hex';
import { MapSwitcher } from '../maps/map-switcher';
import { OnOpenMap } from '../maps/open-map';
import { drags, FIRST_BRUSH, type Brush, type Tool } from './brush';
import { Hint } from './brush-options';
import { DrawPanel, FogPanel, TerrainPanel } from './brush-panels';
import { EditorMap } from './editor-map';
import { MapActions } from './map-actions';
import { PlaceFinder } from './place-finder';
import { RegionsPanel } from './regions-panel';

const TOOLS = {
  places: { name: 'Places', title: 'What is where', Icon: MapPin },
  terrain: { name: 'Terrain', title: 'Terrain', Icon: Paintbrush },
  draw: { name: 'Draw', title: 'Roads and rivers', Icon: Spline },
  regions: { name: 'Regions', title: 'Regions and labels', Icon: LandPlot },
  fog: { name: 'Fog', title: 'What the party knows', Icon: CloudFog },
  party: { name: 'Party', title: 'Move the party', Icon: Flag },
} satisfies Record<Tool, unknown>;

const TOOL_OPTIONS = Object.entries(TOOLS).map(([tool, { name, Icon }]) => ({
  value: tool as Tool,
  label: (
    <>
      <Icon aria-hidden /> <span className="@max-xl:sr-only">{name}</span>
    </>
  ),
}));

/** The GM's Map tab. */
export const MapEditorPage = () => (
  <OnOpenMap>
    <MapEditor />
  </OnOpenMap>
);

function MapEditor() {
  const mapId = useGm((gm) => gm.mapId);
  const [chosen, setChosen] = useState(FIRST_BRUSH);
  const [selected, setSelected] = useSelectedHex();
  const map = useRef<MapHandle>(null);
  // Undo, or a new map, can take away the region in hand.
  const regionGone = useGm((gm) => chosen.region !== null && !gm.regions[chosen.region]);
  if (regionGone) setChosen({ ...chosen, region: null });
  const props = { brush: chosen, change: (changes: Partial<Brush>) => setChosen((old) => ({ ...old, ...changes })) };
  const { tool } = chosen;

  return (
    <div className="grid h-full grid-cols-1 grid-rows-[3fr_2fr] landscape:grid-cols-[1fr_min(23rem,48vw)] landscape:grid-rows-1">
      <div className="@container relative min-h-0">
        <Segmented
          label="Tool"
          className="absolute top-4 left-4 z-10 rounded-xl! bg-panel p-1 shadow-lg *:min-w-11 @3xl:*:px-3.5"
          options={TOOL_OPTIONS}
          value={tool}
          onChange={(next) => props.change({ tool: next, erases: false, naming: null })}
        />
        <EditorMap key={mapId} ref={map} {...props} selected={selected} onSelect={setSelected} />
      </div>
      <div className="flex min-h-0 flex-col overflow-y-auto *:shrink-0 border-line bg-panel landscape:border-l">
        <MapSwitcher />
        {tool === 'places' && selected !== null ? (
          <div className="flex-1 p-1 *:border-0 *:shadow-none">
            <HexCard hex={selected} onClose={() => (setSelected(null), map.current!.focus())} />
          </div>
        ) : (
          <section className="flex flex-1 flex-col gap-2.5 px-5 py-4">
            <h2 className="font-serif text-2xl font-semibold">{TOOLS[tool].title}</h2>
            {tool === 'places' && (
              <Hint>
                Pick a hex to read its entries or add one, such as a settlement, a lair or a note. Choose another tool
                above the map to paint.
              </Hint>
            )}
            {tool === 'places' && <PlaceFinder onFind={(hex) => (setSelected(hex), map.current?.centreOn(hex))} />}
            {tool === 'terrain' && <TerrainPanel {...props} />}
            {tool === 'draw' && <DrawPanel {...props} />}
            {tool === 'regions' && <RegionsPanel {...props} onFind={(hex) => map.current?.centreOn(hex)} />}
            {tool === 'fog' && <FogPanel {...props} />}
            {tool === 'party' && (
              <Hint>
                Pick a hex to put the party there. No time passes, its route is dropped, and it sees the country round
                it.
              </Hint>
            )}
            {drags(chosen) && (
              <p className="mt-auto text-sm text-muted">Two fingers or the right mouse button move the map.</p>
            )}
          </section>
        )}
        <MapActions />
      </div>
    </div>
  );
}
