// The yardstick for loading: the least that a go-app page with one ECharts chart can be.
import "wasm-exec";
import { LineChart } from "echarts/charts";
import { GridComponent } from "echarts/components";
import { init, use } from "echarts/core";
import { CanvasRenderer } from "echarts/renderers";

use([LineChart, GridComponent, CanvasRenderer]);

Object.assign(globalThis, {
  drawChart(element: HTMLElement): void {
    const data = Array.from({ length: 400 }, (_, i) => [i, Math.sin(i / 20)]);
    init(element).setOption({ animation: false, xAxis: {}, yAxis: {}, series: [{ type: "line", showSymbol: false, data }] });
    performance.mark("first-chart");
  },
});

const go = new Go();
void WebAssembly.instantiateStreaming(fetch("bare.wasm"), go.importObject).then(({ instance }) => go.run(instance));
