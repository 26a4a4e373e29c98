// The second tap of a double lands on whatever the first put under the finger, which nobody has had time to read. So it
// does nothing, on any page. A button that is meant to be tapped again and again says so with `data-repeats`.

/** Milliseconds from the end of one tap to the start of the next, and CSS pixels between them. */
const QUICK = 400;
const NEAR = 24;

type Tap = Pick<MouseEvent, 'timeStamp' | 'clientX' | 'clientY'>;

const isDouble = (first: Tap, second: Tap): boolean =>
  second.timeStamp - first.timeStamp < QUICK &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < NEAR;

const targetOf = (event: Event) => event.target as Element;
const isOnMap = (event: Event) => event.target instanceof HTMLCanvasElement;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardDoubleTaps(): void {
  let lastUp: PointerEvent | undefined;
  let lastRepeater: Element | null = null;
  let onlyRepeats = false;
  let doubledByTouch = false;
  const first = { capture: true };

  function onDown(event: PointerEvent) {
    const doubled = lastUp !== undefined && isDouble(lastUp, event);
    doubledByTouch = doubled && event.pointerType !== 'mouse';
    const repeater = targetOf(event).closest('[data-repeats]');
    onlyRepeats = repeater !== null && repeater === lastRepeater;
    lastRepeater = repeater;
    // The map handles pointer events and not clicks, so quick dabs of a brush are not swallowed here.
    if (doubled && isOnMap(event) && !isOnMap(lastUp!)) swallow(event);
  }

  // A mouse's clicks are counted by the system, at its owner's chosen speed, but Safari counts no taps of a finger.
  // A click from the keyboard has a count of 0.
  function onClick(event: MouseEvent) {
    if (!onlyRepeats && event.detail > (doubledByTouch ? 0 : 1)) swallow(event);
  }

  function onKey(event: KeyboardEvent) {
    if (event.repeat && event.key === 'Enter' && targetOf(event).matches('button:not([data-repeats])')) swallow(event);
  }

  addEventListener('pointerdown', onDown, first);
  addEventListener('pointerup', (event) => (lastUp = event), first);
  addEventListener('click', onClick, first);
  addEventListener('keydown', onKey, first);
}
