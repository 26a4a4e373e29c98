import { useMemo } from 'react';
import { MapCanvas } from '@/components/map/map-canvas';
import { usePartyScene } from './use-party-scene';
import { useScreenScale } from './use-screen-scale';

/** The token walks and the fog lifts until dusk falls, as a day plays out. */
const STROLL_MS = 2400;

/** The party's map, clear of the day's figures on its left and the captions at its top and foot. */
export function ScreenMap({ headed }: { headed: boolean }) {
  const known = usePartyScene();
  // The table must see the whole of each route that it is voting on.
  const scene = useMemo(() => {
    const proposed = known.proposals?.flat() ?? [];
    return proposed.length > 0 && known.party ? { ...known, focus: [known.party.hex, ...proposed] } : known;
  }, [known]);
  const { ruler, scale } = useScreenScale();

  return (
    <>
      <div ref={ruler} className="absolute w-100" />
      {scale > 0 && (
        <MapCanvas
          scene={scene}
          label="The party’s map"
          camera="follow"
          // The map fades out above the caption, since a far destination can fall outside what the camera fits.
          className="absolute inset-x-0 top-0 bottom-28 mask-b-from-[calc(100%-(--spacing(8)))]"
          inset={{ left: 460 * scale, right: 80 * scale, top: (headed ? 150 : 60) * scale, bottom: 40 * scale }}
          textScale={2.3 * scale}
          strollMs={STROLL_MS}
          leastZoom={(scene.focus ? 0.4 : 1.5) * scale}
        />
      )}
    </>
  );
}
