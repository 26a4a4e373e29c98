import { expect, it } from 'vitest';
import { KNOWLEDGE, setLink, write } from '@/lib/atlas/chunks';
import { describeHex, factsOfHex } from './describe-hex';
import { at, sceneWith } from './testing/scene';

const party = { hex: at(4, 4), from: null, progress: 1 };

it('tells the terrain, the places, how well the hex is known and where it lies', () => {
  const markers = [{ hex: at(6, 4), name: 'Saltmere', glyph: 'village', look: 'place' }];
  const scene = sceneWith({ party, markers, route: [at(5, 4), at(6, 4)] });
  setLink(scene.chunks, 'river', at(6, 4), at(7, 4), true);
  write(scene.chunks, 'known', at(6, 4), KNOWLEDGE.explored);
  expect(describeHex(scene, at(6, 4))).toBe(
    'Plains, river. Saltmere. Explored. On the route. 2 hexes east of the party.',
  );
});

it('keeps a name whole, full stops and all', () => {
  const scene = sceneWith({ party: null, chunks: {}, labels: [{ hex: at(3, 3), name: 'Vale of St. Odo' }] });
  expect(factsOfHex(scene, at(3, 3))).toEqual(['Vale of St. Odo', 'Unknown to the party']);
});

it('tells a player only where an unknown hex lies', () => {
  const scene = sceneWith({ party, chunks: {}, fog: 'cloud' });
  expect(describeHex(scene, at(3, 3))).toBe('Unknown to the party. 1 hex north-west of the party.');
});
