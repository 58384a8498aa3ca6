// The one script that pages name. It runs before the body is read, fetches the
// rest, and gives Go what app/internal/browser calls.
import "wasm-exec";
import { keep, kept, onAddress, setAddress, watchGestures } from "./address";
import { examples, fetchPacked, runScript } from "./assets";
import { holdsClip, needsFirstLook, showsOtherLink } from "./built";
import { fetchCatalogue } from "./catalogue";
import { focus, heightOf, reveal, scrollToTop, showDialog, syncControls, watchBoxes } from "./controls";
import { onDrop, readText, watchDrops } from "./drop";
import { fit, tellDialog, watchFrame } from "./embed";
import { carryOver, handsOff, onTakeOver, watchEarlyInput } from "./handover";
import { languageSwitch, watchLanguages } from "./languages";
import { inSandbox, siteURL } from "./places";
import { onPreview, preview } from "./preview";
import { copy, saveImage, saveParts } from "./save";
import { mountStage } from "./stage";
import { mark, showAnswered, showFailure, showProgress, showReady } from "./status";
import { steady, watchControls } from "./steady";
import { isSupported } from "./support";
import { watchTerms } from "./terms";
import { guardSliders } from "./touch";
import { causeOf, say } from "./words";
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

/** go-app reads storage as it starts, which throws in many iframes. The calculator stores no settings. */
function hideStorage(): void {
  Object.defineProperty(window, "localStorage", { value: { length: 0, key: () => null }, configurable: true });
}

/** go-app panics on an address that Go cannot parse. */
function escapeStrayPercents(): void {
  const mended = location.href.replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (mended !== location.href) history.replaceState(null, "", mended);
}

function stopped(): void {
  showFailure(say("stopped"));
}

/** Returns a function that starts the program, and whose promise settles when the program ends. */
async function load(asset: PackedAsset, words: Promise<string>, ...needs: Promise<unknown>[]): Promise<() => Promise<void>> {
  showProgress(0);
  const go = new Go();
  const wasm = fetchPacked(asset, "application/wasm", { progress: showProgress });
  const [{ instance }, text] = await Promise.all([WebAssembly.instantiateStreaming(wasm, go.importObject), words, ...needs]);
  globalThis.catalogue = text;
  // Go's glue leaves its timers set when a program ends, and they would throw.
  return () => go.run(instance).finally(() => go["_scheduledTimeouts"].forEach((timer) => clearTimeout(timer)));
}

function takeOver(): void {
  showAnswered();
  afterRender();
  queueMicrotask(carryOver); // once Go is ready for events
}

async function start(): Promise<void> {
  guardSliders();
  watchBoxes();
  watchGestures();
  watchTerms();
  watchEarlyInput();
  if (root.dataset.program === "embed") watchFrame();
  else watchControls();
  if (root.dataset.program === "demo" || root.dataset.home) watchDrops();

  const charts = runScript(ASSETS.charts);
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  if (needsFirstLook()) {
    // The first look downloads alone, so that it comes sooner, and has drawn when run returns. The page starts even if it fails.
    await load(ASSETS.look, fetchCatalogue("look-words"), charts, parsed).then((run) => void run().catch(console.warn), console.warn);
  } else {
    void parsed.then(() => {
      if (document.querySelector(".stills svg, .scene-stills svg") && !showsOtherLink()) requestAnimationFrame(() => mark("first-look"));
    });
    onAddress(() => root.classList.toggle("other-link", showsOtherLink()));
  }

  const showsMaps = root.dataset.program === "demo" || root.dataset.program === "jump";
  const program = ASSETS[(root.dataset.wasm || "page") as Program];
  const run = await load(program, fetchCatalogue("words"), charts, parsed, showsMaps ? runScript(ASSETS.top) : parsed);
  await handsOff();
  hideStorage();
  escapeStrayPercents();
  run().then(stopped, stopped);
}

/** Leaves for the page that shows clips, if the address holds one. One in the query moves to the fragment, which no server sees. */
function passClipOn(): boolean {
  if (root.dataset.wasm === "demo" || !(holdsClip() || /[?&;]clip=/i.test(location.search))) return false;
  const pairs = (holdsClip() ? location.hash : location.search).slice(1);
  location.replace(`${siteURL(root.dataset.program === "embed" ? "demo-embed.html" : "demo.html")}#${pairs}`);
  return true;
}

const calledByGo = {
  ready: showReady, showAnswered, mark, takeOver, onTakeOver, setTheme, siteURL, setAddress, onAddress, afterRender,
  showDialog, focus, heightOf, reveal, scrollToTop, preview, onPreview, tellDialog, copy, saveParts, saveImage,
  work, onWork, cancelWork, dropWorker, onDrop, readText, keep, kept, mountStage, inSandbox, examples, languageSwitch,
};
globalThis.fuser2 = { packed: {}, ...calledByGo };

// Hide the prebuilt numbers if the link asks for others.
root.classList.toggle("other-link", showsOtherLink());
root.classList.add("scripted", "loading");
setTheme(/[#&?;]theme=(light|dark)/i.exec(location.href)?.[1]?.toLowerCase() ?? "auto");

watchLanguages();
addEventListener("hashchange", passClipOn);
if (!passClipOn()) {
  if (isSupported()) start().catch((error: unknown) => showFailure(say("failed", { cause: causeOf(error) })));
  else showFailure(say("old"));
}
