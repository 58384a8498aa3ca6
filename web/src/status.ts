// The strip that tells of loading and of failure. It lies outside go-app's
// part of the page, so it works before Go starts and after it stops.

const root = document.documentElement;

export function showProgress(share: number): void {
  const bar = document.querySelector<HTMLProgressElement>("#loading progress");
  if (bar) bar.value = share;
}

/** Sets a performance mark once. "first-look" is when a link's answer and charts show, and "first-chart" when the live page draws. */
export function mark(name: string): void {
  if (performance.getEntriesByName(name).length === 0) performance.mark(name);
}

export function showAnswered(): void {
  root.classList.add("answered");
}

export function showReady(): void {
  root.classList.remove("loading", "other-link");
  mark("first-look"); // if the first look failed
}

export function showFailure(message: string): void {
  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", () => showFailure(message));
    return;
  }
  root.classList.remove("loading");
  const strip = document.getElementById("failure")!;
  strip.hidden = false;
  strip.querySelector("p")!.textContent = message;
  strip.querySelector("button")!.addEventListener("click", () => location.reload());
}
