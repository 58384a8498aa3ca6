// No browser can unpack xz by itself.
import { XzReadableStream } from "xz-decompress";

fuser2.unpackXZ = (bytes) => new XzReadableStream(bytes);
