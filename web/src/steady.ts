// On a phone the answer lies above the controls. This keeps a longer one from pushing a control from under a finger.

const root = document.documentElement;

/** How long a control is held in place after a touch: long enough for a second tap. */
const lingerMs = 700;

let held: { control: Element; top: number; shift: number } | undefined;
let timer: number | undefined;

function letGo(): void {
  const shift = held?.shift;
  held = undefined;
  if (!shift) return;
  root.style.marginTop = "";
  scrollBy(0, -shift);
}

/** The calculator's sliders wait at the bottom of the screen, where nothing moves them. */
function isPinned(control: Element): boolean {
  return (control.closest(".pinned")?.getBoundingClientRect().bottom ?? 0) >= innerHeight - 1;
}

export function watchControls(): void {
  addEventListener("pointerdown", ({ target }) => {
    const control = target instanceof Element && target.closest(".page :is([type=range], .scenarios, .segments)");
    clearTimeout(timer);
    if (control && !isPinned(control)) held = { control, top: control.getBoundingClientRect().top + scrollY, shift: held?.shift ?? 0 };
  }, true);
  for (const type of ["pointerup", "touchend", "touchcancel"]) {
    addEventListener(type, () => {
      clearTimeout(timer);
      timer = window.setTimeout(letGo, lingerMs);
    }, true);
  }
}

/** Shifts the page by as much as a render has moved the control that is being used. */
function holdControl(): void {
  if (!held?.control.isConnected) return;
  const moved = held.control.getBoundingClientRect().top + scrollY - held.top;
  if (Math.abs(moved) < 0.5) return;
  held.shift -= moved;
  root.style.marginTop = `${held.shift}px`;
}

const narrow = matchMedia("(max-width: 799px)");

export function steady(): void {
  if (narrow.matches) holdControl();
}
