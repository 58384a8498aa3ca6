package scenario

import (
	"slices"
	"strconv"
	"strings"
)

// Option declares a key of a link that says what to show, not what to simulate.
type Option struct {
	Key, Label, Help string
	Default          string // empty if the page decides
	Domain
}

// Options returns every such key, in the order that links write them.
func Options() []Option {
	return slices.Clone(options[:])
}

var axisEnd = Domain{Min: -1000, Max: 100000}

// options is part of the link format, like params.
var options = [...]Option{
	{
		Key: "edit", Label: "Edited scenario", Default: "a", Help: "The scenario that the controls and the tools work on.",
		Domain: Domain{Choices: []Choice{{"a", "A"}, {"b", "B"}, {"c", "C"}, {"d", "D"}}},
	},
	{
		Key: "panel", Label: "Panel", Help: "What is shown under the charts. Without it the page shows the hops, and an embed nothing.",
		Domain: Domain{Choices: []Choice{
			{"hops", "Hops"}, {"budget", "Where speed went"}, {"replay", "Replay"},
			{"sweep", "Sweep"}, {"solve", "Best pattern"}, {"reach", "Reach"},
		}},
	},
	{
		Key: "sweep", Label: "Result", Default: "height", Help: "The result that a sweep charts.",
		Domain: Domain{Choices: metricChoices()},
	},
	{
		Key: "sweep.x", Label: "Against", Default: "interval", Help: "The key that a sweep varies.",
		Domain: Domain{Choices: numericChoices()},
	},
	{Key: "sweep.xmin", Label: "From", Help: "Where that axis starts. Without it, a useful range of the key.", Domain: axisEnd},
	{Key: "sweep.xmax", Label: "To", Help: "Where that axis ends.", Domain: axisEnd},
	{
		Key: "sweep.y", Label: "And against", Default: "none", Help: "A second key, which makes the sweep a heat map.",
		Domain: Domain{Choices: append([]Choice{{"none", "Nothing (a line)"}}, numericChoices()...)},
	},
	{Key: "sweep.ymin", Label: "From", Help: "Where the second axis starts.", Domain: axisEnd},
	{Key: "sweep.ymax", Label: "To", Help: "Where the second axis ends.", Domain: axisEnd},
	{
		Key: "goal", Label: "Goal", Default: "speed", Help: "What the best pattern is best at.",
		Domain: Domain{Choices: []Choice{{"speed", "Average speed"}, {"distance", "Distance"}}},
	},
	{Key: "reach.gap", Label: "Gap", Default: "240", Help: "The width of the gap to check, in units.", Domain: Domain{Max: 10000}},
	{
		Key: "reach.rise", Label: "Rise of the far side", Default: "0", Help: "How much higher its far side is, in units.",
		Domain: Domain{Min: -1000, Max: 1000},
	},
	{
		Key: "charts", Label: "Charts", Default: "stamina,speed,vz,height", Help: "The charts of an embed.",
		Domain: Domain{List: true, Choices: []Choice{
			{"stamina", "Stamina"}, {"speed", "Horizontal speed"}, {"vz", "Vertical velocity"}, {"height", "Height"},
		}},
	},
	{
		Key: "sliders", Label: "Sliders", Default: "fps,interval,duck", Help: "The sliders of an embed.",
		Domain: Domain{List: true, Choices: numericChoices()},
	},
	{
		Key: "theme", Label: "Theme", Default: "auto", Help: "The colours. `auto` follows the reader's system.",
		Domain: Domain{Choices: []Choice{{"auto", "Reader's choice"}, {"light", "Light"}, {"dark", "Dark"}}},
	},
}

func metricChoices() (choices []Choice) {
	for _, m := range metrics {
		choices = append(choices, Choice{m.Key, m.Label})
	}
	return choices
}

func numericChoices() (choices []Choice) {
	for i := range params {
		if p := &params[i]; p.Numeric() {
			choices = append(choices, Choice{p.Key, p.Label})
		}
	}
	return choices
}

func optionIndex(key string) int {
	for i := range options {
		if options[i].Key == key {
			return i
		}
	}
	return -1
}

// Option returns the value of an option, or its default. An unknown key gives "".
func (l Link) Option(key string) string {
	i := optionIndex(key)
	switch {
	case i < 0:
		return ""
	case l.options[i] == "":
		return options[i].Default
	default:
		return l.options[i]
	}
}

// OptionNumber returns a numeric option, and whether it has a value.
func (l Link) OptionNumber(key string) (float64, bool) {
	x, err := strconv.ParseFloat(l.Option(key), 64)
	return x, err == nil
}

// OptionList returns the words of a list option.
func (l Link) OptionList(key string) []string {
	if value := l.Option(key); value != "none" {
		return strings.Split(value, ",")
	}
	return nil
}

// Edited is the index of the scenario that the "edit" option names, or 0 if there is none such.
func (l Link) Edited() int {
	if i := int(l.Option("edit")[0] - 'a'); i <= l.others {
		return i
	}
	return 0
}
