// On a phone the answer lies above the controls and the charts lie over them. This keeps both out of a finger's way.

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

export function watchControls(): void {
  addEventListener("DOMContentLoaded", () => requestAnimationFrame(steady)); // so that nothing moves when the page goes live
  addEventListener("resize", steady);
  addEventListener("pointerdown", ({ target }) => {
    const control = target instanceof Element && target.closest(".page :is([type=range], .scenarios, .segments)");
    clearTimeout(timer);
    if (control) held = { control, top: control.getBoundingClientRect().top + scrollY, shift: held?.shift ?? 0 };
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

/** Tells the style sheet how much of the pinned charts would cover the three sliders. */
function uncoverSliders(): void {
  const sliders = document.querySelector(".calculator .sliders");
  const charts = document.querySelector(".calculator > .timeline");
  if (!sliders || !charts || held) return;
  const covered = sliders.getBoundingClientRect().bottom + scrollY + charts.getBoundingClientRect().height - root.clientHeight;
  root.style.setProperty("--covering", `${Math.ceil(covered)}px`);
}

const narrow = matchMedia("(max-width: 799px)");

export function steady(): void {
  if (!narrow.matches) return;
  holdControl();
  uncoverSliders();
}
