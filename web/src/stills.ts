// Runs under Node.js at build time. It reads a list of jobs on standard input,
// and answers with an SVG for each still chart and a base64 PNG for each preview.
import { readFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import simplify from "simplify-js";
import { drawSVG, withColours } from "./drawing";
import type { Marks } from "./numbers";

interface Job {
  Width: number;
  Height: number;
  Options: string;
  /** Base64 of float64s: JSON has no NaN. */
  Numbers: string;
  /** A preview, which is drawn already. Empty for a still. */
  SVG: string;
  Marks: Marks;
}

const fontFiles = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"].map((name) => `node_modules/dejavu-fonts-ttf/ttf/${name}`);
const styleSheet = readFileSync("style/base.css", "utf8");

function lightColour(variable: string): string {
  const colour = new RegExp(`${variable.slice("var(".length, -1)}: var\\(--if-light, (#\\w+)`).exec(styleSheet)?.[1];
  if (!colour) throw new Error(`style/base.css does not define ${variable}`);
  return colour;
}

function chart(job: Job): string {
  const numbers = new Float64Array(Uint8Array.from(Buffer.from(job.Numbers, "base64")).buffer);
  return drawSVG(job.Options, numbers, job.Width, job.Height, job.Marks);
}

/** Drops the points of a path that make no visible difference, which is most, and writes the rest as steps. */
function straighten(path: string): string {
  const points = path.slice(1).split("L").map((pair) => pair.split(" ").map(Number)).map(([x, y]) => ({ x: x!, y: y! }));
  const tenths = simplify(points, 0.2, true).map(({ x, y }) => [Math.round(10 * x), Math.round(10 * y)] as const);
  const steps = tenths.map(([x, y], i) => `${(x - (tenths[i - 1]?.[0] ?? 0)) / 10} ${(y - (tenths[i - 1]?.[1] ?? 0)) / 10}`);
  return `M${steps[0]}${steps.length > 1 ? "l" : ""}${steps.slice(1).join(" ")}`.replaceAll(" -", "-");
}

/** Joins neighbouring paths with the same attributes, such as the grid lines, into one. */
function joinPaths(svg: string): string {
  const alike = /<path d="[^"]*"( [^>]*)\/>(?:<path d="[^"]*"\1\/>)+/g;
  return svg.replace(alike, (run, look: string) => run.replaceAll(`"${look}/><path d="`, ""));
}

/** Attributes that nearly every element has. A still sets them once, on its <svg>. */
const common = ` dominant-baseline="central" text-anchor="end" font-size="12" stroke-linecap="round" stroke-linejoin="round" fill="none"`;
/** Clip paths are among these, because a still is never zoomed. */
const needless = [
  /<style[^]*?<\/style>|<defs[^]*<\/defs>|<\/?g[^>]*>|<path d=""[^>]*><\/path>|<path [^>]*fill-opacity="0"[^>]*><\/path>|\n/g,
  / (class|ecmeta_\w+|pointer-events|xml:space)="[^"]*"|font-family:[^;]*;/g,
  new RegExp(`${common.replaceAll(" ", "| ").slice(1)}| style="font-size:12px;"`, "g"),
];

/** Draws a small SVG. It keeps the colour variables, so one serves both themes. */
function still(job: Job): string {
  const svg = needless
    .reduce((text, pattern) => text.replace(pattern, ""), chart(job))
    .replace(/^<svg [^>]*>/, `<svg viewBox="0 0 ${job.Width} ${job.Height}" preserveAspectRatio="none" aria-hidden="true"${common}>`)
    .replace(/M[-\d. L]+/g, straighten)
    .replaceAll("></path>", "/>")
    .replace(/ transform="translate\(([-\d.]+) ([-\d.]+)\)"(?<!y="[^>]*)/g, (_, x, y) => ` x="${x}" y="${+Number(y).toFixed(1)}"`);
  return joinPaths(svg);
}

function preview({ SVG: svg }: Job): string {
  const font = { fontFiles, loadSystemFonts: false, defaultFontFamily: "DejaVu Sans", sansSerifFamily: "DejaVu Sans" };
  return new Resvg(withColours(svg, lightColour), { font, fitTo: { mode: "width", value: 1200 } }).render().asPng().toString("base64");
}

const jobs: Job[] = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(jobs.map((job) => (job.SVG ? preview(job) : still(job)))));
