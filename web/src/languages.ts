// The links to the page in its other languages, and the offer of the one that the browser prefers.
// The site builder writes both into the page.

const root = document.documentElement;
const loadedAt = location.href;
const offeredKey = "fuser2:language-offered";

/** Is read now, before the loader hides it from go-app. A sandbox or a browser's settings may bar it. */
const storage = (() => {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
})();

/** Reports whether the offer is still to be made, and notes that it no longer is. With nowhere to note that, it is never made. */
function spendOffer(): boolean {
  try {
    const isFirst = storage!.getItem(offeredKey) === null;
    storage!.setItem(offeredKey, "1");
    return isFirst;
  } catch {
    return false;
  }
}

function offer(): void {
  const offers = [...document.querySelectorAll<HTMLElement>(".offer")];
  const spoken = [root.lang, ...offers.map(({ lang }) => lang)];
  const preferred = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]!]).find((tag) => spoken.includes(tag));
  const strip = offers.find(({ lang }) => lang === preferred);
  if (!strip || window !== top || !spendOffer()) return;
  strip.hidden = false;
  root.classList.add("offering");
  strip.querySelector("button")!.addEventListener("click", () => (strip.hidden = true));
}

/** Points a link at the present address, which changes with every edit, under the top of the link's own language. */
function aim({ target }: Event): HTMLAnchorElement | undefined {
  const link = target instanceof Element ? target.closest<HTMLAnchorElement>("a[data-top]") : null;
  if (!link) return undefined;
  const ownTop = new URL(`${root.dataset.root}./`, loadedAt).href;
  link.href = new URL(link.dataset.top!, loadedAt).href + location.href.slice(ownTop.length);
  return link;
}

/** Open files are kept in the history's entry, and not in the address. So the entry is copied, and loaded anew. */
function carryFiles(address: string): boolean {
  try {
    history.pushState(history.state, "", address);
  } catch {
    return false; // on file://
  }
  location.reload();
  return true;
}

function follow(event: MouseEvent): void {
  const link = aim(event);
  if (!link) return;
  spendOffer(); // whoever has chosen a language needs no offer of another
  const inThisTab = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (inThisTab && history.state && carryFiles(link.href)) event.preventDefault();
}

export function watchLanguages(): void {
  for (const type of ["pointerover", "pointerdown", "focusin"]) addEventListener(type, aim);
  addEventListener("click", follow);
  document.addEventListener("DOMContentLoaded", offer);
}

/** For Go, which draws the header anew. */
export function languageSwitch(): string {
  return document.querySelector(".languages")?.outerHTML ?? "";
}
