import clsx from 'clsx';
import { MapPinPlus, Route, RouteOff, Search } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { Recap } from '@/components/journal/recap';
import { ForecastButton } from '@/components/forecast/forecast-button';
import { MapCanvas, type MapHandle } from '@/components/map/map-canvas';
import type { Scene } from '@/components/map/scene';
import { Button } from '@/components/ui/button';
import { useAtHome } from '@/components/ui/parties';
import { Segmented } from '@/components/ui/segmented';
import { send } from '@/lib/client/connection';
import { useGm, useTable } from '@/lib/client/store';
import type { Hex } from '@/lib/hex/hex';
import { HexCard } from '../hex/hex-card';
import { useSelectedHex } from '../hex/use-selected-hex';
import { RunForward } from '../time/run-forward';
import { useGmScene } from '../use-gm-scene';
import { RouteAdvice } from './route-advice';
import { ScreenPreview } from './screen-preview';

/** The shared screen's preview, which covers the map's bottom right corner. */
const PREVIEW_WIDTH = 288;

const TOOLS = [
  { value: 'route', Icon: Route, name: 'Route' },
  { value: 'waypoint', Icon: MapPinPlus, name: 'Waypoint' },
  { value: 'inspect', Icon: Search, name: 'Inspect' },
] as const;
export type Tool = (typeof TOOLS)[number]['value'];

const TOOL_OPTIONS = TOOLS.map(({ value, Icon, name }) => ({
  value,
  label: (
    <>
      <Icon /> <span className="@max-xl:sr-only">{name}</span>
    </>
  ),
}));

export function PlayMap({ className }: { className: string }) {
  const today = useTable((table) => table.day.number);
  const hasMovers = useGm((gm) => gm.moversStamp !== '');
  // A new day brings the map back to the present.
  const [ahead, setAhead] = useState({ today, days: 0 });
  const daysAhead = ahead.today === today ? ahead.days : 0;
  const truth = useGmScene(daysAhead);
  const encounter = useGm((gm) => gm.encounter);
  const hexMiles = useTable((table) => table.rules.hexMiles);
  const routed = useGm((gm) => gm.party.route.length > 0);
  const [chosenTool, setTool] = useState<Tool>('route');
  // Nobody travels at home, so there is no route to set.
  const atHome = useAtHome();
  const tool = atHome ? 'inspect' : chosenTool;
  // Hex numbers would only clutter the map of a GM who has no use for them yet.
  const numbered = useTable((table) => table.numbers !== null) || !!truth.dots?.size || chosenTool === 'inspect';
  const [selected, setSelected] = useSelectedHex();

  const map = useRef<MapHandle>(null);

  const scene = useMemo((): Scene => {
    const shown = { ...truth, selected, numbers: numbered ? truth.numbers : null };
    if (!encounter) return shown;
    const { hex, glyph, name } = encounter;
    // One that was keyed to the hex is on the map already.
    const others = truth.markers.filter((marker) => marker.hex !== hex || marker.name !== name);
    return { ...shown, markers: [...others, { hex, glyph, name, look: 'secret' }] };
  }, [truth, selected, numbered, encounter]);

  function pick(hex: Hex) {
    const inspecting = tool === 'inspect' || (hex === truth.party?.hex && tool === 'route');
    setSelected(inspecting ? hex : null);
    if (!inspecting) void send({ type: 'route.set', via: [hex], extend: tool === 'waypoint' });
  }

  return (
    <div className={clsx('relative', className)}>
      <div className="absolute inset-0 overflow-hidden [container-type:size]">
        <MapCanvas
          ref={map}
          scene={scene}
          label="The map"
          className="size-full [@container(height<20rem)]:[&>div]:hidden"
          controls
          hexMiles={hexMiles}
          inset={{ top: 62 }}
          leansClearOf={PREVIEW_WIDTH}
          onPick={pick}
        />
        <div className="pointer-events-none absolute inset-x-2 top-2 flex flex-wrap items-start justify-between gap-2 sm:inset-x-4 sm:top-4">
          <div className="pointer-events-auto flex rounded-xl bg-panel p-1 shadow-lg">
            {!atHome && (
              <Segmented
                label="What a tap on the map does"
                className="border-0 *:min-w-11 @xl:*:px-3.5"
                options={TOOL_OPTIONS}
                value={tool}
                onChange={setTool}
              />
            )}
            <ForecastButton look="quiet" className="px-0 @xl:px-3 @max-xl:[&>span]:sr-only" />
            {routed && (
              <Button
                look="quiet"
                className="px-0"
                aria-label="Clear the route"
                title="Clear the route"
                onClick={() => send({ type: 'route.set', via: [] })}
              >
                <RouteOff />
              </Button>
            )}
          </div>
          {selected === null && <RouteAdvice tool={tool} />}
          {hasMovers && (
            <div className="w-full pl-14">
              <RunForward days={daysAhead} onChange={(days) => setAhead({ today, days })} />
            </div>
          )}
        </div>
        <ScreenPreview />
      </div>
      <Recap className="absolute top-17 left-1/2 z-10 max-h-[60dvh] w-[min(28rem,100%-1rem)] -translate-x-1/2 overflow-y-auto shadow-2xl sm:top-20" />
      {selected !== null && (
        <div className="pointer-events-none absolute top-2 right-2 z-20 h-[70dvh] w-[min(23rem,100%-1rem)] sm:top-4 sm:right-4 landscape:h-[calc(100%-2rem)]">
          <HexCard hex={selected} onClose={() => (setSelected(null), map.current!.focus())} />
        </div>
      )}
    </div>
  );
}
