import { useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';

// Each thing that Back would close has an entry in the browser's history, all at the room's own address. Entries that
// are left over when something is closed by a tap are used again, since taking one away cannot be done at once.

/** What Back does, the latest last. */
const layers: (() => void)[] = [];

const depth = (): number => history.state?.backDepth ?? 0;
let lastDepth = 0;
let room = '';

function addEntries(): void {
  for (let next = depth() + 1; next <= layers.length; next++) history.pushState({ backDepth: next }, '');
  lastDepth = depth();
}

function onMove(): void {
  // A jump through the history's own list may go past every entry, to another page.
  if (location.pathname !== room) return;
  if (depth() < lastDepth) {
    const dialog = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
    if (dialog) dialog.close();
    else flushSync(layers.at(-1)!);
  }
  addEntries();
}

/** While `active`, the browser's Back closes an open dialog or else calls `goBack`, and does not leave the page. */
export function useBack(active: boolean, goBack?: () => void): void {
  const onBack = useEffectEvent(() => goBack?.());
  useEffect(() => {
    if (!active) return;
    const layer = () => onBack();
    room = location.pathname;
    layers.push(layer);
    addEntries();
    addEventListener('popstate', onMove);
    return () => {
      layers.splice(layers.indexOf(layer), 1);
      if (layers.length === 0) removeEventListener('popstate', onMove);
    };
  }, [active]);
}
