// Inlined in each page, to start the largest download a round trip before the loader can.
// docs/embedding.md holds its hash. A policy that blocks it costs only that round trip.
if (location.protocol !== "file:") {
  const address = new URL(document.currentScript!.dataset.fetch!, location.href).href;
  globalThis.headStart = { [address]: fetch(address).catch(() => undefined) };
}
