import { Flag } from 'lucide-react';
import { useId, type MouseEvent } from 'react';
import { cornerOf, middleOf, RADIUS, spacingOf } from '@/components/map/geometry';
import type { UploadedImage } from '@/components/map/upload-image';
import { pixelOf, type Alignment } from '@/lib/atlas/backdrop';
import { tableUrl } from '@/lib/client/connection';
import { neighbour, SIDES, turn } from '@/lib/hex/hex';
import { cornerOffset, hexesOf, hexOf, inFrame, type Frame, type Layout, type Point } from '@/lib/hex/layout';
import { LIMITS } from '@/lib/input/limits';
import { PALETTE } from '@/lib/terms/palette';

interface Props {
  label: string;
  className: string;
  image: UploadedImage;
  layout: Layout;
  /** The hexes that the map will have. */
  frame: Frame | null;
  alignment: Alignment | null;
  marks: readonly Point[];
  /** Where the party starts. */
  flag: Point | null;
  /** In the image's pixels. */
  view: Point & { width: number; height: number };
  /** About how many screen pixels wide it is shown. */
  shownWidth: number;
  onPoint: (point: Point) => void;
}

/** Enough hexes to fill one repeat of the grid, which is two columns by two rows. */
const gridPath = (layout: Layout) =>
  hexesOf({ ...layout, left: -1, top: -1, columns: 4, rows: 4 })
    .map((hex) => [0, 1, 2, 3].map((n) => cornerOf(layout, middleOf(layout, hex), n)))
    .map((corners) => `M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}`)
    .join('');

/** The outer edge of a map, in the image's pixels. */
function outlineOf(frame: Frame, alignment: Alignment): string {
  const points: string[] = [];
  const first = hexOf(frame, frame.left, frame.top);
  const start = SIDES.find((side) => !inFrame(frame, neighbour(first, side)))!;
  let [hex, side] = [first, start];
  do {
    const [centre, corner] = [pixelOf(frame, alignment, hex), cornerOffset(frame, side)];
    points.push(`${centre.x + corner.x * alignment.scaleX} ${centre.y + corner.y * alignment.scaleY}`);
    const next = neighbour(hex, turn(side, 1));
    [hex, side] = inFrame(frame, next) ? [next, turn(side, -1)] : [hex, turn(side, 1)];
  } while (hex !== first || side !== start);
  return `M${points.join('L')}z`;
}

const isSide = (count: number) => Number.isInteger(count) && count >= 1 && count <= LIMITS.mapSide;

/** A part of the image with the grid and the marks over it. A click gives the pixel under it. */
export function AlignmentView({
  label,
  className,
  image,
  layout,
  frame,
  alignment,
  marks,
  flag,
  view,
  shownWidth,
  onPoint,
}: Props) {
  const gridId = useId();
  const pixel = view.width / shownWidth;
  const spacing = spacingOf(layout);
  const outline = alignment && frame && isSide(frame.columns) && isSide(frame.rows) && outlineOf(frame, alignment);

  function point({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()!.inverse());
    onPoint({ x: Math.round(x), y: Math.round(y) });
  }

  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
      className={`cursor-crosshair rounded-lg bg-table ${className}`}
      onClick={point}
    >
      <image
        href={tableUrl(`images/${image.image}`)}
        width={image.width}
        height={image.height}
        preserveAspectRatio="none"
      />
      {outline && (
        <>
          <pattern
            id={gridId}
            patternUnits="userSpaceOnUse"
            width={spacing.x * 2}
            height={spacing.y * 2}
            patternTransform={`matrix(${alignment.scaleX / RADIUS} 0 0 ${alignment.scaleY / RADIUS} ${alignment.x} ${alignment.y})`}
          >
            <path
              d={gridPath(layout)}
              fill="none"
              stroke="#d6146e"
              strokeWidth={Math.min(8, (1.2 * pixel * RADIUS) / alignment.scaleX)}
            />
          </pattern>
          <path
            d={`M0 0H${image.width}V${image.height}H0z${outline}`}
            fillRule="evenodd"
            fill={PALETTE.table}
            opacity="0.55"
          />
          <path d={outline} fill={`url(#${gridId})`} />
        </>
      )}
      {flag && (
        <g transform={`translate(${flag.x || 0} ${flag.y || 0}) scale(${pixel})`}>
          <circle r="13" fill={PALETTE.ember} stroke={PALETTE.panel} strokeWidth="2" />
          <Flag x={-8} y={-8} size={16} color={PALETTE['on-ember']} />
        </g>
      )}
      {marks.map(({ x, y }, n) => (
        <g key={n} transform={`translate(${x || 0} ${y || 0}) scale(${pixel})`}>
          <circle r="9" fill={PALETTE.ember} stroke={PALETTE.panel} strokeWidth="2" />
          <text y="4" textAnchor="middle" fontSize="12" fontWeight="700" fill={PALETTE['on-ember']}>
            {n + 1}
          </text>
        </g>
      ))}
    </svg>
  );
}
