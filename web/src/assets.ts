// Large files are shipped packed and inflated here, because many hosts do not compress them.
import { Failure, say } from "./words";

const folder = (document.currentScript as HTMLScriptElement).src;

export function assetURL(name: string): string {
  return new URL(name, folder).href;
}

function addScript(url: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = url;
    script.addEventListener("load", () => resolve());
    script.addEventListener("error", () => reject(new Failure(say("missing", { file: url.split("/").pop()! }))));
    document.head.append(script);
  });
}

/** Returns nothing where fetch is barred, as on file:// or in a sandbox. The caller then loads a classic script, which is allowed. */
async function tryFetch(name: string, signal?: AbortSignal): Promise<Response | undefined> {
  if (location.protocol === "file:") return undefined;
  const ask = (cache: RequestCache) => fetch(assetURL(name), { signal, cache }).catch(() => undefined);
  // A name holds its file's hash, so any cached copy will do, but not a cached error.
  let response = await (globalThis.headStart?.[assetURL(name)] ?? ask("force-cache"));
  if (response && !response.ok) response = await ask("reload");
  signal?.throwIfAborted();
  if (response && !response.ok) throw new Failure(say("refused", { status: response.status, file: name }));
  return response;
}

async function fromBase64Script(asset: PackedAsset): Promise<Response> {
  await addScript(assetURL(asset.script));
  const text = atob(fuser2.packed[asset.file] ?? "");
  delete fuser2.packed[asset.file];
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(bytes);
}

function counted(report: (bytes: number) => void): TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>> {
  let received = 0;
  return new TransformStream({
    transform(chunk, controller) {
      controller.enqueue(chunk);
      received += chunk.length;
      report(received);
    },
  });
}

/** Some hosts send a .gz as gzip-encoded, and then the browser has inflated it already. */
async function inflate(response: Response, asset: PackedAsset, type: string, progress?: (share: number) => void): Promise<Response> {
  const [peeked, whole] = response.body!.tee();
  const reader = peeked.getReader();
  const gzipped = (await reader.read()).value?.[0] === 0x1f;
  void reader.cancel().catch(() => undefined); // a failed download is reported by the stream "whole"
  const bytes = whole.pipeThrough(counted((received) => progress?.(received / (gzipped ? asset.bytes : asset.inflatedBytes))));
  return new Response(gzipped ? bytes.pipeThrough(new DecompressionStream("gzip")) : bytes, { headers: { "Content-Type": type } });
}

interface Fetching {
  progress?: (share: number) => void;
  signal?: AbortSignal;
}

let decoder: Promise<void> | undefined;

export function fetchPacked(asset: PackedAsset, type: string, { progress, signal }: Fetching): Promise<Response> {
  return unpack(tryFetch(asset.file, signal).then((response) => response ?? fromBase64Script(asset)), asset, type, progress);
}

async function unpack(fetching: Promise<Response>, asset: PackedAsset, type: string, progress?: Fetching["progress"]): Promise<Response> {
  if (!asset.file.endsWith(".xz")) return inflate(await fetching, asset, type, progress);
  decoder ??= runScript(ASSETS.decoder);
  const [response] = await Promise.all([fetching, decoder]);
  const bytes = response.body!.pipeThrough(counted((received) => progress?.(received / asset.bytes)));
  return new Response(fuser2.unpackXZ!(bytes), { headers: { "Content-Type": type } });
}

/** Runs a packed script. Where fetch is barred, or a security policy refuses blob:, it loads the unpacked copy. */
export async function runScript(asset: PackedAsset): Promise<void> {
  const response = await tryFetch(asset.file);
  if (!response) return addScript(assetURL(asset.script));
  const url = URL.createObjectURL(await (await unpack(Promise.resolve(response), asset, "text/javascript")).blob());
  await addScript(url).catch(() => addScript(assetURL(asset.script)));
  URL.revokeObjectURL(url);
}

async function example(name: Example): Promise<File> {
  return new File([await (await fetchPacked(ASSETS[name], "", {})).blob()], name);
}

/** Resolves to no files if one does not arrive. */
export function examples(...names: Example[]): Promise<File[]> {
  return Promise.all(names.map(example)).catch(() => []);
}
