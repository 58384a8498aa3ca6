// What the calculator needs of a browser. web/internal/site builds for the same versions.

export const tooOld =
  "This browser is too old for the calculator. " +
  "It needs Chrome or Edge 109, Firefox 115, Safari or iOS 16.4, or later, with WebAssembly switched on.";

export function isSupported(): boolean {
  const needed = [globalThis.WebAssembly?.instantiateStreaming, globalThis.DecompressionStream, globalThis.HTMLDialogElement];
  return needed.every(Boolean) && CSS.supports("container-type", "inline-size");
}
