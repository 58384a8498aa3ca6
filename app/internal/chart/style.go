package chart

import (
	"strconv"
	"strings"

	"fuser2/app/internal/graph"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
	"github.com/go-echarts/go-echarts/v2/types"
)

const (
	inkColour   = "var(--ink)"
	mutedColour = "var(--muted)"
	ruleColour  = "var(--rule)"
	errorColour = "var(--error)"
	paperColour = "var(--surface)"
)

// Scenarios differ in line style as well as in colour, for colour-blind readers and for print.
var (
	seriesColours = []string{"var(--series-a)", "var(--series-b)", "var(--series-c)", "var(--series-d)"}
	seriesDashes  = [][]float64{nil, {3, 3}, {0.1, 2.2}, {6, 2.5, 0.1, 2.5}} // in line widths
)

// go-echarts takes only names for a line's type. encode turns a text between these marks into a list.
const listStart, listEnd = "list(", ")list"

func scenarioStyle(index int, width float64) opts.LineStyle {
	style := opts.LineStyle{Color: seriesColours[index], Width: float32(width)}
	var lengths []string
	for _, length := range seriesDashes[index] {
		lengths = append(lengths, strconv.FormatFloat(length*width, 'f', 1, 64))
	}
	if lengths != nil {
		style.Type = listStart + strings.Join(lengths, ",") + listEnd
	}
	return style
}

// grid has a height, not a bottom, so that notes can be added under it.
func grid(m graph.Margins, size graph.Size) opts.Grid {
	return opts.Grid{Left: px(m.Left), Right: px(m.Right), Top: px(m.Top), Height: px(size.Height - m.Top - m.Bottom)}
}

func px(n int) string { return strconv.Itoa(n) }

func heading(text string, top int) opts.Title {
	return opts.Title{
		Title: text, Left: "8", Top: px(top),
		TitleStyle: &opts.TextStyle{Color: inkColour, FontSize: 12, FontWeight: "600"},
	}
}

func quietHeading(text string, top int) opts.Title {
	title := heading(text, top)
	title.TitleStyle.FontWeight, title.TitleStyle.Color = "normal", mutedColour
	return title
}

func axisLabels() *opts.AxisLabel {
	return &opts.AxisLabel{Show: opts.Bool(true), Color: mutedColour, FontSize: 12, HideOverlap: opts.Bool(true)}
}

func rules() *opts.SplitLine {
	return &opts.SplitLine{Show: opts.Bool(true), LineStyle: &opts.LineStyle{Color: ruleColour}}
}

func xAxis(name string) opts.XAxis {
	return opts.XAxis{
		Type: "value", Name: name, NameLocation: "middle", NameGap: 22, AxisLabel: axisLabels(), SplitLine: rules(),
		AxisLine: &opts.AxisLine{Show: opts.Bool(false), LineStyle: &opts.LineStyle{Color: mutedColour}},
		AxisTick: &opts.AxisTick{Show: opts.Bool(false)},
	}
}

func yAxis() opts.YAxis {
	return opts.YAxis{Type: "value", AxisLabel: axisLabels(), SplitLine: rules(), AxisLine: &opts.AxisLine{Show: opts.Bool(false)}}
}

func line(name string, style opts.LineStyle) charts.SingleSeries {
	return charts.SingleSeries{
		Name: name, Type: types.ChartLine, ShowSymbol: opts.Bool(false), Color: style.Color, LineStyle: &style,
	}
}

func scenarioLine(name string, index int) charts.SingleSeries {
	return line(name, scenarioStyle(index, 2))
}

func markers(name, symbol, colour string, size int) charts.SingleSeries {
	return charts.SingleSeries{
		Name: name, Type: types.ChartScatter, Symbol: symbol, SymbolSize: size,
		ItemStyle: &opts.ItemStyle{Color: colour, Opacity: opts.Float(1)},
	}
}

// ring marks the current value.
func ring(name, colour string) charts.SingleSeries {
	series := markers(name, "circle", paperColour, 11)
	series.ItemStyle.BorderColor, series.ItemStyle.BorderWidth = colour, 3
	return series
}
