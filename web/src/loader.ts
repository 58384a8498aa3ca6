// The one script that pages name. It runs before the body is read, fetches the
// rest, and gives Go what app/internal/browser calls.
import "wasm-exec";
import { onAddress, setAddress } from "./address";
import { fetchPacked, runScript } from "./assets";
import { focus, reveal, scrollToTop, showDialog, syncControls, watchBoxes } from "./controls";
import { fit, tellDialog, watchFrame } from "./embed";
import { siteURL } from "./places";
import { onPreview, preview } from "./preview";
import { copy, saveImage, saveText } from "./save";
import { showFailure, showProgress, showReady } from "./status";
import { steady, watchControls } from "./steady";
import { isSupported, tooOld } from "./support";
import { guardSliders } from "./touch";
import { cancelWork, dropWorker, onWork, work } from "./work";

const root = document.documentElement;

function setTheme(theme: string): void {
  if ((root.dataset.theme ?? "auto") !== theme) root.dataset.theme = theme;
}

function afterRender(): void {
  syncControls();
  if (root.dataset.program === "embed") fit();
  else steady();
}

/** go-app reads storage as it starts, which throws in many iframes. The calculator stores nothing. */
function hideStorage(): void {
  Object.defineProperty(window, "localStorage", { value: { length: 0, key: () => null }, configurable: true });
}

/** go-app panics on an address that Go cannot parse. */
function escapeStrayPercents(): void {
  const mended = location.href.replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (mended !== location.href) history.replaceState(null, "", mended);
}

function stopped(): void {
  showFailure("The calculator has stopped. The address still holds your settings.");
}

async function start(): Promise<void> {
  guardSliders();
  watchBoxes();
  if (root.dataset.program === "embed") watchFrame();
  else watchControls();

  const go = new Go();
  const [{ instance }] = await Promise.all([
    WebAssembly.instantiateStreaming(fetchPacked(root.dataset.wasm === "demo" ? ASSETS.demo : ASSETS.page, "application/wasm", { progress: showProgress }), go.importObject),
    runScript(ASSETS.charts),
    new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed)),
  ]);
  hideStorage();
  escapeStrayPercents();
  go.run(instance).then(stopped, stopped);
}

const calledByGo = {
  ready: showReady, setTheme, siteURL, setAddress, onAddress, afterRender, showDialog, focus, reveal, scrollToTop,
  preview, onPreview, tellDialog, copy, saveText, saveImage, work, onWork, cancelWork, dropWorker,
};
globalThis.fuser2 = { packed: {}, ...calledByGo };

// What the page was built with is not what a link asks for: keep it out of sight.
const hash = location.hash.slice(1);
const asksForOther = hash ? hash !== root.dataset.home : /[?&](?!utm_|fbclid|gclid)/.test(location.search);
root.classList.toggle("other-link", asksForOther && root.dataset.program === "calculator");
root.classList.add("scripted", "loading");
setTheme(/[#&?;]theme=(light|dark)/i.exec(location.href)?.[1]?.toLowerCase() ?? "auto");

if (/[#&;]clip=/i.test(location.hash) && root.dataset.wasm !== "demo") {
  location.replace(siteURL(root.dataset.program === "embed" ? "demo-embed.html" : "demo.html") + location.hash);
} else if (isSupported()) {
  start().catch((error: unknown) => {
    showFailure(`The calculator could not be loaded: ${error instanceof Error ? error.message : String(error)}`);
  });
} else {
  showFailure(tooOld);
}
