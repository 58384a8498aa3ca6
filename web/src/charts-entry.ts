import * as charts from "./charts";

/** The site builder writes them in, for the first look. */
declare const CHART_STYLES: Record<string, string>;

Object.assign(fuser2, { charts, chartStyles: CHART_STYLES });
charts.warmUp();
