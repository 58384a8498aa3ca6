//go:build browsers && linux

package crossbrowser

import (
	"fmt"
	"math"
	"slices"
)

// colour is red, green, blue and alpha, each from 0 to 255.
type colour [4]float64

// textColours gives the answer's computed colour, and the nearest one behind it.
// A browser that drops the style sheet's colours leaves the background transparent.
// Each colour is painted and read back, because browsers compute colours to different notations.
const textColours = `(() => {
	const pen = new OffscreenCanvas(1, 1).getContext("2d");
	const read = (css) => { pen.reset(); pen.fillStyle = css; pen.fillRect(0, 0, 1, 1); return [...pen.getImageData(0, 0, 1, 1).data] };
	let behind = [0, 0, 0, 0];
	for (let e = $(".answer"); e && behind[3] < 255; e = e.parentElement) behind = read(getComputedStyle(e).backgroundColor);
	return [read(getComputedStyle($(".answer")).color), behind];
})()`

// lineColours gives the two commonest vivid colours on the charts. Axes, labels and unresolved colours are not vivid.
const lineColours = `(() => {
	const counts = new Map();
	for (const canvas of $$("canvas").filter((c) => c.width && c.height)) {
		const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
		for (let i = 0; i < pixels.length; i += 4) {
			const r = pixels[i], g = pixels[i + 1], b = pixels[i + 2], key = r << 16 | g << 8 | b;
			if (pixels[i + 3] === 255 && Math.max(r, g, b) - Math.min(r, g, b) > 80) counts.set(key, (counts.get(key) ?? 0) + 1);
		}
	}
	return [...counts].filter(([, n]) => n > 100).sort((a, b) => b[1] - a[1]).slice(0, 2)
		.map(([k]) => [k >> 16, k >> 8 & 255, k & 255, 255]);
})()`

// seeColours checks contrasts and not fixed colours, so that the palette can change.
func seeColours(v visitor) {
	var earlier []colour
	for _, theme := range []string{"light", "dark"} {
		v.visit(twoHops + "&b.pattern=s&b.speed=200&theme=" + theme)
		text := eval[[2]colour](v, textColours)
		ink, paper := text[0], text[1]
		if paper[3] < 255 || (paper.luminance() < ink.luminance()) != (theme == "dark") || contrast(ink, paper) < 4.5 {
			v.Errorf("%s theme: the answer is %v on %v", theme, ink, paper)
		}

		var lines []colour
		v.until(func() error {
			lines = eval[[]colour](v, lineColours)
			if len(lines) < 2 {
				return fmt.Errorf("%s theme: two scenarios are drawn in the colours %v", theme, lines)
			}
			return nil
		})
		for _, line := range lines {
			if contrast(line, paper) < 3 || slices.Contains(earlier, line) {
				v.Errorf("%s theme: a line is %v on %v, and the other theme's are %v", theme, line, paper, earlier)
			}
		}
		v.Logf("%s theme: %v on %v, with lines of %v", theme, ink, paper, lines)
		earlier = lines
	}
}

// luminance and contrast are WCAG's.
func (c colour) luminance() (sum float64) {
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		if x := c[i] / 255; x <= 0.04045 {
			sum += weight * x / 12.92
		} else {
			sum += weight * math.Pow((x+0.055)/1.055, 2.4)
		}
	}
	return sum
}

func contrast(a, b colour) float64 {
	return (max(a.luminance(), b.luminance()) + 0.05) / (min(a.luminance(), b.luminance()) + 0.05)
}
