import { Gunzip } from 'fflate';
import type { Hex } from '@/lib/hex/hex';
import { hexOf, hexUnder, type Frame } from '@/lib/hex/layout';
import { LIMITS } from '@/lib/input/limits';
import { counted } from '@/lib/text/figures';
import { FileRefusal, MEGABYTE } from '../refusal';
import { asName, quoted } from '../words';
import { isNearMap, linkNamed, mapReading, refuseSides, type FoundMap, type MapReading } from './map-reading';
import { matchPlace, PLAIN_FEATURE } from './terrain-names';
import { childOf, childrenOf, parseMap, type Element } from './worldographer-xml';

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Gzip grows at most a thousandfold, so a piece this size cannot take us far past the limit. */
const PIECE = 4096;

export function unpack(packed: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const gunzip = new Gunzip((piece) => {
    pieces.push(piece);
    size += piece.length;
    if (size > LIMITS.unpackedMegabytes * MEGABYTE) {
      throw new FileRefusal(`This file is too large once unpacked: the limit is ${LIMITS.unpackedMegabytes} MB.`);
    }
  });
  try {
    for (let n = 0; n < packed.length; n += PIECE)
      gunzip.push(packed.subarray(n, n + PIECE), n + PIECE >= packed.length);
  } catch (error) {
    throw error instanceof FileRefusal
      ? error
      : new FileRefusal('This packed file is cut short or damaged. Save it again.');
  }
  const whole = new Uint8Array(size);
  pieces.reduce((start, piece) => (whole.set(piece, start), start + piece.length), 0);
  return whole;
}

/** Newer names have a prefix, such as "Classic/". */
const withoutSet = (name: string) => asName(name.slice(name.lastIndexOf('/') + 1));

function readTiles(map: Element, tiles: Element): FoundMap {
  const { hexOrientation = '' } = map.attributes;
  if (hexOrientation !== 'COLUMNS' && hexOrientation !== 'ROWS') {
    throw new FileRefusal(`This Worldographer map is not made of hexes: its grid is ${quoted(hexOrientation)}.`);
  }
  // Each `tilerow` is a column.
  const columns = childrenOf(tiles, 'tilerow').map((column) => column.text.trim().split(/[\r\n]+/));
  const rows = columns[0]!.length;
  refuseSides(columns.length, rows);
  const { tilesWide = columns.length, tilesHigh = rows } = tiles.attributes;
  if (columns.length !== Number(tilesWide) || columns.some((column) => column.length !== Number(tilesHigh))) {
    throw new FileRefusal('This Worldographer map is damaged: some of its hexes are missing. Save it again.');
  }

  const fields = childOf(map, 'terrainmap')?.text.trim().split('\t') ?? [];
  const terrains = new Map(
    fields.flatMap((name, n) => (n % 2 ? [] : [[fields[n + 1]?.trim(), withoutSet(name)] as const])),
  );
  const orientation = hexOrientation === 'COLUMNS' ? 'flat' : 'pointy';
  const frame: Frame = { orientation, offset: 'odd', left: 0, top: 0, columns: columns.length, rows };
  const names = new Map<Hex, string>();
  let secret = 0;
  columns.forEach((lines, column) =>
    lines.forEach((line, row) => {
      const [index = '', , , gmOnly] = line.trim().split('\t', 4);
      names.set(hexOf(frame, column, row), terrains.get(index) || asName(`Terrain ${index}`));
      if (gmOnly === '1') secret++;
    }),
  );
  const problems = secret
    ? [
        `The file marks ${counted(secret, 'hex', 'hexes')} as GM-only. Players will see them like any other, once they are near.`,
      ]
    : [];
  return { frame, names, landmarks: [], labels: [], paths: [], problems };
}

/** Worldographer draws every hex in a square of this side, with the first one's corner at the origin. */
const HEX_SIZE = 300;

function hexAtPoint(frame: Frame, point: Element | undefined): Hex | null {
  const [x, y] = ['x', 'y'].map((axis) => Number(point?.attributes[axis]) / HEX_SIZE - 0.5) as [number, number];
  if (!isNearMap(x / 0.75, y / 0.75)) return null;
  const [wide, high] = frame.orientation === 'flat' ? [2, Math.sqrt(3)] : [Math.sqrt(3), 2];
  return hexUnder(frame, x * wide, y * high, 1);
}

/** The same slope, from -90 to 90 degrees, so that no name is written upside down. */
const uprightAngle = (degrees: number) => (((Math.round(degrees) % 180) + 270) % 180 || 0) - 90;

export function readWorldographer(xml: string): MapReading {
  const map = parseMap(xml);
  const tiles = childOf(map, 'tiles');
  if (!tiles || !childOf(tiles, 'tilerow')?.text.trim()) {
    throw new FileRefusal('This Worldographer file has no hexes. It may be a set of icons rather than a map.');
  }
  const found = readTiles(map, tiles);
  const isSecret = (element: Element | undefined) => element?.attributes.isGMOnly === 'true';
  const onThisLevel = (level = tiles.attributes.viewLevel) => level === tiles.attributes.viewLevel;
  let unplaced = 0;
  const placeOf = (element: Element) => {
    const location = childOf(element, 'location');
    const hex = onThisLevel(location?.attributes.viewLevel) ? hexAtPoint(found.frame, location) : null;
    if (hex !== null && found.names.has(hex)) return hex;
    unplaced++;
    return null;
  };

  for (const feature of childrenOf(childOf(map, 'features'), 'feature')) {
    const hex = placeOf(feature);
    const type = withoutSet(feature.attributes.type ?? '');
    const label = childOf(feature, 'label');
    const name =
      asName(label?.text ?? '') || type.replace(/^(?:Building|Settlement|Military|Resource|Symbol) /, '') || 'Feature';
    const hidden = isSecret(feature) || isSecret(label);
    if (hex !== null) found.landmarks.push({ hex, name, hidden, ...(matchPlace(type) ?? PLAIN_FEATURE) });
  }
  for (const label of childrenOf(childOf(map, 'labels'), 'label')) {
    const name = asName(label.text);
    const hex = name ? placeOf(label) : null;
    if (hex === null) continue;
    // A label cannot be secret, but a place can.
    if (isSecret(label)) found.landmarks.push({ hex, name, hidden: true, ...PLAIN_FEATURE });
    else
      found.labels.push({
        hex,
        name,
        angle: uprightAngle(Number(label.attributes.rotate) || 0),
      });
  }

  let shapes = 0;
  for (const shape of childrenOf(childOf(map, 'shapes'), 'shape')) {
    const { type, tags = '', currentShapeViewLevel } = shape.attributes;
    const link = type === 'Path' && !isSecret(shape) && onThisLevel(currentShapeViewLevel) ? linkNamed(tags) : null;
    if (link)
      found.paths.push({
        link,
        points: childrenOf(shape, 'p').flatMap((point) => hexAtPoint(found.frame, point) ?? []),
      });
    else shapes++;
  }
  if (unplaced)
    found.problems.push(
      `Left out: ${counted(unplaced, 'feature or label', 'features or labels')} off the map or on a closer level of it.`,
    );
  if (shapes)
    found.problems.push(
      `Left out: ${counted(shapes, 'shape')}. Only lines tagged “road”, “trail”, “highway” or “river”, and not GM-only, are drawn.`,
    );
  return mapReading(found);
}
