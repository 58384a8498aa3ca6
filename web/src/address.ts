// Writes the address so that Back undoes one gesture: its first change adds a
// history entry, and the rest of it rewrites that entry.
import { isShownHere, placeURL } from "./places";

/** Safari throws after about 100 writes in 30 seconds. */
const restMs = 350;

/** A control is being moved, or a key held, and more changes will follow. */
let moving = false;
let keyHeld = false;
/** The gesture has its history entry. */
let pushed = false;
let waiting: string | undefined;
/** The gesture's entry is still to be added, since the browser refused it. */
let owed = false;
let timer: number | undefined;
let path = pathAndQuery();

/** What keep could not put into the history, which has a limit. It lasts as long as the page. */
let tooLarge: unknown;

function pathAndQuery(): string {
  return location.pathname + location.search;
}

function write(method: "pushState" | "replaceState", address: string): void {
  try {
    history[method](null, "", address);
    [path, owed] = [pathAndQuery(), false];
  } catch {
    [waiting, owed] = [address, method === "pushState"]; // too many writes: try again after the rest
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
  if (address !== undefined) write(owed ? "pushState" : "replaceState", address);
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

/** Clears the address, and keeps an open demo in its entry of the history, which outlasts the page. */
export function keep(demo: unknown, undoable: boolean): void {
  const method = undoable ? "pushState" : "replaceState";
  [waiting, tooLarge] = [undefined, undefined];
  try {
    history[method](demo, "", placeURL("this"));
    path = pathAndQuery();
  } catch {
    tooLarge = demo;
    write(method, placeURL("this"));
  }
}

export function kept(): unknown {
  return history.state ?? tooLarge;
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
    if (!isShownHere(location.href)) return location.reload();
    [waiting, owed, path] = [undefined, false, pathAndQuery()];
    document.querySelector("dialog")?.close(); // it speaks of the address that was left
    changed?.();
    endGesture();
  };
  addEventListener("hashchange", moved);
  addEventListener("popstate", () => pathAndQuery() === path || moved()); // Back to another path or query fires no hashchange

  // These run after the page's own handlers. A held arrow key fires a change for each step, and is one gesture.
  addEventListener("input", () => (moving = true), true);
  addEventListener("keydown", (event) => (keyHeld = event.repeat || event.key.startsWith("Arrow")), true);
  addEventListener("change", () => keyHeld || endGesture());
  addEventListener("click", endGesture);
  addEventListener("pointerdown", ({ target }) => (moving ||= onBlock(target)), true);
  addEventListener("keyup", ({ key }) => key === "Enter" && !moving && endGesture()); // as after a pick on a map
  addEventListener("pointerup", ({ target }) => onBlock(target) && endGesture());
  for (const type of ["keyup", "focusout"]) {
    addEventListener(type, () => {
      if (keyHeld) endGesture();
      keyHeld = false;
    });
  }
}
