// Writes the address so that Back undoes one gesture: its first change adds a
// history entry, and the rest of it rewrites that entry.
import { placeURL } from "./places";

/** Safari throws after about 100 writes in 30 seconds. */
const restMs = 350;

/** A control is being moved, or a key held, and more changes will follow. */
let moving = false;
let keyHeld = false;
/** The gesture has its history entry. */
let pushed = false;
let waiting: string | undefined;
let timer: number | undefined;
let path = location.pathname;

function write(method: "pushState" | "replaceState", address: string): void {
  try {
    history[method](null, "", address);
    path = location.pathname;
  } catch {
    waiting = address; // too many writes: try again after the rest
  }
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    timer = undefined;
    flush();
  }, restMs);
}

function flush(): void {
  const address = waiting;
  waiting = undefined;
  if (address !== undefined) write("replaceState", address);
}

export function setAddress(place: "this" | "top", fragment: string, undoable: boolean): void {
  const address = placeURL(place) + (fragment && `#${fragment}`);
  if (address === (waiting ?? location.href)) return;
  if (undoable && !pushed) {
    flush();
    pushed = true;
    write("pushState", address);
    return;
  }
  waiting = address;
  if (timer === undefined || !moving) flush();
}

function endGesture(): void {
  pushed = moving = false;
  flush();
}

/** A course's blocks are dragged like sliders, but fire no input or change. */
function onBlock(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(".course .block") !== null;
}

let changed: (() => void) | undefined;

/** A later listener takes the place of an earlier one. */
export function onAddress(listener: () => void): void {
  changed = listener;
}

export function watchGestures(): void {
  const moved = () => {
    [waiting, path] = [undefined, location.pathname];
    changed?.();
    endGesture();
  };
  addEventListener("hashchange", moved);
  addEventListener("popstate", () => location.pathname === path || moved()); // Back from the top page to a preset's fires no hashchange

  // These run after the page's own handlers. A held arrow key fires a change for each step, and is one gesture.
  addEventListener("input", () => (moving = true), true);
  addEventListener("keydown", (event) => (keyHeld = event.repeat || event.key.startsWith("Arrow")), true);
  addEventListener("change", () => keyHeld || endGesture());
  addEventListener("click", endGesture);
  addEventListener("pointerdown", ({ target }) => (moving ||= onBlock(target)), true);
  addEventListener("pointerup", ({ target }) => onBlock(target) && endGesture());
  for (const type of ["keyup", "focusout"]) {
    addEventListener(type, () => {
      if (keyHeld) endGesture();
      keyHeld = false;
    });
  }
}
