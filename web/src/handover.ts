// The sliders and the folds work before the page is live. go-app then replaces them all, and this carries over what was being done to them.
import { withPoint } from "./numbers";

interface Edit {
  value: string;
  committed: boolean;
  /** With the Enter key, and not by the box's removal. */
  entered?: boolean;
}

/** The edits made so far, by their control's selector, with the latest last. */
const edits = new Map<string, Edit>();
const early = new AbortController();
let focused: HTMLInputElement | undefined;
/** The places, among the groups of settings, of those that are unfolded. */
const unfolded = new Set<number>();
let pressed = false;
let released: (() => void) | undefined;
let endLook: (() => void) | undefined;

function sliderControl(target: EventTarget | null): HTMLInputElement | undefined {
  return target instanceof HTMLInputElement && target.closest(".sliders") ? target : undefined;
}

function selectorOf(control: HTMLInputElement): string {
  return `[type=${control.type}][aria-describedby="${control.getAttribute("aria-describedby")}"]`;
}

function groups(): HTMLDetailsElement[] {
  return [...document.querySelectorAll<HTMLDetailsElement>(".settings > details")];
}

function remember({ target, type }: Event): void {
  const control = sliderControl(target);
  if (!control) return;
  edits.delete(selectorOf(control));
  edits.set(selectorOf(control), { value: control.value, committed: type === "change" });
  if (endLook) return;
  // No first look is running to compute results, so copy the value to the slider's twin and dim the old results.
  for (const twin of control.closest(".control")!.querySelectorAll("input")) if (twin !== control) twin.value = withPoint(control.value);
  const results = control.closest(".calculator, .figure")!.querySelectorAll(".answer, .picture, .stage, .timeline, .details");
  for (const part of results) part.classList.add("stale");
}

function listen<K extends keyof WindowEventMap>(types: K[], listener: (event: WindowEventMap[K]) => void): void {
  for (const type of types) addEventListener(type, listener, { capture: true, signal: early.signal });
}

export function watchEarlyInput(): void {
  listen(["DOMContentLoaded"], () => document.querySelectorAll(".sliders input").forEach((input) => input.removeAttribute("disabled")));
  listen(["input", "change"], remember);
  listen(["keyup"], ({ key, target }) => {
    const control = sliderControl(target);
    const edit = control && edits.get(selectorOf(control));
    if (edit && key === "Enter") edit.entered = true;
  });
  listen(["toggle"], () => groups().forEach((group, place) => (group.open ? unfolded.add(place) : unfolded.delete(place))));
  listen(["hashchange"], () => edits.clear());
  listen(["focusin"], ({ target }) => (focused = sliderControl(target)));
  listen(["focusout"], () => setTimeout(() => {
    if (focused?.isConnected && focused !== document.activeElement) focused = undefined;
  }));
  listen(["pointerdown"], ({ target }) => (pressed = sliderControl(target) !== undefined));
  listen(["pointerup", "touchend", "touchcancel", "contextmenu", "dragend"], () => {
    pressed = false;
    setTimeout(() => released?.(), 20); // waits for the change event that follows a release
  });
}

/** A drag cannot pass from one element to another, so the page waits for its end. */
export function handsOff(): Promise<void> {
  if (!pressed) return Promise.resolve();
  return new Promise((resolve) => (released = resolve));
}

export function onTakeOver(end: () => void): void {
  endLook = end;
}

/** Repeats the early edits on go-app's controls, and restores the focus. Repeating one that the first look applied is harmless. */
export function carryOver(): void {
  early.abort();
  endLook?.();
  groups().forEach((group, place) => (group.open = unfolded.has(place)));
  const old = focused;
  const successor = old && document.querySelector<HTMLInputElement>(selectorOf(old));
  successor?.focus({ preventScroll: true });
  for (const [selector, { value, committed, entered }] of edits) {
    const control = document.querySelector<HTMLInputElement>(selector);
    if (!control) continue;
    const send = (type: string) => {
      control.value = value; // each time, since a render that is due may put the old value back before Go reads this one
      control.dispatchEvent(new Event(type, { bubbles: true }));
    };
    send("input");
    // Taking a box out of the page commits its text, which may be half typed.
    if (entered || (committed && (control !== successor || control.type === "range"))) send("change");
  }
  if (old && successor?.type === "text") successor.setSelectionRange(old.selectionStart, old.selectionEnd);
}
