/** A ref that shows a popover, over any dialog that is open. */
export const raise = (popover: HTMLElement | null): void => popover?.showPopover();
