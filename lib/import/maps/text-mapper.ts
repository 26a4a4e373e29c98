import type { Hex } from '@/lib/hex/hex';
import { hexOf, type Frame } from '@/lib/hex/layout';
import { capitalised } from '@/lib/text/capitalised';
import { counted } from '@/lib/text/figures';
import { FileRefusal } from '../refusal';
import { asName, quoted, tidy } from '../words';
import { isNearMap, linkNamed, mapReading, refuseSides, type FoundMap, type MapReading } from './map-reading';
import { COLOURS, matchPlace, matchTerrain, PLAIN_FEATURE } from './terrain-names';

/** Column, row and perhaps a level: "0304", "-0102", "030401", or with dots for more than two digits, "103.04". */
const POINT = String.raw`(?:(-?\d{1,5})\.(-?\d{1,5})(?:\.(\d{1,2}))?|(-?\d\d)(-?\d\d)(\d\d)?)`;
const HEX_LINE = new RegExp(`^${POINT}(?: (.*)|$)`);
const NEXT_POINT = new RegExp(`${POINT}(?:-|$)`, 'gy');
const NOT_A_HEX =
  /^(?:#|include |other |text |label |glow |url |license |<|\S+ (?:path |attributes |lib |xml |svg )|[^\d-])/;

/** The first two change the grid, and the rest only its looks. */
const KNOWN_OPTIONS = /^(?:horizontal|swap-even-odd|coordinates-format|global|[vh]curve)$/;

interface Square {
  column: number;
  row: number;
  level: number;
}

const squareOf = (match: RegExpMatchArray): Square => ({
  column: Number(match[1] ?? match[4]),
  row: Number(match[2] ?? match[5]),
  level: Number(match[3] ?? match[6] ?? 0),
});

/** A table's "01-04 Wolves" could be a hex in row -4, so only lines that can be nothing else count for a map. */
export function looksLikeTextMapper(lines: readonly string[]): boolean {
  const numbered = lines.map((line) => line.trim().slice(0, 40)).filter((line) => /^-?\d/.test(line));
  const hexes = numbered.filter((line) =>
    /^(?:-?\d{4}(?:\d\d)?|-\d\d-\d\d|-?\d{2,5}\.-?\d{2,5}(?:\.\d\d)?)\s+[\p{L}"]/u.test(line),
  );
  const rows = numbered.filter((line) => /^\d{1,3}(?!\d|\.-?\d|-\d\d\s)/.test(line));
  // In a list of treasure, "1000 gold pieces" stands among lines that are neither hexes nor styles.
  const prose = lines.filter((line) => /^\s*\p{Lu}[^<=]*$/u.test(line));
  return hexes.length > rows.length + prose.length;
}

/** Words mix colours, terrain and buildings. A colour speaks only if nothing else does. */
function terrainName(words: readonly string[]): string {
  const plain = words.filter((word) => !COLOURS.has(word));
  const land = plain.filter((word) => !matchPlace(word));
  return asName(land.find(matchTerrain) ?? words.find((word) => COLOURS.has(word)) ?? land[0] ?? plain[0] ?? 'blank');
}

function addHex(found: FoundMap, hex: Hex, rest: string): void {
  const [, before = rest, quote = '', size] = /^([^"“]*)["“]([^"”]*)["”]? ?(\d+)?/.exec(rest) ?? [];
  const words = before.toLowerCase().split(' ', 20).filter(Boolean);
  // A second line for a hex draws on top of the first.
  const terrain = terrainName(words);
  if (!found.names.has(hex) || matchTerrain(terrain)) found.names.set(hex, terrain);

  const label = asName(quote.split('|')[0]!);
  const building = words.find(matchPlace);
  if (building) {
    const name = label || asName(capitalised(building.replaceAll('-', ' ')));
    found.landmarks.push({ hex, name, ...matchPlace(words.join(' '))! });
  } else if (label && size) found.labels.push({ hex, name: label, angle: 0 });
  else if (label) found.landmarks.push({ hex, name: label, ...PLAIN_FEATURE });
}

export function readTextMapper(typed: readonly string[], problems: string[]): MapReading {
  const options = new Set<string>();
  const hexLines: (Square & { rest: string })[] = [];
  const pathLines: { squares: Square[]; kind: string }[] = [];
  typed.map(tidy).forEach((line, n) => {
    if (/^include https?:/.test(line))
      problems.push(`${quoted(line)} was not fetched. It usually holds only the map’s looks.`);
    const option = /^option ([\w-]+)/i.exec(line)?.[1]?.toLowerCase();
    if (option) options.add(option);
    if (option && !KNOWN_OPTIONS.test(option))
      problems.push(`${quoted(line)} is not an option that we know, so it was left out.`);
    if (!line || NOT_A_HEX.test(line)) return;
    const hex = HEX_LINE.exec(line);
    if (hex) return hexLines.push({ ...squareOf(hex), rest: hex[7] ?? '' });
    const [points = '', kind = ''] = line.split(' ', 2);
    const squares = [...points.matchAll(NEXT_POINT)].map(squareOf);
    if (squares.length > 1) pathLines.push({ squares, kind });
    else problems.push(`Line ${n + 1}, ${quoted(line)}, is neither a hex nor a path, so it was left out.`);
  });

  if (hexLines.length === 0) throw new FileRefusal('This Text Mapper map has no hexes.');

  const least = (squares: Square[], key: keyof Square) =>
    squares.reduce((low, square) => Math.min(low, square[key]), Infinity);
  const level = least(hexLines, 'level');
  const surface = hexLines.filter((square) => square.level === level);
  const deeper = hexLines.length - surface.length;
  if (deeper > 0) problems.push(`Only the first level was read, which leaves out ${counted(deeper, 'hex', 'hexes')}.`);

  const [left, top] = [least(surface, 'column'), least(surface, 'row')];
  const columns = surface.reduce((most, square) => Math.max(most, square.column - left + 1), 0);
  const rows = surface.reduce((most, square) => Math.max(most, square.row - top + 1), 0);
  refuseSides(columns, rows);
  // Even printed columns are the lower ones, or even printed rows further right, whichever comes first in the file.
  const orientation = options.has('horizontal') ? 'pointy' : 'flat';
  const first = (orientation === 'flat' ? left : top) + Number(options.has('swap-even-odd'));
  const frame: Frame = { orientation, offset: first & 1 ? 'odd' : 'even', left: 0, top: 0, columns, rows };
  const hexAtSquare = (square: Square) => hexOf(frame, square.column - left, square.row - top);

  const found: FoundMap = { frame, names: new Map(), landmarks: [], labels: [], paths: [], problems };
  for (const square of surface) addHex(found, hexAtSquare(square), square.rest);
  for (const { squares, kind } of pathLines) {
    const link = linkNamed(kind);
    const near = squares.filter(
      (square) => square.level === level && isNearMap(square.column - left, square.row - top),
    );
    if (link) found.paths.push({ link, points: near.map(hexAtSquare) });
    else problems.push(`Lines of the kind ${quoted(kind)} were left out: only roads, trails and rivers are drawn.`);
  }
  return mapReading(found);
}
