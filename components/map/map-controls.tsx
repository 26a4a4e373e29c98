import { LocateFixed, Minus, Plus } from 'lucide-react';
import { memo } from 'react';
import { Button } from '@/components/ui/button';
import { PITCH, type Box } from './geometry';
import { ZOOM_STEP } from './gestures';

interface Props {
  inset: Box;
  zoom: number;
  hexMiles?: number;
  onZoom: (factor: number) => void;
  onFindParty: () => void;
}

const SCALE_HEXES = [1, 2, 5, 10, 20, 50];

function CompassRose() {
  return (
    <svg aria-hidden viewBox="-44 -58 88 102" className="hidden w-22 fill-paper stroke-paper sm:block">
      <text y="-45" textAnchor="middle" stroke="none" className="font-serif text-[14px] font-bold">
        N
      </text>
      <circle r="27" fill="none" strokeWidth="0.8" />
      <circle r="23.5" fill="none" strokeWidth="3" strokeDasharray="0.7 3.914" />
      {[45, 135, 225, 315, 0, 90, 180, 270].map((angle) => (
        <g key={angle} transform={`rotate(${angle}) scale(${angle % 90 ? 0.62 : 1})`} strokeWidth="0.7">
          <path d="M0 0V-40L5.5-5.5z" />
          <path d="M0 0V-40L-5.5-5.5z" className="fill-panel" />
        </g>
      ))}
    </svg>
  );
}

export const MapControls = memo(function MapControls({ inset, zoom, hexMiles, onZoom, onFindParty }: Props) {
  const hexes = SCALE_HEXES.find((count) => count * PITCH * zoom >= 40) ?? 100;
  return (
    <div className="pointer-events-none absolute flex flex-col items-start justify-between p-4" style={inset}>
      <div role="group" aria-label="Map view" className="pointer-events-auto grid rounded-xl bg-panel p-1 shadow-lg">
        <Button look="quiet" className="px-0" data-repeats aria-label="Zoom in" onClick={() => onZoom(ZOOM_STEP)}>
          <Plus />
        </Button>
        <Button look="quiet" className="px-0" data-repeats aria-label="Zoom out" onClick={() => onZoom(1 / ZOOM_STEP)}>
          <Minus />
        </Button>
        <Button look="quiet" className="px-0" aria-label="Find the party" onClick={onFindParty}>
          <LocateFixed />
        </Button>
      </div>
      <div className="grid justify-items-start gap-4 drop-shadow-[0_0_2px_#13110f]">
        <CompassRose />
        {hexMiles !== undefined && (
          <p className="flex items-center gap-2.5 rounded-md bg-panel/80 px-2 py-0.5 text-sm font-semibold">
            <span className="h-1.5 border border-paper" style={{ width: hexes * PITCH * zoom }}>
              <span className="block h-full w-1/2 bg-paper" />
            </span>
            {hexes === 1 ? '1 hex' : `${hexes} hexes`} = {hexes * hexMiles} {hexes * hexMiles === 1 ? 'mile' : 'miles'}
          </p>
        )}
      </div>
    </div>
  );
});
