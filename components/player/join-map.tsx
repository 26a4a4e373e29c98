import { MapCanvas } from '@/components/map/map-canvas';
import { usePartyScene } from '@/components/screen/use-party-scene';

export function JoinMap() {
  return (
    <MapCanvas
      scene={usePartyScene()}
      label="The party’s map"
      camera="follow"
      inset={{ top: 28, bottom: 8 }}
      textScale={0.8}
      className="rise absolute inset-0 mask-b-from-85%"
    />
  );
}
