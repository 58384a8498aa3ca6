// What go-app cannot do to form controls through attributes.
import { pageMarks, withMarks, withPoint } from "./numbers";

/**
 * The control whose value Go has yet to read, and which a render must not write over: a field with half-typed
 * text, or a <select> between its input and change events.
 */
let unread: EventTarget | null = null;

/** Steps a number box by 1, or by 10 with Shift, within its data-range. */
function onArrow(event: KeyboardEvent): void {
  const box = event.target;
  const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!direction || !(box instanceof HTMLInputElement) || !box.dataset.range) return;
  event.preventDefault();
  const [least, most] = box.dataset.range.split(" ").map(Number) as [number, number];
  const before = Number(withPoint(box.value)) || Number(withPoint(box.dataset.value!.slice(1)));
  const stepped = Math.min(Math.max(before + direction * (event.shiftKey ? 10 : 1), least), most);
  box.value = withMarks(String(Number(stepped.toFixed(9))), pageMarks());
  for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Sends the change event that a browser omits if a box ends with its first text. Go has applied the values typed on the way. */
function commit(box: EventTarget | null): void {
  if (box === unread && box instanceof HTMLInputElement && box.type === "text") box.dispatchEvent(new Event("change", { bubbles: true }));
}

export function watchBoxes(): void {
  addEventListener("input", ({ target }) => {
    unread = target instanceof HTMLInputElement && target.type === "range" ? null : target;
  }, true);
  addEventListener("focusout", ({ target }) => commit(target), true);
  addEventListener("keyup", ({ key, target }) => key === "Enter" && commit(target));
  for (const type of ["change", "focusout", "hashchange"]) addEventListener(type, () => (unread = null), true);
  addEventListener("keydown", onArrow);
}

/** data-value holds "=" and then the value. */
export function syncControls(): void {
  for (const control of document.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[data-value]")) {
    const value = control.dataset.value!.slice(1);
    if (control !== unread && control.value !== value) control.value = value;
  }
  for (const control of document.querySelectorAll<HTMLInputElement>("[data-checked]")) {
    control.checked = control.dataset.checked === "true";
  }
}

export function showDialog(id: string): void {
  const dialog = document.getElementById(id) as HTMLDialogElement;
  if (!dialog.open) dialog.showModal();
}

/** Scrolls only if little of the element can be seen. */
export function reveal(selector: string): void {
  const element = document.querySelector(selector);
  if (element && element.getBoundingClientRect().top > innerHeight * 0.8) {
    const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
    element.scrollIntoView({ block: "center", behavior });
  }
}

export function heightOf(selector: string): number {
  return document.querySelector(selector)?.clientHeight ?? 0;
}

export function focus(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}

export function scrollToTop(selector: string): void {
  document.querySelector(selector)?.scrollIntoView({ block: "start" });
}
