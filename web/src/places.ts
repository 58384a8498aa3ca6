// Where the page is, and where the site's other pages are.

/** True for file:// and in a sandbox, where even the site's own files count as another origin's. */
export const hasNoOrigin = self.origin === "null" || location.protocol === "file:";

export const inSandbox = (): boolean => self.origin === "null" && location.protocol !== "file:";

const loadedAt = location.href.split(/[?#]/)[0]!;

/** The whole address of a page of the site. The empty page is the calculator. */
export function siteURL(page: string): string {
  const bareFolderWorks = location.protocol !== "file:";
  return new URL(document.documentElement.dataset.root + (page || (bareFolderWorks ? "./" : "index.html")), loadedAt).href;
}

/** The page as it was loaded, or the like of it at the top of the site, if the browser lets the address go there. */
export function placeURL(place: "this" | "top"): string {
  const top = document.documentElement.dataset.program === "jump" ? "jump.html" : "";
  return place === "top" && !hasNoOrigin ? siteURL(top) : loadedAt;
}

/** After a reload, Back may lead to the address of another page, such as a preset's, without loading it. */
export function isShownHere(address: string): boolean {
  return [placeURL("this"), placeURL("top")].includes(address.split(/[?#]/)[0]!);
}
