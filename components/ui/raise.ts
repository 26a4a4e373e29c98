/**
 * A ref that lifts an element over any dialog that is open. The oldest browsers have no popovers, so the element must
 * also be `fixed`, with a place of its own.
 */
export function raise(element: HTMLElement | null): void {
  /* eslint-disable browsers/floor -- It is checked for. */
  if (!element?.showPopover) return;
  element.popover = 'manual';
  element.showPopover();
  /* eslint-enable browsers/floor */
}
