import { campsOf } from '@/components/map/camps';
import type { Scene } from '@/components/map/scene';
import type { Tale } from '@/lib/protocol/tale';
import { counted } from '@/lib/text/figures';

// What the shared screen's tale and the saved report both show.

/** The party's map, with the way that it went in place of the way ahead. */
export const taleScene = (scene: Scene, { way, camps, lastDay }: Tale): Scene => ({
  ...scene,
  party: null,
  footsteps: [],
  proposals: [],
  markers: scene.markers.filter(({ look }) => look === 'place'),
  route: way,
  focus: way,
  camps: campsOf({ camps }).filter(({ hex }) => hex !== way.at(-1)),
  destination: way.length > 0 ? { title: `Day ${lastDay}`, detail: 'The way ends here' } : null,
});

export const daysTold = ({ firstDay, lastDay }: Tale): string =>
  firstDay === lastDay ? `Day ${firstDay}` : `Days ${firstDay} to ${lastDay}`;

export const lengthOf = ({ firstDay, lastDay, miles }: Tale): string =>
  `${counted(Math.round(miles), 'mile')} in ${counted(lastDay - firstDay + 1, 'day')}`;
