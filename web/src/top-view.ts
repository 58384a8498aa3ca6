// A map and its routes from above, which pans and zooms. Go gives it the shapes and moves the players.
// While it moves, the last painting is only shifted and scaled, so a large map pans as fast as a small one.

import { watchGestures, type Gestures } from "./top-gestures";
import { paint, type Camera, type Shapes } from "./top-painting";

const restMs = 120;
/** The painting reaches past each side by this share of the view, so that a pan shows no blank at once. */
const overscan = 0.5;

/** pointed gets a place on the map, the units to a pixel, and "pick", "hover" or "leave". */
export function mountTop(element: HTMLElement, pointed: (x: number, y: number, unitsPerPixel: number, how: string) => void) {
  const canvas = element.appendChild(document.createElement("canvas"));
  const pins = element.appendChild(document.createElement("div"));
  const lifetime = new AbortController();
  const shapes: Shapes = { floors: new Float64Array(), routes: new Float64Array(), ceiling: Infinity };
  let camera: Camera = { x: 0, y: 0, scale: 1 };
  let painted = camera;
  let home = [-500, -500, 500, 500];
  let places: Float64Array = new Float64Array();
  let timer: number | undefined;
  let [width, height] = [element.clientWidth, element.clientHeight];

  const onScreen = (x: number, y: number) =>
    [width / 2 + (x - camera.x) * camera.scale, height / 2 - (y - camera.y) * camera.scale] as const;
  const onMap = (x: number, y: number) => [camera.x + (x - width / 2) / camera.scale, camera.y - (y - height / 2) / camera.scale] as const;

  function placePins(): void {
    [...pins.children].forEach((pin, i) => {
      const [x, y] = onScreen(places[2 * i]!, places[2 * i + 1]!);
      (pin as HTMLElement).style.transform = `translate(${x}px, ${y}px)`;
    });
  }

  function shift(): void {
    const [x, y] = onScreen(painted.x, painted.y);
    canvas.style.transform = `translate(${x - width / 2}px, ${y - height / 2}px) scale(${camera.scale / painted.scale})`;
    placePins();
  }

  function repaint(): void {
    clearTimeout(timer);
    timer = undefined;
    painted = camera;
    if (width > 0) paint(canvas, shapes, camera, width * (1 + 2 * overscan), height * (1 + 2 * overscan));
    shift();
  }

  function repaintSoon(): void {
    timer ??= window.setTimeout(repaint);
  }

  function look(to: Camera): void {
    camera = to;
    shift();
    clearTimeout(timer);
    timer = window.setTimeout(repaint, restMs);
  }

  const gestures: Gestures = {
    pan: (right, down) => look({ ...camera, x: camera.x - right / camera.scale, y: camera.y + down / camera.scale }),
    zoom(factor, x = width / 2, y = height / 2) {
      const [aboutX, aboutY] = onMap(x, y);
      const scale = Math.min(Math.max(camera.scale * factor, 0.005), 8);
      look({ x: aboutX - (x - width / 2) / scale, y: aboutY + (y - height / 2) / scale, scale });
    },
    fit() {
      const [left, bottom, right, top] = home as [number, number, number, number];
      camera = { x: (left + right) / 2, y: (bottom + top) / 2, scale: Math.min(width / (right - left), height / (top - bottom)) || 1 };
      repaintSoon();
    },
    point: (how, x = width / 2, y = height / 2) => pointed(...onMap(x, y), 1 / camera.scale, how),
  };
  watchGestures(element, gestures, lifetime.signal);
  const resizing = new ResizeObserver(() => {
    if (width === element.clientWidth && height === element.clientHeight) return;
    [width, height] = [element.clientWidth, element.clientHeight];
    gestures.fit();
  });
  resizing.observe(element);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaintSoon, { signal: lifetime.signal });

  const handle = {
    zoom: gestures.zoom,
    fit: gestures.fit,
    /** For tests: where a place of the map is, in pixels from the element's top left. */
    onScreen,
    show(kind: "floors" | "routes", numbers: Float64Array): void {
      shapes[kind] = numbers;
      repaintSoon();
    },
    hideOver(ceiling: number): void {
      shapes.ceiling = ceiling;
      repaintSoon();
    },
    frame(...bounds: number[]): void {
      home = bounds;
      gestures.fit();
    },
    /** html holds an element for each place. With follows, the view moves on if the first is about to leave it. */
    pin(html: string, numbers: Float64Array, follows: boolean): void {
      if (pins.dataset.html !== html) pins.innerHTML = pins.dataset.html = html;
      const [x, y] = onScreen(numbers[0]!, numbers[1]!);
      const moved = numbers[0] !== places[0] || numbers[1] !== places[1];
      places = numbers;
      if (follows && moved && !element.matches(":active") && (x < 0 || x > width || y < 0 || y > height)) {
        camera = { ...camera, x: numbers[0]!, y: numbers[1]! };
        repaintSoon();
      }
      placePins();
    },
    close(): void {
      clearTimeout(timer);
      lifetime.abort();
      resizing.disconnect();
    },
  };
  return Object.assign(element, { topView: handle }).topView;
}
