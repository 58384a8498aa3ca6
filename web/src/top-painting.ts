// Paints a map's floors and some routes on a canvas. app/internal/viewer/top.go writes the numbers.

/** The place in the middle, and the pixels to a unit. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

export interface Shapes {
  /** From the lowest: the count of numbers that follow, the least and the greatest height, and then x and y of each corner. */
  floors: Float64Array;
  /** For each point: x, y, z, its colour, and 0 to start a line, 1 to go on with it or 2 to go on and mark a jump. */
  routes: Float64Array;
  /** Floors above this height are left out, and routes are faint. */
  ceiling: number;
}

type Context = CanvasRenderingContext2D;

const shades = 24;
/** Floors further than this under the highest in view all get the first shade. */
const deepestShade = 640;

function eachFloor(shapes: Shapes, inView: (x: number, y: number) => number, visit: (high: number, corners: Float64Array) => void): void {
  const { floors } = shapes;
  for (let at = 0; at < floors.length; at += 1 + floors[at]!) {
    const corners = floors.subarray(at + 3, at + 1 + floors[at]!);
    let sides = -1;
    for (let i = 0; i < corners.length; i += 2) sides &= inView(corners[i]!, corners[i + 1]!);
    if (floors[at + 1]! <= shapes.ceiling && sides === 0) visit(floors[at + 2]!, corners);
  }
}

function paintFloors(context: Context, shapes: Shapes, sidesOf: (x: number, y: number) => number, colour: (name: string) => string): void {
  const shown: [number, Float64Array][] = [];
  eachFloor(shapes, sidesOf, (high, corners) => shown.push([high, corners]));
  const top = Math.min(shown.at(-1)?.[0] ?? 0, shapes.ceiling);
  const depth = Math.max(Math.min(top - (shown[0]?.[0] ?? 0), deepestShade), 1);
  const [low, high] = ["--floor-low", "--floor-high"].map((name) => colour(name).match(/[\d.]+/g)!.map(Number)) as [number[], number[]];
  const shadeOf = (height: number) => Math.round(shades * Math.min(Math.max(1 - (top - height) / depth, 0), 1)) / shades;
  shown.forEach(([height, corners], i) => {
    context.moveTo(corners[0]!, corners[1]!);
    for (let n = 2; n < corners.length; n += 2) context.lineTo(corners[n]!, corners[n + 1]!);
    if (shown[i + 1] && shadeOf(shown[i + 1]![0]) === shadeOf(height)) return; // one fill for all, so that no seam shows
    context.fillStyle = `rgb(${low.map((from, n) => from + (high[n]! - from) * shadeOf(height))})`;
    context.fill();
    context.beginPath();
  });
}

function paintRoutes(context: Context, { routes, ceiling }: Shapes, pixel: number, colour: (name: string) => string): void {
  const lines = new Map<number, Path2D>();
  const jumps = new Path2D();
  for (let at = 0; at < routes.length; at += 5) {
    const [x, y, z, shade, kind] = routes.subarray(at, at + 5) as unknown as [number, number, number, number, number];
    const key = z > ceiling ? -1 - shade : shade;
    if (kind > 0) {
      if (!lines.has(key)) lines.set(key, new Path2D());
      lines.get(key)!.moveTo(routes[at - 5]!, routes[at - 4]!);
      lines.get(key)!.lineTo(x, y);
    }
    if (kind === 2 && z <= ceiling) {
      for (const [i, [right, up]] of ([[0, 5], [4.5, -3], [-4.5, -3], [0, 5]] as const).entries()) {
        jumps[i ? "lineTo" : "moveTo"](x + right * pixel, y + up * pixel);
      }
    }
  }
  Object.assign(context, { lineWidth: 3 * pixel, lineCap: "round" });
  for (const [key, line] of lines) {
    Object.assign(context, { globalAlpha: key < 0 ? 0.25 : 1, strokeStyle: colour(`--route-${key < 0 ? -1 - key : key}`) });
    context.stroke(line);
  }
  Object.assign(context, { globalAlpha: 1, lineWidth: pixel, fillStyle: colour("--ink"), strokeStyle: colour("--surface") });
  context.fill(jumps); // oxlint-disable-line unicorn/no-array-fill-with-reference-type -- it is no array
  context.stroke(jumps);
}

export function paint(canvas: HTMLCanvasElement, shapes: Shapes, camera: Camera, width: number, height: number): void {
  const density = Math.min(devicePixelRatio, 2);
  Object.assign(canvas, { width: density * width, height: density * height });
  const context = canvas.getContext("2d")!;
  const zoom = density * camera.scale;
  context.setTransform(zoom, 0, 0, -zoom, canvas.width / 2 - zoom * camera.x, canvas.height / 2 + zoom * camera.y);
  const colour = (name: string) => {
    canvas.style.color = `var(${name})`;
    return getComputedStyle(canvas).color;
  };
  const [across, up] = [width / 2 / camera.scale, height / 2 / camera.scale];
  // A bit for each side of the canvas that a place lies beyond. A floor with one bit in all its corners is out of view.
  const sidesOf = (x: number, y: number) =>
    Number(x < camera.x - across) | (Number(x > camera.x + across) << 1) |
    (Number(y < camera.y - up) << 2) | (Number(y > camera.y + up) << 3);
  paintFloors(context, shapes, sidesOf, colour);
  paintRoutes(context, shapes, 1 / camera.scale, colour);
}
