import { flushSync } from 'react-dom';
import { line, within, type Hex } from '@/lib/hex/hex';
import { hexOf, inFrame, squareOf, type Frame, type Point } from '@/lib/hex/layout';
import { between, hexAtPoint, middleOf, PITCH } from './geometry';
import type { Scene } from './scene';
import type { Stage } from './stage';

export interface Listeners {
  scene: Scene;
  onPick?: (hex: Hex) => void;
  /** When given, a drag paints instead of panning. Each hex of a stroke is a neighbour of the one before. */
  onStroke?: (hexes: Hex[]) => void;
  /** The stroke so far, and null once it has ended or been given up. Without this, a stroke shows as a dashed line. */
  onStroking?: (hexes: Hex[] | null) => void;
  /** Rings of hexes round the cursor that a stroke will cover. */
  brushRadius?: number;
}

/** CSS pixels that a press may wander and still be a tap. */
const TAP_SLOP = 8;
export const ZOOM_STEP = Math.SQRT2;

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const DIAGONALS: Record<string, [number, number]> = { Home: [-1, -1], PageUp: [1, -1], End: [-1, 1], PageDown: [1, 1] };

/** The neighbour that a key leads to. Arrows keep to a row or a column, so that holding one goes straight. */
export function hexAfterKey(frame: Frame, hex: Hex, key: string): Hex | null {
  const [arrow, diagonal] = [ARROWS[key], DIAGONALS[key]];
  const { column, row } = squareOf(frame, hex);
  if (arrow) return hexOf(frame, column + arrow[0], row + arrow[1]);
  if (!diagonal) return null;
  const { x, y } = middleOf(frame, hex);
  return hexAtPoint(frame, { x: x + diagonal[0] * PITCH * Math.SQRT1_2, y: y + diagonal[1] * PITCH * Math.SQRT1_2 });
}

/** Turns pointer, wheel and key events into camera moves, picks and strokes, until `signal` aborts. */
export function listenForGestures(
  canvas: HTMLCanvasElement,
  stage: Stage,
  current: () => Listeners,
  onCursor: (hex: Hex) => void,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  let tap: Point | null = null;
  let stroke: Hex[] | null = null;
  let cursor: Hex | null = null;
  let hovered: Hex | null = null;

  const on = <Name extends keyof HTMLElementEventMap>(name: Name, handle: (event: HTMLElementEventMap[Name]) => void) =>
    canvas.addEventListener(name, handle, { signal, passive: false });
  const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
  const onMap = (hex: Hex) => inFrame(current().scene.frame, hex);

  function hover(hex: Hex | null): void {
    if (hex === hovered) return;
    hovered = hex;
    stage.mark({ cursor: hex !== null && onMap(hex) ? within(hex, current().brushRadius ?? 0) : undefined });
  }

  function setStroke(hexes: Hex[] | null): void {
    stroke = hexes;
    const { onStroking } = current();
    if (onStroking) onStroking(hexes && hexes.filter(onMap));
    else stage.mark({ stroke: hexes ?? undefined });
  }

  function extendStroke(hex: Hex): void {
    if (!stroke) setStroke([hex]);
    else if (stroke.at(-1) !== hex) setStroke([...stroke, ...line(stroke.at(-1)!, hex).slice(1)]);
  }

  function endStroke(keep: boolean): void {
    if (!stroke) return;
    const hexes = stroke.filter(onMap);
    if (keep && hexes.length > 0) current().onStroke?.(hexes);
    setStroke(null);
  }

  function moveCursor(hex: Hex): void {
    cursor = hex;
    hover(hex);
    stage.bringIntoView(hex);
    onCursor(hex);
  }

  function firstCursor(): Hex {
    const { selected, party, frame } = current().scene;
    return (
      [cursor, selected, party?.hex, stage.hexAt()].find((hex) => typeof hex === 'number' && onMap(hex)) ??
      hexOf(frame, frame.left, frame.top)
    );
  }

  on('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    const alone = pointers.size === 1 && event.button === 0;
    tap = alone && !current().onStroke ? pointOf(event) : null;
    // A second finger means that the first was the start of a pinch.
    endStroke(false);
    if (alone && current().onStroke) extendStroke(stage.hexAt(pointOf(event)));
  });

  on('pointermove', (event) => {
    const [last, point] = [pointers.get(event.pointerId), pointOf(event)];
    if (!last || stroke) {
      if (current().onPick || current().onStroke) hover(stage.hexAt(point));
      // React would otherwise show the stroke a frame after the cursor, and each move would be drawn twice.
      if (last) flushSync(() => extendStroke(stage.hexAt(point)));
    } else {
      if (tap && Math.hypot(point.x - tap.x, point.y - tap.y) < TAP_SLOP) return;
      tap = null;
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      const share = other ? 0.5 : 1;
      stage.panBy((point.x - last.x) * share, (point.y - last.y) * share);
      if (other) {
        const span = (end: Point) => Math.max(1, Math.hypot(end.x - other.x, end.y - other.y));
        stage.zoomBy(span(point) / span(last), between(point, other));
      }
    }
    if (last) pointers.set(event.pointerId, point);
  });

  for (const name of ['pointerup', 'pointercancel'] as const) {
    on(name, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      const hex = stage.hexAt(pointOf(event));
      endStroke(name === 'pointerup');
      if (name === 'pointerup' && tap && onMap(hex)) current().onPick?.((cursor = hex));
      tap = null;
    });
  }

  on('pointerleave', () => hover(null));
  on('contextmenu', (event) => event.preventDefault());

  on('wheel', (event) => {
    event.preventDefault();
    // A trackpad's pinch arrives as a wheel with the control key, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    stage.zoomBy(2 ** (-Math.max(-120, Math.min(120, pixels * (event.ctrlKey ? 5 : 1))) / 360), pointOf(event));
  });

  on('focus', () => canvas.matches(':focus-visible') && moveCursor(firstCursor()));
  on('blur', () => (endStroke(true), hover(null)));
  on('keyup', (event) => event.key === 'Shift' && pointers.size === 0 && endStroke(true));

  on('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { scene, onPick, onStroke } = current();
    const from = firstCursor();
    const to = hexAfterKey(scene.frame, from, event.key);
    if (to !== null) {
      if (onMap(to)) moveCursor(to);
      if (onMap(to) && event.shiftKey && onStroke) [from, to].forEach(extendStroke);
    } else if (event.key === 'Enter' || event.key === ' ') {
      moveCursor(from);
      if (onStroke) onStroke([from]);
      else onPick?.(from);
    } else if (event.key === '+' || event.key === '=') stage.zoomBy(ZOOM_STEP);
    else if (event.key === '-') stage.zoomBy(1 / ZOOM_STEP);
    else if (event.key.toLowerCase() === 'p' && scene.party) moveCursor(scene.party.hex);
    else if (event.key === 'Escape' && stroke) endStroke(false);
    else return;
    event.preventDefault();
  });
}
