// Runs under Node.js at build time, and packs standard input with xz.
import { readFileSync } from "node:fs";
import { initModule, LZMA_CHECK_CRC32, xzAsync } from "node-liblzma/wasm";
import create from "node-liblzma/wasm/liblzma.js";

// liblzma's WebAssembly build gives the same bytes everywhere, and needs no compiler.
await initModule(() => create({ wasmBinary: readFileSync("node_modules/node-liblzma/lib/wasm/liblzma.wasm") }));
process.stdout.write(await xzAsync(readFileSync(0), { preset: 6, check: LZMA_CHECK_CRC32 }));
