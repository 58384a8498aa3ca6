// The Embed dialog's side of its preview.
import { messages, type Message } from "./messages";

let frame: HTMLIFrameElement | undefined;

/** Replacing the location, unlike setting src again, adds nothing to the page's history. */
export function preview(id: string, address: string): void {
  frame = document.getElementById(id) as HTMLIFrameElement;
  if (frame.dataset.showing === address) return;
  frame.dataset.showing = address;
  frame.contentWindow?.location.replace(address);
}

export function onPreview(height: (pixels: number) => void, edited: (fragment: string) => void): void {
  addEventListener("message", ({ source, data }: MessageEvent<Message | undefined>) => {
    if (!source || source !== frame?.contentWindow) return;
    switch (data?.type) {
      case messages.height:
        return height(data.height);
      case messages.link:
        frame.dataset.showing = frame.dataset.showing!.replace(/#.*/, `#${data.fragment}`);
        return edited(data.fragment);
      case messages.close:
        return frame.closest("dialog")!.close();
    }
  });
}
