/** Go's runtime support, from the Go installation. The site builder says where it is. */
declare module "wasm-exec";

declare class Go {
  importObject: WebAssembly.Imports;
  _scheduledTimeouts: Map<number, number>;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** A file that is shipped packed, and again as a script for where it cannot be fetched. */
interface PackedAsset {
  file: string;
  script: string;
  /** Of the packed file, and of what it holds. */
  bytes: number;
  inflatedBytes: number;
}

/** The content-hashed names of the other files, which the site builder writes into the loader. */
declare const ASSETS: Record<Program | Example | "decoder" | "charts" | "top" | "workerScript", PackedAsset> &
  Record<`${"words" | "look-words"}-${string}`, PackedAsset>;
type Program = "look" | "page" | "demo" | "jump" | "worker" | "reader";
type Example = "testbed.bsp" | "course-clean.csv" | "course-slips.csv";

/** The text of the language's catalogue, for the program that starts next. */
declare var catalogue: string;

/** The requests that head-start.ts has made, by their addresses. */
declare var headStart: Record<string, Promise<Response | undefined>> | undefined;

/** Where the scripts leave things for each other and for Go. */
declare var fuser2: {
  charts?: typeof import("./charts");
  unpackXZ?: (packed: ReadableStream<Uint8Array>) => ReadableStream<Uint8Array>;
  /** The base64 of packed files that came as scripts, by their names. */
  packed: Record<string, string>;
};
