// What only the first look needs.
import { XzReadableStream } from "xz-decompress";

/** The site builder writes them in. */
declare const CHART_STYLES: Record<string, string>;

fuser2.look = { styles: CHART_STYLES, unpack: (bytes) => new XzReadableStream(bytes) };
