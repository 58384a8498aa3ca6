// The page's end of the worker, which is loaded on first use. Go writes and reads the bytes: see app/internal/job.
import { assetURL, fetchPacked } from "./assets";
import { hasNoOrigin } from "./places";
import { causeOf, say } from "./words";

/** The first message to the worker: its program, and the page's language. */
export interface Start {
  wasm: ArrayBuffer;
  catalogue: string;
}

/** A request to the worker, or news from it. A request with no bytes only cancels. */
export interface Envelope {
  id: number;
  bytes: Uint8Array<ArrayBuffer>;
  /** A demo file. Only its handle is sent: the worker reads the parts that it needs. */
  file?: Blob | null;
}

let worker: { ready: Promise<Worker>; life: AbortController } | undefined;
let latest = 0;
let listener: { news: (bytes: Uint8Array) => void; failure: (message: string) => void };

export function onWork(news: typeof listener.news, failure: typeof listener.failure): void {
  listener = { news, failure };
}

/** Ends the worker. The next request starts a new one. */
export function dropWorker(): void {
  latest++;
  worker?.life.abort();
  worker = undefined;
}

function fail(reason: string): void {
  dropWorker();
  listener.failure(reason.replace(/\.$/, ""));
}

async function scriptURL(signal: AbortSignal): Promise<string> {
  if (!hasNoOrigin) return assetURL(ASSETS.workerScript.file.replace(/\.gz$/, ""));
  return URL.createObjectURL(await (await fetchPacked(ASSETS.workerScript, "text/javascript", { signal })).blob());
}

async function startWorker(signal: AbortSignal): Promise<Worker> {
  const program = document.documentElement.dataset.wasm === "demo" ? ASSETS.reader : ASSETS.worker;
  const wasm = fetchPacked(program, "application/wasm", { signal }).then((response) => response.arrayBuffer());
  const [started, bytes] = await Promise.all([scriptURL(signal).then((url) => launch(url, signal)), wasm]);
  started.postMessage({ wasm: bytes, catalogue } satisfies Start, [bytes]);
  return started;
}

function launch(url: string, signal: AbortSignal): Worker {
  signal.throwIfAborted();
  const started = new Worker(url);
  started.addEventListener("message", ({ data }: MessageEvent<Envelope>) => data.id === latest && listener.news(data.bytes), { signal });
  started.addEventListener("error", (event) => fail(event.message ? say("crashed") : ""), { signal });
  signal.addEventListener("abort", () => started.terminate());
  return started;
}

function send(bytes: Envelope["bytes"], file?: Blob | null): void {
  const request: Envelope = { id: ++latest, bytes, file };
  worker?.ready.then(
    (started) => request.id === latest && started.postMessage(request, [bytes.buffer]),
    (error: unknown) => request.id === latest && fail(causeOf(error)),
  );
}

export function work(bytes: Envelope["bytes"], file: Blob | null): void {
  if (!worker) {
    const life = new AbortController();
    worker = { ready: startWorker(life.signal), life };
  }
  send(bytes, file);
}

export function cancelWork(): void {
  send(new Uint8Array());
}
