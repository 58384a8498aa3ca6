// Runs under Node.js at build time. It reads a list of jobs on standard input,
// and answers with an SVG for each still chart and a base64 PNG for each preview.
import { readFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import simplify from "simplify-js";
import { drawSVG, withColours } from "./drawing";

interface Job {
  Width: number;
  Height: number;
  Options: string;
  /** Base64 of float64s: JSON has no NaN. */
  Numbers: string;
  /** A preview's heading. Empty for a still. */
  Title: string;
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
  return drawSVG(job.Options, numbers, job.Width, job.Height);
}

/** Drops the points of a path that make no visible difference, which is most. */
function straighten(path: string): string {
  const points = path.slice(1).split("L").map((pair) => pair.split(" ").map(Number)).map(([x, y]) => ({ x: x!, y: y! }));
  return `M${simplify(points, 0.15, true).map(({ x, y }) => `${+x.toFixed(1)} ${+y.toFixed(1)}`).join("L")}`;
}

/** Keeps its colour variables, so one SVG serves both themes, and drops what a still has no use for. */
function still(job: Job): string {
  return chart(job)
    .replace(/^<svg [^>]*>/, `<svg viewBox="0 0 ${job.Width} ${job.Height}" preserveAspectRatio="none" aria-hidden="true">`)
    .replace(/<style[^]*?<\/style>|<path d=""[^>]*><\/path>| (class|ecmeta_\w+|pointer-events|xml:space)="[^"]*"|\n/g, "")
    .replace(/font-family:[^;]*;/g, "")
    .replace(/M[-\d. L]+/g, straighten);
}

function preview(job: Job): string {
  const title = job.Title.replace(/[&<]/g, (character) => `&#${character.charCodeAt(0)};`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 420">
    <rect width="800" height="420" fill="var(--surface)"/>
    <text x="20" y="44" font-size="23" font-weight="bold" fill="var(--ink)">${title}</text>
    <text x="780" y="404" font-size="16" font-weight="bold" text-anchor="end" fill="var(--accent)">fuser2</text>
    <g transform="translate(20 68)">${chart(job).replace(/<rect [^>]*><\/rect>/, "")}</g></svg>`;
  const font = { fontFiles, loadSystemFonts: false, defaultFontFamily: "DejaVu Sans", sansSerifFamily: "DejaVu Sans" };
  return new Resvg(withColours(svg, lightColour), { font, fitTo: { mode: "width", value: 1200 } }).render().asPng().toString("base64");
}

const jobs: Job[] = JSON.parse(readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(jobs.map((job) => (job.Title ? preview(job) : still(job)))));
