// Shows what a term of the glossary means, on hover, focus or a tap. Go writes the meaning into its aria-description.

const gapPx = 6;
let tip: HTMLElement | undefined;
let explained: Element | undefined;

function hide(): void {
  tip?.remove();
  explained = undefined;
}

function place(): void {
  if (!tip || !explained) return;
  if (!explained.isConnected) return hide();
  const term = explained.getBoundingClientRect();
  const fitsBelow = term.bottom + gapPx + tip.offsetHeight < innerHeight;
  tip.style.left = `${Math.max(Math.min(term.left, document.documentElement.clientWidth - tip.offsetWidth - gapPx), gapPx)}px`;
  tip.style.top = `${fitsBelow ? term.bottom : term.top - tip.offsetHeight}px`;
}

function follow({ target, type }: Event): void {
  if (!(target instanceof Element) || target === tip) return;
  const term = target.closest(".term");
  if (!term) return type === "pointerover" && explained === document.activeElement ? undefined : hide();
  tip ??= Object.assign(document.createElement("p"), { id: "meaning" });
  tip.setAttribute("aria-hidden", "true"); // a screen reader has the description
  tip.textContent = term.getAttribute("aria-description");
  (term.closest("dialog") ?? document.body).append(tip);
  explained = term;
  place();
}

export function watchTerms(): void {
  for (const type of ["pointerover", "pointerdown", "focusin"]) addEventListener(type, follow);
  addEventListener("keydown", ({ key }) => key === "Escape" && hide());
  addEventListener("scroll", place, { capture: true, passive: true });
}
