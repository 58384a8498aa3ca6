package graph

import (
	"strconv"
	"strings"
)

// Style names one of the appearances that chart.Styles defines.
type Style string

// The styles. Those from Line on are a scenario's, and are used through Of.
const (
	Grid          Style = "grid"
	Title         Style = "title"
	TimeAxis      Style = "time"
	ZoomedAxis    Style = "zoomed time"
	UnlabeledAxis Style = "unlabeled time"
	ValueAxis     Style = "value"
	Guide         Style = "guide"
	Line          Style = "line"
	Ground        Style = "ground"
	Ducked        Style = "ducked"
	Jumps         Style = "jumps"
)

// Of is the style for a scenario. Crowded lines are thinner, which is clearer and far quicker to paint.
func (s Style) Of(scenario int, crowded bool) Style {
	return s + Style(" "+strconv.Itoa(scenario)+" "+strconv.FormatBool(crowded))
}

// part is one entry in one of the lists that ECharts' options have: a style, and members of its own.
type part struct {
	list    string
	style   Style
	members string
}

func (p part) with(name, json string) part {
	p.members += `,"` + name + `":` + json
	return p
}

func (p part) text(name, value string) part       { return p.with(name, strconv.Quote(value)) }
func (p part) number(name string, value int) part { return p.with(name, strconv.Itoa(value)) }
func (p part) flag(name string, value bool) part  { return p.with(name, strconv.FormatBool(value)) }

// Stack is a Timeline at a size. Its fields mean what those of chart.Drawing do.
type Stack struct {
	Shape  string
	Data   [][]float64
	Window []float64

	parts []part
}

// Lists returns the JSON of each entry of the options' lists, by the list's name. No style's JSON may be an empty object.
func (s Stack) Lists(styleJSON func(Style) string) map[string][]string {
	lists := map[string][]string{}
	for _, p := range s.parts {
		lists[p.list] = append(lists[p.list], strings.TrimSuffix(styleJSON(p.style), "}")+p.members+"}")
	}
	return lists
}

// Options returns the whole of them as JSON.
func (s Stack) Options(styleJSON func(Style) string) string {
	options := `{"animation":false`
	for name, entries := range s.Lists(styleJSON) {
		options += `,"` + name + `":[` + strings.Join(entries, ",") + "]"
	}
	return options + "}"
}
