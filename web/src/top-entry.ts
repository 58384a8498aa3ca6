// The script of the pages that open maps. The calculator never loads it.

import { mountTop } from "./top-view";

/** Resolves to null if the file cannot be read. */
function readBytes(file: Blob, mostBytes: number): Promise<Uint8Array | null> {
  return file.slice(0, mostBytes).arrayBuffer().then((bytes) => new Uint8Array(bytes), () => null);
}

Object.assign(fuser2, { mountTop, readBytes });
