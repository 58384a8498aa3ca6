package session

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"fuser2/physics/link"
	"fuser2/physics/words"
)

// MaxConfigBytes is the longest text that ApplyConfig reads.
const MaxConfigBytes = 1 << 20

// ConfigReport tells in sentences what a server.cfg did. Of the file it holds only line numbers, and the numbers that counted.
type ConfigReport struct {
	Summary          string
	Counted, Remarks []string
	Refused          bool // nothing has changed
}

// ApplyConfig gives the edited scenario the movement variables of a server.cfg.
func (s *Session) ApplyConfig(text string) ConfigReport {
	switch {
	case strings.Contains(strings.TrimRight(text, "\x00"), "\x00"):
		return ConfigReport{Summary: words.Say("config.binary", "page", words.Say("page.demo")), Refused: true}
	case len(text) > MaxConfigBytes:
		return ConfigReport{Summary: words.Say("config.too-long", "megabytes", MaxConfigBytes>>20), Refused: true}
	}
	variables, remarks := readConfig(text)
	if variables == nil {
		return ConfigReport{Summary: words.Say("config.nothing"), Remarks: remarks, Refused: true}
	}
	report := ConfigReport{Summary: words.Say("config.summary", "count", len(variables))}
	before, values := s.link.Values(s.link.Edited()), map[string]string{}
	for _, v := range variables {
		values[v.key.Name] = report.count(v, &before)
	}
	report.Remarks = append(report.Remarks, remarks...)
	s.SetTogether(values)
	return report
}

// A variable is a line that counts. It keeps no text of the file.
type variable struct {
	key      *link.Key
	line     int
	number   float64
	isNumber bool // and nothing else
}

// readConfig returns the last value of each variable, in the order of their lines, and remarks on what it passed over.
func readConfig(text string) (variables []variable, remarks []string) {
	keys := map[string]*link.Key{}
	for _, key := range link.Params() {
		if name, _ := key.Cvar(); name != "" && key.Name != "stamina" { // fuser2 is a player's state, which no console sets
			keys[name] = &key
		}
	}
	var hasFPS, hasExec bool
	for c := range commandsOf(text) {
		name := strings.ToLower(c.words[0])
		switch key := keys[name]; {
		case len(c.words) < 2:
		case name == "exec":
			hasExec = true
		case name == "fps_max":
			hasFPS = true
		case key != nil:
			number, isNumber := atof(c.words[1])
			variables = slices.DeleteFunc(variables, func(v variable) bool { return v.key == key })
			variables = append(variables, variable{key, c.line, number, isNumber})
		}
	}
	if hasFPS {
		remarks = append(remarks, words.Say("config.fps"))
	}
	if hasExec {
		remarks = append(remarks, words.Say("config.exec"))
	}
	return variables, remarks
}

// count adds a variable to the report, and returns the value that it gives its key in a scenario.
func (r *ConfigReport) count(v variable, before *link.Values) (value string) {
	name, _ := v.key.Cvar()
	label, written, inCS := v.key.Label(), asWritten(v.number), before.Of("game") == "cs"
	if !v.isNumber {
		r.Remarks = append(r.Remarks, words.Say("config.no-number", "line", v.line, "variable", name, "number", written))
	}
	if !v.key.Numeric() {
		value = v.onOrOff(inCS)
		r.Counted = append(r.Counted, words.Say("config.switches", "line", v.line, "variable", name, "number", written,
			"label", label, "on", value == "1"))
		return value
	}
	if weapon := before.Number("maxspeed"); v.key.Name == "maxspeed" && inCS && v.number >= weapon {
		r.Counted = append(r.Counted, words.Say("config.leaves", "line", v.line, "variable", name, "number", written,
			"label", label, "value", weapon))
		r.Remarks = append(r.Remarks, words.Say("config.weapon", "speed", weapon))
		return before.Of("maxspeed")
	}
	used := v.key.Nearest(v.number)
	value = link.FormatNumber(used)
	r.Counted = append(r.Counted, words.Say("config.sets", "line", v.line, "variable", name, "number", written,
		"label", label, "value", used))
	if used != v.number {
		r.Remarks = append(r.Remarks, words.Say("config.range", "line", v.line, "label", label, "allowed", v.key.Allowed(), "value", used))
	}
	if inCS && value != v.key.Default && slices.Contains([]string{"accelerate", "friction", "stopspeed"}, v.key.Name) {
		r.Remarks = append(r.Remarks, words.Say("config.set-back", "variable", name, "default", v.key.Default))
	}
	return value
}

func (v variable) onOrOff(inCS bool) string {
	on := v.number != 0
	if v.key.Name == "falldamage" && !inCS { // Half-Life asks for 1
		on = math.Trunc(v.number) == 1
	}
	if _, reversed := v.key.Cvar(); on != reversed {
		return "1"
	}
	return "0"
}

// asWritten has the console's decimal point in every language, and spares a sentence dozens of zeros.
func asWritten(x float64) string {
	if size := math.Abs(x); size > 1e9 || size != 0 && size < 1e-6 {
		return strconv.FormatFloat(x, 'g', 3, 64)
	}
	return link.FormatNumber(x)
}
