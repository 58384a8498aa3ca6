// Timers that web/internal/cmd/bench runs inside the calculator's page. Times are in ms.

const frameStart = () => new Promise<number>(requestAnimationFrame);
const rest = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Called within a frame, this resolves once that frame has been painted. */
function painted(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", resolve);
    port1.start();
    port2.postMessage(0, []);
  });
}

/** Chromium delivers a drag before a frame's callbacks, so that a playing stage is drawn after it. This is run at that point. */
let firstInFrame: (() => void) | undefined;

const requestFrame = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) =>
  requestFrame((now) => {
    const first = firstInFrame;
    firstInFrame = undefined;
    first?.();
    callback(now);
  });

/** Acts at the start of a frame, and times up to the first painted frame that is done. */
async function untilPainted(act: () => void, done: () => boolean): Promise<number> {
  let start = 0;
  firstInFrame = () => {
    start = performance.now();
    act();
  };
  await frameStart();
  for (;;) {
    const shown = done();
    await painted();
    if (shown) return performance.now() - start;
    await frameStart();
  }
}

function slide(key: string, value: number): void {
  const slider = document.querySelector<HTMLInputElement>(`[type=range][name=${key}]`)!;
  slider.value = String(value);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Times a slider until the charts are painted, and in turn ECharts alone redrawing the same series. */
async function sliderAndPlain(key: string, values: [number, number], rounds: number) {
  const chart = fuser2.charts!.instanceIn(document.getElementById("main-timeline")!)!;
  let drawings = 0;
  chart.on("rendered", () => void drawings++);
  const times = { slider: [] as number[], table: [] as number[], plain: [] as number[] };
  const move = async (value: number) => {
    const [drawn, table] = [drawings, document.querySelector("table")];
    const toCharts = await untilPainted(() => slide(key, value), () => drawings > drawn);
    const chartsPainted = performance.now();
    await untilPainted(() => {}, () => document.querySelector("table") !== table);
    times.slider.push(toCharts);
    times.table.push(toCharts + performance.now() - chartsPainted);
  };

  const redraws: Record<string, unknown>[] = [];
  for (const value of values) {
    await move(value);
    const { series, xAxis } = chart.getOption() as { series: { data: Float64Array }[]; xAxis: { max: number }[] };
    redraws.push({ series: series.map(({ data }) => ({ data })), xAxis: xAxis.map(({ max }) => ({ max })) });
  }
  for (let round = 0; round < rounds; round++) {
    await rest(30);
    times.plain.push(await untilPainted(() => chart.setOption(redraws[round % 2]!), () => true));
    await rest(30);
    await move(values[round % 2]!);
  }
  return times;
}

/** Sends moves faster than frames come, and times from the last to its paint. */
async function lagAfterDrag(key: string, from: number, moves: number): Promise<number> {
  for (let i = 0; i < moves; i++) {
    slide(key, from + i);
    await rest(1);
  }
  const field = document.querySelector<HTMLInputElement>(`[type=text][name=${key}]`)!;
  const start = performance.now();
  slide(key, from + moves);
  await untilPainted(() => {}, () => field.value === String(from + moves));
  return performance.now() - start;
}

async function manyMoves(count: number): Promise<boolean> {
  for (let i = 0; i < count; i++) {
    slide("fps", 60 + (i % 200));
    await frameStart();
  }
  return true;
}

/** Follows a link, and times until each selector in turn matches a painted element. */
async function followUntil(link: string, selectors: string[]): Promise<number[]> {
  const start = performance.now();
  location.hash = link;
  const times = [];
  for (const selector of selectors) {
    await untilPainted(() => {}, () => document.querySelector(selector) !== null);
    times.push(performance.now() - start);
  }
  return times;
}

async function settled(): Promise<void> {
  do await rest(400);
  while (document.querySelector(".stale, .work:not(.finished)"));
}

/** Browsers report only tasks of 50 ms or more. This gives −1 if there was none. */
async function longestTask(): Promise<number> {
  const [key, from] = document.querySelector(".jump-page") ? ["fps", 800] : ["duck", 300];
  let longest = -1;
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
  }).observe({ type: "longtask" });
  await settled();
  for (let drag = 0; drag < 2; drag++) {
    for (let step = 0; step < 10; step++) {
      slide(key, from + 100 * drag + 10 * step);
      await rest(40);
    }
    await settled();
  }
  return longest;
}

/** Counts the frames of three seconds in which something has changed. */
async function changesPerSecond(read: () => string): Promise<number> {
  const spanMs = 3000;
  let changes = 0;
  for (let last = read(), start = await frameStart(); (await frameStart()) - start < spanMs; ) {
    const now = read();
    if (now !== last) changes++;
    last = now;
  }
  return (1000 * changes) / spanMs;
}

function panRate(): Promise<number> {
  const view = document.querySelector(".top")!;
  let presses = 0;
  return changesPerSecond(() => {
    view.dispatchEvent(new KeyboardEvent("keydown", { key: presses++ % 60 < 30 ? "ArrowLeft" : "ArrowRight", shiftKey: true }));
    return view.querySelector("canvas")!.style.transform;
  });
}

Object.assign(globalThis, { measure: { longestTask, sliderAndPlain, lagAfterDrag, manyMoves, followUntil, changesPerSecond, panRate } });
