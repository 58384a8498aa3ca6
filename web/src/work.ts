// The page's end of the worker, which is loaded on first use.
import { assetURL, fetchPacked, hasNoOrigin } from "./assets";

export interface Request {
  id: number;
  job: string;
  link: string;
}

/** app/internal/browser reads this. */
interface News {
  id: number;
  done: number;
  numbers: Uint8Array;
  text: string;
  error: string;
}

let worker: Promise<Worker> | undefined;
let latest = 0;
let listener: (news: News) => void;

export function onWork(listen: (news: News) => void): void {
  listener = listen;
}

/** The next request starts a new worker. */
function fail(reason: string): void {
  worker = undefined;
  listener({ id: latest, done: 1, numbers: new Uint8Array(), text: "", error: `the background worker failed (${reason})` });
}

async function scriptURL(): Promise<string> {
  if (!hasNoOrigin) return assetURL(ASSETS.workerScript.gzip.replace(/\.gz$/, ""));
  return URL.createObjectURL(await (await fetchPacked(ASSETS.workerScript, "text/javascript")).blob());
}

async function startWorker(): Promise<Worker> {
  const wasm = fetchPacked(ASSETS.worker, "application/wasm").then((response) => response.arrayBuffer());
  const [started, bytes] = await Promise.all([scriptURL().then((url) => listenTo(new Worker(url))), wasm]);
  started.postMessage(bytes, [bytes]);
  return started;
}

function listenTo(started: Worker): Worker {
  started.addEventListener("message", ({ data }: MessageEvent<News>) => data.id === latest && listener(data));
  started.addEventListener("error", (event) => {
    started.terminate();
    fail(event.message || "it could not be started");
  });
  return started;
}

function send(request: Request): void {
  worker?.then(
    (started) => request.id === latest && started.postMessage(request, []),
    (error: unknown) => request.id === latest && fail(error instanceof Error ? error.message : String(error)),
  );
}

export function work(job: string, link: string): void {
  worker ??= startWorker();
  send({ id: ++latest, job, link });
}

export function cancelWork(): void {
  send({ id: ++latest, job: "none", link: "" });
}
