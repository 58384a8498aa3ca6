// Writes the address so that Back undoes one gesture: its first change adds a
// history entry, and the rest of it rewrites that entry.

/** Safari throws after about 100 writes in 30 seconds. */
const restMs = 350;

/** A control is being moved, or a key held, and more changes will follow. */
let moving = false;
let keyHeld = false;
/** The gesture has its history entry. */
let pushed = false;
let waiting: string | undefined;
let timer: number | undefined;

function write(method: "pushState" | "replaceState", fragment: string): void {
  try {
    history[method](null, "", `${location.href.split(/[?#]/)[0]}#${fragment}`);
  } catch {
    waiting = fragment; // too many writes: try again after the rest
  }
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    timer = undefined;
    flush();
  }, restMs);
}

function flush(): void {
  const fragment = waiting;
  waiting = undefined;
  if (fragment !== undefined) write("replaceState", fragment);
}

export function setAddress(fragment: string, undoable: boolean): void {
  if (fragment === (waiting ?? location.hash.slice(1)) && !location.search) return;
  if (undoable && !pushed) {
    flush();
    pushed = true;
    write("pushState", fragment);
    return;
  }
  waiting = fragment;
  if (timer === undefined || !moving) flush();
}

function endGesture(): void {
  pushed = moving = false;
  flush();
}

export function onAddress(changed: () => void): void {
  addEventListener("hashchange", () => {
    waiting = undefined;
    changed();
    endGesture();
  });

  // These run after the page's own handlers. A held arrow key fires a change for each step, and is one gesture.
  addEventListener("input", () => (moving = true), true);
  addEventListener("keydown", (event) => (keyHeld = event.repeat || event.key.startsWith("Arrow")), true);
  addEventListener("change", () => keyHeld || endGesture());
  addEventListener("click", endGesture);
  for (const type of ["keyup", "focusout"]) {
    addEventListener(type, () => {
      if (keyHeld) endGesture();
      keyHeld = false;
    });
  }
}
