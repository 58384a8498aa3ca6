/** Go's runtime support, from the Go installation. The site builder says where it is. */
declare module "wasm-exec";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** A file that is shipped gzipped, and again as a script for where it cannot be fetched. */
interface PackedAsset {
  gzip: string;
  script: string;
  /** Of the gzipped file, and of what it holds. */
  bytes: number;
  inflatedBytes: number;
}

/** The content-hashed names of the other files, which the site builder writes into the loader. */
declare const ASSETS: Record<"page" | "charts" | "worker" | "workerScript" | "demo" | "reader", PackedAsset>;

/** The request that head-start.ts has made, by its address. */
declare var headStart: Record<string, Promise<Response | undefined>> | undefined;

/** Where the scripts leave things for each other and for Go. */
declare var fuser2: {
  charts?: typeof import("./charts");
  /** The base64 of packed files that came as scripts, by their gzipped file's name. */
  packed: Record<string, string>;
};
