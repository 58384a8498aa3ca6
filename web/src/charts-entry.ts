import * as charts from "./charts";

/** The go-echarts styles, which the site builder writes in because the first look does not link go-echarts. */
declare const CHART_STYLES: Record<string, string>;

Object.assign(fuser2, { charts, chartStyles: CHART_STYLES });
charts.warmUp();
