'use client';

import clsx from 'clsx';
import { useCallback, useEffect, useId, useImperativeHandle, useMemo, useRef, useState, type Ref } from 'react';
import type { Hex } from '@/lib/hex/hex';
import { describeHex } from './describe-hex';
import type { Box } from './geometry';
import { listenForGestures, type Listeners } from './gestures';
import { MapControls } from './map-controls';
import { Stage, type Staging } from './stage';

export interface MapHandle {
  centreOn(hex: Hex): void;
  fit(hexes: readonly Hex[]): void;
  focus(): void;
}

interface Props extends Listeners {
  label: string;
  /** Must give the map its size. */
  className?: string;
  /** Zoom buttons, a compass rose and a scale, all inside the inset. */
  controls?: boolean;
  hexMiles?: number;
  /** A following camera fits the known country round the party (with no fog, the whole map), and takes no input. */
  camera?: 'free' | 'follow';
  /** CSS pixels at each edge that other things cover. */
  inset?: Partial<Box>;
  /** Moves the range of sizes within which names grow with the zoom: about 2.3 suits a TV. */
  textScale?: number;
  /** How far out a following camera may go. */
  leastZoom?: number;
  /** The least time that a move of the party takes, on a map that is there to be watched. */
  strollMs?: number;
  /** Opens the map on the way ahead, with the route's end kept so many CSS pixels from the right edge. */
  leansClearOf?: number;
  ref?: Ref<MapHandle>;
}

/** The map. It is told what to draw, and only reports gestures. */
export function MapCanvas(props: Props) {
  const { scene, label, className, controls, hexMiles, textScale = 1, leastZoom = 0, strollMs = 0, ref } = props;
  const { top = 0, right = 0, bottom = 0, left = 0 } = props.inset ?? {};
  const { leansClearOf } = props;
  const follows = props.camera === 'follow';
  const editing = props.onStroke !== undefined;
  const inset = useMemo(() => ({ top, right, bottom, left }), [top, right, bottom, left]);
  const staging: Staging = useMemo(
    () => ({
      scene,
      follows,
      editing,
      textScale,
      leastZoom,
      strollMs,
      leansClearOf,
      inset,
    }),
    [scene, follows, editing, textScale, leastZoom, strollMs, leansClearOf, inset],
  );

  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useRef<Stage>(null);
  const latest = useRef({ props, staging });
  const [zoom, setZoom] = useState(1);
  const [cursor, setCursor] = useState<Hex | null>(null);
  const helpId = useId();

  useEffect(() => {
    latest.current = { props, staging };
  });

  useEffect(() => {
    const own = (stage.current = new Stage(canvas.current!, latest.current.staging, setZoom));
    const listening = new AbortController();
    if (!follows) listenForGestures(canvas.current!, own, () => latest.current.props, setCursor, listening.signal);
    return () => {
      listening.abort();
      own.close();
    };
  }, [follows]);

  useEffect(() => stage.current!.show(staging), [staging]);
  useImperativeHandle(
    ref,
    () => ({
      centreOn: (hex) => stage.current?.centreOn(hex),
      fit: (hexes) => stage.current?.fit(hexes),
      focus: () => canvas.current?.focus(),
    }),
    [],
  );

  const zoomBy = useCallback((factor: number) => stage.current?.zoomBy(factor), []);
  const goHome = useCallback(() => stage.current?.goHome(), []);

  return (
    <div className={clsx('overflow-hidden bg-table [:where(&)]:relative', className)}>
      <canvas
        ref={canvas}
        role={follows ? 'img' : 'application'}
        aria-label={label}
        aria-describedby={follows ? undefined : helpId}
        tabIndex={follows ? undefined : 0}
        className={clsx(
          'absolute inset-0 size-full -outline-offset-2! select-none',
          !follows && ['touch-none', editing ? 'cursor-crosshair' : 'cursor-grab active:cursor-grabbing'],
        )}
      />
      {!follows && (
        <>
          <p id={helpId} hidden>
            Arrow keys move from hex to hex, and Home, End, Page Up and Page Down move diagonally.{' '}
            {editing ? 'Enter paints a hex, and holding Shift paints as you move.' : 'Enter picks a hex.'} Plus and
            minus zoom, and P goes to the party.
          </p>
          <p aria-live="polite" aria-atomic className="sr-only">
            {cursor !== null && describeHex(scene, cursor)}
          </p>
        </>
      )}
      {controls && <MapControls inset={inset} zoom={zoom} hexMiles={hexMiles} onZoom={zoomBy} onFindParty={goHome} />}
    </div>
  );
}
