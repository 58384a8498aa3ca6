// The worker's script. The first message is its WebAssembly; the rest are requests for wasm/worker.
import "wasm-exec";
import type { Envelope } from "./work";

/** Set by Go as it starts. */
declare const receive: (id: number, bytes: Uint8Array) => void;

let started: Promise<void> | undefined;

async function start(wasm: ArrayBuffer): Promise<void> {
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(wasm, go.importObject);
  go.run(instance).then(() => reportError(new Error("it stopped")), reportError);
}

addEventListener("message", ({ data }: MessageEvent<ArrayBuffer | Envelope>) => {
  if (data instanceof ArrayBuffer) started = start(data);
  else started?.then(() => receive(data.id, data.bytes)).catch(reportError);
});
