// The live charts and exported images. This is the bundle that holds ECharts.
import { getInstanceByDom, init, use } from "echarts/core";
import { CanvasRenderer } from "echarts/renderers";
import { draw, themeWith, withColours, type Options } from "./drawing";
import { pageMarks } from "./numbers";
import { mark } from "./status";

export { drawSVG } from "./drawing";

use([CanvasRenderer]);

const theme = themeWith(pageMarks());

/** For tests and the console: the ECharts instance in an element. */
export const instanceIn = getInstanceByDom;

/** A canvas knows no CSS variables, so the style sheet is asked for each. */
function resolveColours(options: string, palette = ""): string {
  const sample = document.body.appendChild(document.createElement("i"));
  sample.hidden = true;
  sample.className = palette;
  const known = new Map<string, string>();
  const resolved = withColours(options, (variable) => {
    if (!known.has(variable)) {
      sample.style.color = variable;
      known.set(variable, getComputedStyle(sample).color);
    }
    return known.get(variable)!;
  });
  sample.remove();
  return resolved;
}

function onThemeChange(changed: () => void, signal: AbortSignal): void {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, { signal });
  const observer = new MutationObserver(changed);
  observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Makes a chart in an element. Its first drawing sets the performance mark markName. */
export function mount(element: HTMLElement, resized: () => void, markName: string) {
  const size = { width: element.clientWidth, height: element.clientHeight };
  const chart = init(element, theme, { width: size.width || 1, height: size.height || 1 });
  let shown: { source: string; options: Options; numbers: Float64Array } | undefined;
  let optionsAreNew = false;
  let due: number | undefined;
  const lifetime = new AbortController();

  const paint = () => {
    due = undefined;
    if (!shown) return;
    draw(chart, shown.options, shown.numbers, optionsAreNew);
    if (optionsAreNew) mark(markName);
    optionsAreNew = false;
  };

  const observer = new ResizeObserver(() => handle.measure() && resized());
  const handle = {
    ...size,
    /** Follows the element's size, and reports whether that had changed. */
    measure(): boolean {
      if (element.clientWidth === handle.width && element.clientHeight === handle.height) return false;
      Object.assign(handle, { width: element.clientWidth, height: element.clientHeight });
      if (handle.width > 0) chart.resize({ width: handle.width, height: handle.height });
      return true;
    },
    /** An empty source keeps the last options. A slow chart is painted in a task of its own. */
    draw(source: string, numbers: Float64Array, slow = false): void {
      shown = source ? { source, options: JSON.parse(resolveColours(source)), numbers } : { ...shown!, numbers };
      optionsAreNew ||= source !== "";
      if (slow) due ??= window.setTimeout(paint);
      else paint();
    },
    clear(): void {
      shown = undefined;
      chart.clear();
    },
    close(): void {
      shown = undefined;
      lifetime.abort();
      observer.disconnect();
      chart.dispose();
    },
  };
  observer.observe(element);
  onThemeChange(() => shown && handle.draw(shown.source, shown.numbers), lifetime.signal);
  return handle;
}

/** ECharts' first drawing takes several times as long as the next. Spend that while the WebAssembly downloads. */
export function warmUp(): void {
  const chart = init(document.createElement("canvas"), theme, { width: 300, height: 200 });
  const series = [{ type: "line", showSymbol: false }, { type: "scatter", symbol: "triangle", large: true, largeThreshold: 1 }];
  const options = { animation: false, title: { text: "0", textStyle: { fontWeight: 600 } }, xAxis: [{ name: "0" }], yAxis: {}, series };
  draw(chart, options, Float64Array.of(0, 4, 0, 0, 1, 1, 4, 0, 0, 1, 1), true);
  chart.dispose();
}

/** Images are always light, as most wikis and all paper are. */
export async function image(format: "svg" | "png", source: string): Promise<Blob> {
  const svg = resolveColours(source, "light-palette");
  if (format === "svg") return new Blob([svg], { type: "image/svg+xml" });
  const picture = new Image();
  picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await picture.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * picture.width, height: 2 * picture.height });
  canvas.getContext("2d")!.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("toBlob() = null");
  return png;
}
