// What go-app cannot do to form controls through attributes.

/** The field that holds half-typed text, which must not be written over. */
let typingIn: EventTarget | null = null;

addEventListener("input", ({ target }) => {
  typingIn = target instanceof HTMLInputElement && target.type !== "range" ? target : null;
}, true);
for (const type of ["change", "focusout", "hashchange"]) addEventListener(type, () => (typingIn = null), true);

/** data-value holds "=" and then the value. */
export function syncControls(): void {
  for (const control of document.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[data-value]")) {
    const value = control.dataset.value!.slice(1);
    if (control !== typingIn && control.value !== value) control.value = value;
  }
  for (const control of document.querySelectorAll<HTMLInputElement>("[data-checked]")) {
    control.checked = control.dataset.checked === "true";
  }
}

export function showDialog(id: string): void {
  const dialog = document.getElementById(id) as HTMLDialogElement;
  if (!dialog.open) dialog.showModal();
}

export function focus(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus();
}
