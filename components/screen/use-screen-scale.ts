import { useEffect, useRef, useState } from 'react';

/** Pixels to a pixel of a 1920 × 1080 screen, or 0 until it is measured. `ruler` goes on an element with `w-100`. */
export function useScreenScale() {
  const ruler = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setScale(entry!.contentRect.width / 400));
    observer.observe(ruler.current!);
    return () => observer.disconnect();
  }, []);
  return { ruler, scale };
}
