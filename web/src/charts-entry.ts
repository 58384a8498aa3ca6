import * as charts from "./charts";

fuser2.charts = charts;
charts.warmUp();
