// What the calculator needs of a browser. web/internal/site builds for the same versions, and the catalogue names them.

export function isSupported(): boolean {
  const needed = [globalThis.WebAssembly?.instantiateStreaming, globalThis.DecompressionStream, globalThis.HTMLDialogElement];
  return needed.every(Boolean) && CSS.supports("container-type", "inline-size");
}
