// The worker's script. The first message is its WebAssembly; the rest are requests for wasm/worker.
import "wasm-exec";
import type { Request } from "./work";

/** Set by Go as it starts. */
declare const request: (id: number, job: string, link: string) => void;

let started: Promise<void> | undefined;

async function start(wasm: ArrayBuffer): Promise<void> {
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(wasm, go.importObject);
  go.run(instance).then(() => reportError(new Error("it stopped")), reportError);
}

addEventListener("message", ({ data }: MessageEvent<ArrayBuffer | Request>) => {
  if (data instanceof ArrayBuffer) started = start(data);
  else started?.then(() => request(data.id, data.job, data.link)).catch(reportError);
});
