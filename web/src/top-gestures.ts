// Mouse, touch and keys for the view from above. Until it has the focus, the wheel and an upward swipe scroll the page.

/** Places are in pixels from the element's top left, and are its middle if left out. */
export interface Gestures {
  pan(right: number, down: number): void;
  zoom(factor: number, x?: number, y?: number): void;
  fit(): void;
  point(how: "pick" | "hover" | "leave", x?: number, y?: number): void;
}

const slopPx = 5;

export function watchGestures(element: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  const fingers = new Map<number, { x: number; y: number }>();
  let travelled = 0;
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) =>
    element.addEventListener(type, listener, { signal, passive: false });

  on("pointerdown", ({ button, pointerId, offsetX: x, offsetY: y }) => {
    if (button !== 0) return;
    travelled = fingers.size === 0 ? 0 : Infinity;
    fingers.set(pointerId, { x, y });
    element.setPointerCapture(pointerId);
  });
  on("pointermove", ({ pointerId, offsetX: x, offsetY: y }) => {
    const before = fingers.get(pointerId);
    if (!before) return gestures.point("hover", x, y);
    const other = [...fingers].find(([id]) => id !== pointerId)?.[1];
    travelled += Math.hypot(x - before.x, y - before.y);
    fingers.set(pointerId, { x, y });
    gestures.pan((x - before.x) / fingers.size, (y - before.y) / fingers.size);
    if (!other) return;
    const apart = (finger: { x: number; y: number }) => Math.max(Math.hypot(finger.x - other.x, finger.y - other.y), 1);
    gestures.zoom(apart({ x, y }) / apart(before), (x + other.x) / 2, (y + other.y) / 2);
  });
  on("pointerup", ({ pointerId, offsetX, offsetY }) => {
    if (fingers.delete(pointerId) && travelled < slopPx) gestures.point("pick", offsetX, offsetY);
  });
  on("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
  on("pointerleave", () => gestures.point("leave"));
  on("wheel", (event) => {
    if (!event.ctrlKey && document.activeElement !== element) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 40 * event.deltaY;
    gestures.zoom(2 ** (-pixels / 400), event.offsetX, event.offsetY);
  });
  on("keydown", (event) => {
    const step = event.shiftKey ? 8 : 48;
    const act = {
      ArrowLeft: () => gestures.pan(step, 0), ArrowRight: () => gestures.pan(-step, 0),
      ArrowUp: () => gestures.pan(0, step), ArrowDown: () => gestures.pan(0, -step),
      "+": () => gestures.zoom(1.5), "=": () => gestures.zoom(1.5), "-": () => gestures.zoom(1 / 1.5), "0": gestures.fit,
      Enter: () => gestures.point("pick"), Escape: () => element.blur(),
    }[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  });
}
