// Turns a drawing of app/internal/chart into ECharts calls, in the browser and at build time.
import { LineChart, ScatterChart } from "echarts/charts";
import { GridSimpleComponent, TitleComponent } from "echarts/components";
import { format, init, use, type EChartsType } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";
import { clockReading, pageMarks, withMarks, type Marks } from "./numbers";

use([LineChart, ScatterChart, GridSimpleComponent, TitleComponent, SVGRenderer]);

export interface Options {
  xAxis: { name?: string; axisLabel?: object }[];
  /** The name of the x axis, if that reads as a run's clock. */
  clock?: string;
  series: object[];
}

/** Styles that go-echarts has no fields for. */
export function themeWith(marks: Marks): object {
  return {
    textStyle: { fontFamily: "system-ui, sans-serif" },
    title: { padding: 0 },
    valueAxis: { axisTick: { show: false }, axisLabel: { formatter: (tick: number) => withMarks(format.addCommas(tick), marks) } },
    line: { lineStyle: { cap: "round", join: "round" } },
  };
}

/** Replaces each var(--name) in a text. */
export function withColours(text: string, colourOf: (variable: string) => string): string {
  return text.replace(/var\(--[a-z-]+\)/g, colourOf);
}

/** Splits Drawing.Numbers into its parts, each of which follows its length. */
function parts(numbers: Float64Array): Float64Array[] {
  const found = [];
  for (let at = 0; at < numbers.length; at += 1 + numbers[at]!) found.push(numbers.subarray(at + 1, at + 1 + numbers[at]!));
  return found;
}

function onClock(axis: Options["xAxis"][number], name: string | undefined): object {
  return name ? { ...axis, name: axis.name && name, axisLabel: { ...axis.axisLabel, formatter: clockReading } } : axis;
}

/** Unless the options are new, only the data and the x range are sent. */
export function draw(chart: EChartsType, options: Options, numbers: Float64Array, isNew: boolean): void {
  const [window, ...data] = parts(numbers);
  const range = window?.length ? { min: window[0], max: window[1] } : {};
  const xAxis = options.xAxis.map((axis) => ({ ...(isNew && onClock(axis, options.clock)), ...range }));
  const series = options.series.map((one, i) => ({
    ...(isNew && { ...one, dimensions: ["x", "y"], silent: true, progressive: 0, emphasis: { disabled: true } }),
    data: data[i],
  }));
  chart.setOption({ ...(isNew && options), xAxis, series }, { notMerge: isNew });
}

export function drawSVG(options: string, numbers: Float64Array, width: number, height: number, marks = pageMarks()): string {
  const chart = init(null, themeWith(marks), { renderer: "svg", ssr: true, width, height });
  draw(chart, JSON.parse(options), numbers, true);
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}
