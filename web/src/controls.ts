// What go-app cannot do to form controls through attributes.

/**
 * The control whose value Go has yet to read, and which a render must not write over: a field with half-typed
 * text, or a <select> between its input and change events.
 */
let unread: EventTarget | null = null;

addEventListener("input", ({ target }) => {
  unread = target instanceof HTMLInputElement && target.type === "range" ? null : target;
}, true);
for (const type of ["change", "focusout", "hashchange"]) addEventListener(type, () => (unread = null), true);

// In an English browser a number field drops a comma, and 99,5 would become 995.
addEventListener("beforeinput", (event) => {
  if (event.target instanceof HTMLInputElement && event.target.type === "number" && event.data?.includes(",")) {
    event.preventDefault();
    document.execCommand("insertText", false, event.data.replaceAll(",", "."));
  }
});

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

export function focus(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus();
}
