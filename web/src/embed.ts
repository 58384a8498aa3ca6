// An embed's side of its frame: it fits into it, and tells the page around it how tall it would like to be.
import { isPreview, messages, tellParent } from "./messages";

const root = document.documentElement;

let told = 0;
let pressed = false;

/** Takes the first of the style sheet's layouts that needs no scrolling. */
export function fit(): void {
  const main = document.querySelector("main.embed");
  if (!main || root.matches(".other-link:not(.answered)")) return;
  if (pressed) return; // WebKit ends a drag if the layout around its slider is rebuilt
  delete root.dataset.room;
  root.classList.remove("clipped");
  const height = Math.ceil(main.getBoundingClientRect().height);
  const lacksPanel = root.matches(".other-link") && !main.classList.contains("fits");
  if (height !== told && !lacksPanel) {
    told = height;
    tellParent({ type: messages.height, height });
  }
  if (height <= innerHeight || !main.classList.contains("fits")) return;
  root.dataset.room = "snug";
  if (main.scrollHeight <= innerHeight) return;
  root.dataset.room = "tight";
  const answer = main.querySelector(".told") ?? main;
  root.classList.toggle("clipped", main.scrollHeight > innerHeight || answer.scrollHeight > answer.clientHeight + 1);
}

/** While a slider is in use, a new title must not move it, nor a longer answer bring a scroll bar. */
function press(down: boolean): void {
  const head = document.querySelector<HTMLElement>(".embed-head");
  pressed = down;
  root.style.overflow = down && document.querySelector(".fits") ? "hidden" : "";
  if (head) head.style.height = down ? `${head.getBoundingClientRect().height}px` : "";
}

export function watchFrame(): void {
  addEventListener("resize", fit);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(root);
  addEventListener("pointerdown", ({ target }) => target instanceof HTMLInputElement && target.type === "range" && press(true), true);
  for (const type of ["pointerup", "touchend", "touchcancel"]) {
    addEventListener(type, () => {
      press(false);
      requestAnimationFrame(fit);
    }, true);
  }
  addEventListener("keydown", ({ key }) => key === "Escape" && isPreview && tellParent({ type: messages.close }));
}

export function tellDialog(fragment: string): void {
  if (isPreview) tellParent({ type: messages.link, fragment });
}
