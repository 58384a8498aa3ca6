// Large files are shipped gzipped and inflated here, because many hosts do not compress them.

const folder = (document.currentScript as HTMLScriptElement).src;

export function assetURL(name: string): string {
  return new URL(name, folder).href;
}

function addScript(url: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = url;
    script.addEventListener("load", () => resolve());
    script.addEventListener("error", () => reject(new Error(`${url.split("/").pop()} did not arrive.`)));
    document.head.append(script);
  });
}

/** Returns nothing where fetching is not allowed: a classic script is, everywhere. */
async function tryFetch(name: string, signal?: AbortSignal): Promise<Response | undefined> {
  if (location.protocol === "file:") return undefined;
  const response = await (globalThis.headStart?.[assetURL(name)] ?? fetch(assetURL(name), { signal }).catch(() => undefined));
  signal?.throwIfAborted();
  if (response && !response.ok) throw new Error(`the host answered ${response.status} for ${name}.`);
  return response;
}

async function fromBase64Script(asset: PackedAsset): Promise<Response> {
  await addScript(assetURL(asset.script));
  const text = atob(fuser2.packed[asset.gzip] ?? "");
  delete fuser2.packed[asset.gzip];
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(bytes);
}

/** Some hosts send a .gz as gzip-encoded, and then the browser has inflated it already. */
async function inflate(response: Response, asset: PackedAsset, type: string, progress?: (share: number) => void): Promise<Response> {
  const reader = response.body!.getReader();
  let chunk = await reader.read();
  const gzipped = chunk.value?.[0] === 0x1f;
  let received = 0;
  const bytes = new ReadableStream<BufferSource>({
    async pull(controller) {
      if (chunk.done) return controller.close();
      controller.enqueue(chunk.value);
      received += chunk.value.length;
      progress?.(received / (gzipped ? asset.bytes : asset.inflatedBytes));
      chunk = await reader.read();
    },
  });
  return new Response(gzipped ? bytes.pipeThrough(new DecompressionStream("gzip")) : bytes, { headers: { "Content-Type": type } });
}

interface Fetching {
  progress?: (share: number) => void;
  signal?: AbortSignal;
}

export async function fetchPacked(asset: PackedAsset, type: string, { progress, signal }: Fetching): Promise<Response> {
  return inflate((await tryFetch(asset.gzip, signal)) ?? (await fromBase64Script(asset)), asset, type, progress);
}

/** Runs a packed script. Its fallback is the script itself, which a policy without blob: also gets. */
export async function runScript(asset: PackedAsset): Promise<void> {
  const response = await tryFetch(asset.gzip);
  if (!response) return addScript(assetURL(asset.script));
  const url = URL.createObjectURL(await (await inflate(response, asset, "text/javascript")).blob());
  await addScript(url).catch(() => addScript(assetURL(asset.script)));
  URL.revokeObjectURL(url);
}
