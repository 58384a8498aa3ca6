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

interface OpenFiles {
  fragment: string;
  files: { name: string; data: Uint8Array }[];
}

/** A browser copies the history to its own process and to disk. */
const mostKeptBytes = 50e6;

/** What keep could not put into the history, which has a limit. It lasts as long as the page. */
let tooLarge: OpenFiles | undefined;

function pathAndQuery(): string {
  return location.pathname + location.search;
}

function addressOf(place: "this" | "top", fragment: string): string {
  return placeURL(place) + (fragment && `#${fragment}`);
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
  const address = addressOf(place, fragment);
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

/** Gives the address a fragment, and keeps the open files in its entry of the history, which outlasts the page. */
export function keep(open: OpenFiles, undoable: boolean): void {
  const [method, address] = [undoable ? "pushState" : "replaceState", addressOf("this", open.fragment)] as const;
  const fits = open.files.reduce((bytes, { data }) => bytes + data.length, 0) <= mostKeptBytes;
  [waiting, tooLarge] = [undefined, open];
  try {
    history[method](fits ? open : null, "", address);
    [path, tooLarge] = [pathAndQuery(), fits ? undefined : open];
  } catch {
    write(method, address);
  }
}

export function kept(fragment: string): OpenFiles["files"] {
  const open = (history.state as OpenFiles | null) ?? tooLarge;
  return open?.fragment === fragment ? open.files : [];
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
