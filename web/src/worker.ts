// The worker's script. The first message starts it; the rest are requests for app/internal/job/serve.
import "wasm-exec";
import type { Envelope, Start } from "./work";

/** Set by Go as it starts. */
declare const receive: (id: number, bytes: Uint8Array, file: Envelope["file"]) => void;

/** Only workers have this class, so TypeScript's DOM types lack it. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

/** Reads part of a file for Go. It returns nothing if the file has been moved or deleted. */
function readPart(file: Blob, offset: number, length: number): Uint8Array | undefined {
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(offset, offset + length)));
  } catch {
    return undefined;
  }
}
Object.assign(globalThis, { readPart });

let started: Promise<void> | undefined;

async function start({ wasm, catalogue }: Start): Promise<void> {
  globalThis.catalogue = catalogue;
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(wasm, go.importObject);
  go.run(instance).then(() => reportError(new Error("exit")), reportError);
}

addEventListener("message", ({ data }: MessageEvent<Start | Envelope>) => {
  if ("wasm" in data) started = start(data);
  else started?.then(() => receive(data.id, data.bytes, data.file)).catch(reportError);
});
