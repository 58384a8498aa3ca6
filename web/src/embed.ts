// Both ends of an embed's one message to the page around it.

const heightMessage = "fuser2:height";

export function reportHeight(): void {
  const root = document.documentElement;
  new ResizeObserver(() => {
    // The height is no secret, and the parent may be any site. An empty, loading page has none worth telling.
    if (document.querySelector("main")) parent.postMessage({ type: heightMessage, height: Math.ceil(root.getBoundingClientRect().height) }, "*");
  }).observe(root);
}

let previewFrame: HTMLIFrameElement | undefined;

/** Replacing the location, unlike setting src again, adds nothing to the page's history. */
export function preview(id: string, address: string): void {
  const frame = document.getElementById(id) as HTMLIFrameElement;
  if (frame.dataset.showing === address) return;
  previewFrame = frame;
  frame.dataset.showing = address;
  frame.contentWindow?.location.replace(address);
}

export function onPreviewHeight(told: (pixels: number) => void): void {
  addEventListener("message", ({ source, data }) => {
    if (source && source === previewFrame?.contentWindow && data?.type === heightMessage) told(Number(data.height));
  });
}
