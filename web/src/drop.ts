// The whole window takes a drop, even before Go runs. Otherwise the browser would leave the page for the file.

let listener: ((files: File[]) => void) | undefined;
let early: File[] | undefined;

export function onDrop(take: (files: File[]) => void): void {
  listener = take;
  if (early) take(early);
  early = undefined;
}

export function watchDrops(): void {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])]; // copied, since the browser empties its list after the event
    if (files.length === 0) return;
    event.preventDefault();
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    if (listener) listener(files);
    else early = files;
  });
}

/** Resolves to null if the file cannot be read. FileReader follows a byte order mark, which Blob.text does not. */
export function readText(file: Blob, mostBytes: number): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("loadend", () => resolve(reader.result as string | null));
    reader.readAsText(file.slice(0, mostBytes));
  });
}
