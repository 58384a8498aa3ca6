// Getting things out of the page: the clipboard and downloads.
import { showFailure } from "./status";
import { causeOf, say } from "./words";

/** Falls back to the old copy command, which needs a click but no permission. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    let copied = false;
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      copied = true;
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied;
  }
}

function save(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function saveParts(name: string, parts: BlobPart[]): void {
  save(name, new Blob(parts, { type: "application/octet-stream" }));
}

export function saveImage(name: string, svg: string): void {
  fuser2.charts!.image(name.endsWith(".svg") ? "svg" : "png", svg).then(
    (image) => save(name, image),
    (error: unknown) => showFailure(say("image", { cause: causeOf(error) })),
  );
}
