import { expect, test } from 'vitest';
import { hexAt, sideTowards } from '@/lib/hex/hex';
import { setLink, terrainCode, write } from './chunks';
import { flowsOut, withFlow, withRiverTurned } from './flow';

/** A row of hexes with a river along it. A `~` marks a lake, and brackets a hex that the river does not enter. */
function riverAcross(row) {
  const chunks = {};
  const words = row.split(' ');
  words.forEach((word, q) => {
    write(chunks, 'terrain', hexAt(q, 0), terrainCode(word.replace(/[~()]/g, '')));
    if (word.includes('~')) write(chunks, 'lake', hexAt(q, 0), 1);
    if (q > 0 && !(word + words[q - 1]).includes('(')) setLink(chunks, 'river', hexAt(q - 1, 0), hexAt(q, 0), true);
  });
  return chunks;
}

const runs = (chunks, from, to) => flowsOut(withFlow(chunks), from, sideTowards(from, to));
const arrows = (chunks, length) =>
  Array.from({ length: length - 1 }, (_, q) => {
    const [west, east] = [hexAt(q, 0), hexAt(q + 1, 0)];
    return (runs(chunks, west, east) ? '>' : '') + (runs(chunks, east, west) ? '<' : '');
  }).join('');

test.each([
  ['plains plains plains water', '>>>'],
  ['water plains plains plains', '<<<'],
  ['(water) plains plains plains', '<<'],
  ['plains~ plains plains plains', '<<<'],
  ['plains plains~ plains plains', '><<'],
  ['water plains plains~ plains', '<<<'],
  ['(water) water plains plains water', '<<<'],
  ['plains hills hills mountains', '<<<'],
  ['mountains hills hills plains', '>>>'],
])('a river across %s flows %s', (row, expected) =>
  expect(arrows(riverAcross(row), row.split(' ').length)).toBe(expected),
);

test('a river is turned from end to end, its branch still feeds it, and a second turn restores it', () => {
  const chunks = riverAcross('hills plains plains plains water');
  const [branch, fork] = [hexAt(2, 1), hexAt(2, 0)];
  write(chunks, 'terrain', branch, terrainCode('plains'));
  setLink(chunks, 'river', branch, fork, true);

  const turned = withRiverTurned(chunks, hexAt(3, 0));
  expect(arrows(turned, 5)).toBe('<<<<');
  expect(runs(turned, branch, fork)).toBe(true);
  expect(withRiverTurned(turned, hexAt(1, 0))).toEqual(chunks);
});

test('a ring of river can be turned', () => {
  const chunks = riverAcross('plains plains');
  for (const hex of [hexAt(0, 0), hexAt(1, 0)]) setLink(chunks, 'river', hex, hexAt(0, 1), true);
  const ring = [hexAt(0, 0), hexAt(0, 1), hexAt(1, 0)];
  const ways = (map) => ring.map((hex, place) => runs(map, hex, ring[(place + 1) % 3]));
  expect(ways(withRiverTurned(chunks, ring[0]))).not.toEqual(ways(chunks));
});
