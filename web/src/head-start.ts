// Inlined in each page, to start the first downloads a round trip before the loader can.
// docs/embedding.md holds its hash. A security policy that blocks this script costs only that round trip.
import { needsFirstLook } from "./built";

if (location.protocol !== "file:") {
  const { live, look } = document.currentScript!.dataset;
  const addresses = (needsFirstLook() ? look : live)!.split(" ").map((name) => new URL(name, location.href).href);
  globalThis.headStart = Object.fromEntries(
    addresses.map((address) => [address, fetch(address, { cache: "force-cache" }).catch(() => undefined)]),
  );
}
