// The element that Go draws the stage into. Playing touches only it, the scrubber and one line over the charts.

/** Calls changed when the element's size changes, and when it comes on screen or leaves it. */
export function mountStage(element: HTMLElement, changed: () => void) {
  const stage = element.closest(".stage")!;
  const scrubber = stage.querySelector<HTMLInputElement>("[type=range]")!;
  const playhead = (stage.closest(".route") ?? stage).parentElement!.querySelector<HTMLElement>(":scope > .timeline .playhead > *");
  const resizing = new ResizeObserver(() => {
    Object.assign(handle, { width: element.clientWidth, height: element.clientHeight });
    changed();
  });
  const watching = new IntersectionObserver((entries) => {
    handle.onScreen = entries.at(-1)!.isIntersecting;
    changed();
  });
  const handle = {
    width: element.clientWidth,
    height: element.clientHeight,
    onScreen: false,
    calm: matchMedia("(prefers-reduced-motion: reduce)").matches,
    /** ofRun and ofCharts are shares of the whole run, and of the time that the charts show. */
    draw(svg: string, ofRun: number, ofCharts: number): void {
      element.innerHTML = svg;
      scrubber.valueAsNumber = ofRun * Number(scrubber.max);
      if (playhead) playhead.style.transform = `translateX(${100 * ofCharts}%)`;
    },
    close(): void {
      resizing.disconnect();
      watching.disconnect();
    },
  };
  resizing.observe(element);
  watching.observe(element.closest(".route") ?? element);
  return handle;
}
