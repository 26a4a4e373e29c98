import clsx from 'clsx';
import { useEffect, useMemo, useRef } from 'react';
import { Glyph } from '@/components/ui/glyph';
import { tableUrl } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import { drawLand } from './land';
import type { Named } from './moods';
import { chanceOf, HEIGHT, WIDTH } from './plate';
import styles from './reveal.module.css';
import { engraveSky } from './sky';
import { drawWeather, lightningOf } from './weather';

const MOST_PIXELS_ACROSS = 3840;

/** Clears the canvas, and gives it a pixel for each of the screen's. */
function penFor(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const scale = Math.min(MOST_PIXELS_ACROSS, canvas.clientWidth * devicePixelRatio) / WIDTH;
  canvas.width = WIDTH * scale;
  canvas.height = HEIGHT * scale;
  const pen = canvas.getContext('2d')!;
  pen.scale(scale, scale);
  return pen;
}

/** The picture that goes with a name, 16 by 9, with its left half kept dark. `className` gives its size and place. */
export function RevealArt({ named, picture, className }: { named: Named; picture: string | null; className: string }) {
  const { name, mood, glyph } = named;
  const weather = useTable((table) => table.day.weather);
  const sky = useRef<HTMLCanvasElement>(null);
  const land = useRef<HTMLCanvasElement>(null);
  const lightning = useMemo(() => lightningOf(weather, chanceOf(name)), [weather, name]);

  useEffect(() => {
    const random = chanceOf(name);
    engraveSky(penFor(sky.current!), mood, random);
    const pen = penFor(land.current!);
    drawLand(pen, mood, random);
    drawWeather(pen, weather, random);
  }, [name, mood, weather]);

  return (
    <div className={clsx('absolute aspect-video *:absolute', styles.plate, className)}>
      <canvas ref={sky} aria-hidden className={clsx('size-full', styles.sky)} />
      <svg aria-hidden viewBox={`0 0 ${WIDTH} ${HEIGHT}`} className="size-full fill-none stroke-text">
        {lightning.map(({ path, width }) => (
          <path key={path} d={path} pathLength={1} strokeWidth={width} className={styles.bolt} />
        ))}
      </svg>
      {!picture && (
        <Glyph name={glyph} className={clsx('top-[19%] left-[58%] h-[62%] w-[35%] text-table', styles.figure)} />
      )}
      <canvas ref={land} aria-hidden className={clsx('size-full', styles.dark)} />
      {picture && (
        <div className={clsx('top-[13%] left-[55%] flex h-[74%] w-[41%] items-center justify-center', styles.figure)}>
          <img
            src={tableUrl(`images/${picture}`)}
            alt={name}
            className="size-full object-contain drop-shadow-[0_0_--spacing(5)_black]"
          />
        </div>
      )}
    </div>
  );
}
