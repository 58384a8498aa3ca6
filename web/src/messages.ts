// What an embed posts to the page around it. Other sites get only the height; the rest is for the Embed dialog.

export const messages = { height: "fuser2:height", link: "fuser2:link", close: "fuser2:close" } as const;

export type Message =
  | { type: typeof messages.height; height: number }
  | { type: typeof messages.link; fragment: string }
  | { type: typeof messages.close };

/** The name that app/internal/ui/page gives the frame in the Embed dialog. */
export const isPreview = window.name === "embed-preview";

/** Nothing in a message is a secret, and the parent may be any site. */
export function tellParent(message: Message): void {
  parent.postMessage(message, "*");
}
