// A browser moves a slider to where a finger lands, even if the finger is only
// starting to scroll. This holds that back until the touch is a tap or a sideways drag.

const slopPx = 8;

interface Contact {
  slider: HTMLInputElement;
  x: number;
  y: number;
  before: string;
  /** Where the browser would have put the slider. */
  wanted?: string;
  scrolls: boolean;
}

let contact: Contact | undefined;

function holdBack(event: Event): void {
  if (event.target !== contact?.slider) return;
  event.stopImmediatePropagation();
  if (event.type === "input") contact.wanted = contact.slider.value;
  contact.slider.value = contact.before;
}

function release({ slider, wanted }: Contact, ...types: string[]): void {
  contact = undefined;
  if (wanted === undefined) return;
  slider.value = wanted;
  for (const type of types) slider.dispatchEvent(new Event(type, { bubbles: true }));
}

function onMove({ touches: [finger] }: TouchEvent): void {
  if (!contact || contact.scrolls || !finger) return;
  const across = Math.abs(finger.clientX - contact.x);
  const down = Math.abs(finger.clientY - contact.y);
  if (down > slopPx && down >= across) contact.scrolls = true;
  else if (across > slopPx) release(contact, "input");
}

function onEnd({ type }: TouchEvent): void {
  const ended = contact;
  // The browser's own change event may still come.
  setTimeout(() => {
    if (!ended || ended !== contact) return;
    if (ended.scrolls || type === "touchcancel") contact = undefined;
    else release(ended, "input", "change");
  });
}

/** Call it before any other listener for input is added. */
export function guardSliders(): void {
  const early = { capture: true, passive: true };
  for (const type of ["input", "change"]) addEventListener(type, holdBack, true);
  // Pointer events come before the browser moves the slider, but end as soon as it takes the gesture over.
  addEventListener("pointerdown", ({ target, pointerType, clientX: x, clientY: y }) => {
    const touched = pointerType === "touch" && target instanceof HTMLInputElement && target.type === "range";
    contact = touched ? { slider: target, x, y, before: target.value, scrolls: false } : undefined;
  }, early);
  addEventListener("touchmove", onMove, early);
  addEventListener("touchend", onEnd, early);
  addEventListener("touchcancel", onEnd, early);
}
