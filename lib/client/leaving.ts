/**
 * Calls `keep` whenever the page may be about to go. If that returns true, something is still unsaved, and a browser
 * that can ask before leaving does so. iOS never asks, and may end a hidden page without a word. Returns the way to stop.
 */
export function onLeaving(keep: () => boolean): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  // eslint-disable-next-line browsers/floor -- The two events below stand in for it.
  addEventListener('beforeunload', (event) => keep() && event.preventDefault(), { signal });
  addEventListener('pagehide', keep, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && keep(), { signal });
  return () => listening.abort();
}
