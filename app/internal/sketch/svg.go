// Package sketch writes the pictures that are no charts against time as SVG: the stage, the picture of an answer, and the
// sheet that an export puts them on. One text serves a built page, the first look, the live page and a file.
package sketch

import (
	"math"
	"strconv"
	"strings"

	"fuser2/physics/run"
)

// Colours are left to the style sheet, as those of the charts are.
const (
	ink    = "var(--ink)"
	muted  = "var(--muted)"
	rule   = "var(--rule)"
	edge   = "var(--edge)"
	paper  = "var(--surface)"
	raised = "var(--raised)"
	alarm  = "var(--error)"
)

// NoSeries is for a line or a bar that is no scenario's.
const NoSeries = -1

func colourOf(series int) string {
	if series == NoSeries {
		return muted
	}
	return "var(--series-" + strings.ToLower(run.Letter(series)) + ")"
}

// A style is attributes, each after a space.
type style string

const (
	plain   style = "" // text in ink, from its start
	centred style = ` text-anchor="middle"`
	ended   style = ` text-anchor="end"`
	bold    style = ` font-weight="bold"`
	faint   style = ` opacity=".25"`
	cutOff  style = ` stroke-linecap="butt"`
)

func filled(colour string) style { return style(` fill="` + colour + `"`) }

func stroked(colour string, width float64) style {
	line := style(` fill="none" stroke="` + colour + `"`)
	if width != 1 {
		line += style(` stroke-width="` + number(width) + `"`)
	}
	return line
}

// lineOf tells scenarios apart without colour, as the charts do.
func lineOf(series int, width float64) style {
	line := stroked(colourOf(series), width)
	if series > 0 {
		line += style(` stroke-dasharray="` + [...]string{1: "6 5", 2: ".1 4.5", 3: "10 5 .1 5"}[series] + `"`)
	}
	return line
}

// Point is in pixels from the top left, or in a plot's own units.
type Point struct{ X, Y float64 }

// outline is the data of a path.
type outline []byte

func (o outline) move(p Point) outline { return o.add('M', p) }

// to starts the path if it is empty.
func (o outline) to(p Point) outline {
	if len(o) == 0 {
		return o.move(p)
	}
	return o.add('L', p)
}

func (o outline) add(command byte, p Point) outline {
	return appendNumber(append(appendNumber(append(o, command), p.X), ' '), p.Y)
}

func through(points ...Point) (o outline) {
	for _, p := range points {
		o = o.to(p)
	}
	return o
}

// appendNumber writes tenths, which is several times quicker than strconv's floats.
func appendNumber(text []byte, x float64) []byte {
	tenths := int64(math.Round(10 * x))
	if tenths < 0 {
		text, tenths = append(text, '-'), -tenths
	}
	text = strconv.AppendInt(text, tenths/10, 10)
	if tenths%10 != 0 {
		text = append(text, '.', byte('0'+tenths%10))
	}
	return text
}

func number(x float64) string { return string(appendNumber(nil, x)) }

// canvas is an SVG that is being written.
type canvas struct{ strings.Builder }

func newCanvas(width, height int) *canvas {
	c, w, h := &canvas{}, strconv.Itoa(width), strconv.Itoa(height)
	c.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" width="` + w + `" height="` + h + `" viewBox="0 0 ` + w + ` ` + h +
		`" fill="` + ink + `" font-family="system-ui,sans-serif" font-size="12" stroke-linecap="round" stroke-linejoin="round">`)
	return c
}

func (c *canvas) done() string { return c.String() + "</svg>" }

func (c *canvas) path(o outline, s style) {
	if len(o) > 0 {
		c.WriteString(`<path d="` + string(o) + `"` + string(s) + `/>`)
	}
}

func (c *canvas) box(at Point, width, height float64, s style) {
	c.WriteString(`<rect x="` + number(at.X) + `" y="` + number(at.Y) + `" width="` + number(max(width, 0)) +
		`" height="` + number(height) + `" rx="3"` + string(s) + `/>`)
}

func (c *canvas) dot(at Point, radius float64, s style) {
	c.WriteString(`<circle cx="` + number(at.X) + `" cy="` + number(at.Y) + `" r="` + number(radius) + `"` + string(s) + `/>`)
}

// text takes the middle of the line's height.
func (c *canvas) text(at Point, text string, s style) {
	const toBaseline = 4
	c.WriteString(`<text x="` + number(at.X) + `" y="` + number(at.Y+toBaseline) + `"` + string(s) + `>` + Escape(text) + `</text>`)
}

// place puts another SVG on the canvas, without the canvas's round line ends. What reaches past its edges is kept.
func (c *canvas) place(at Point, svg string) {
	c.WriteString(`<g transform="translate(` + number(at.X) + ` ` + number(at.Y) + `)"` + string(cutOff) + `>` +
		strings.Replace(svg, "<svg ", `<svg overflow="visible" `, 1) + `</g>`)
}
