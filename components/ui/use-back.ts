import { useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';

// Each thing that Back would close has an entry in the browser's history, all at the page's own address. Entries that
// are left over when something is closed by a tap are used again, since taking one away cannot be done at once. With
// nothing left to close, Back passes over them.

/** What Back does, the latest last. */
const layers: (() => void)[] = [];

const place = () => ({ depth: (history.state?.backDepth ?? 0) as number, address: location.href });
let last = { depth: 0, address: '' };

function addEntries(): void {
  for (let next = place().depth + 1; next <= layers.length; next++) history.pushState({ backDepth: next }, '');
  last = place();
}

function onMove(): void {
  const [from, to] = [last, place()];
  last = to;
  // A move to another address is to another of the GM's tabs, or to another page.
  if (to.address !== from.address) return;
  if (to.depth < from.depth) {
    const layer = layers.at(-1);
    if (layer) flushSync(layer);
    else history.go(-1 - to.depth);
  }
  addEntries();
}

if (typeof window !== 'undefined') {
  last = place();
  addEventListener('popstate', onMove);
}

/** While `active`, the browser's Back calls `goBack` and does not leave the page. The latest to become active is first. */
export function useBack(active: boolean, goBack?: () => void): void {
  const onBack = useEffectEvent(() => goBack?.());
  useEffect(() => {
    if (!active) return;
    const layer = () => onBack();
    layers.push(layer);
    addEntries();
    return () => void layers.splice(layers.indexOf(layer), 1);
  }, [active]);
}
