package words

import (
	"math"
	"strconv"
	"strings"
)

// A message is the name of an entry, and values for it in pairs.
type message struct {
	name   string
	values []any
}

// fill replaces each {argument} of a text.
func (m message) fill(text string) string {
	filled := ""
	for strings.Contains(text, "{") {
		before, argument, after := cutBraces(text)
		value := m.argument(argument)
		if strings.HasSuffix(value, ".") && !strings.Contains(argument, ",") { // an abbreviation's stop also ends its sentence
			after = strings.TrimPrefix(after, ".")
		}
		filled, text = filled+before+value, after
	}
	return filled + text
}

// cutBraces splits a text around its first pair of braces, which may hold others.
func cutBraces(text string) (before, inside, after string) {
	start, depth := strings.IndexByte(text, '{'), 0
	for i := max(start, 0); i < len(text); i++ {
		switch text[i] {
		case '{':
			depth++
		case '}':
			depth--
			if depth == 0 {
				return text[:start], text[start+1 : i], text[i+1:]
			}
		}
	}
	panic("words: the braces do not match in " + text)
}

// cutArgument splits "count, plural, one {…} other {…}" into its three parts.
func cutArgument(argument string) (name, kind, style string) {
	name, rest, _ := strings.Cut(argument, ",")
	kind, style, _ = strings.Cut(rest, ",")
	return strings.TrimSpace(name), strings.TrimSpace(kind), strings.TrimSpace(style)
}

func (m message) argument(argument string) string {
	name, kind, style := cutArgument(argument)
	value := m.value(name)
	switch kind {
	case "":
		return asText(value)
	case "number":
		return byPattern(asNumber(value), style)
	case "select":
		return m.fill(branch(style, asText(value)))
	case "plural":
		return m.fill(branch(style, "="+asText(value), pluralForm(asNumber(value))))
	default:
		panic("words: " + m.name + " has an argument of the unknown kind " + kind)
	}
}

func (m message) value(name string) any {
	for i := 0; i+1 < len(m.values); i += 2 {
		if m.values[i] == name {
			return m.values[i+1]
		}
	}
	panic("words: " + m.name + " was given no " + name)
}

// branch returns the first of "one {…} other {…}" that has one of the labels, or else the last, which is "other".
func branch(branches string, labels ...string) (text string) {
	for branches != "" {
		var label string
		label, text, branches = cutBraces(branches)
		for _, wanted := range labels {
			if strings.TrimSpace(label) == wanted {
				return text
			}
		}
	}
	return text
}

func asText(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case bool:
		return strconv.FormatBool(value)
	case error:
		return value.Error()
	default:
		return Shortest(asNumber(value))
	}
}

// asNumber takes no named types: package reflect would add 11 kB to the first look.
func asNumber(value any) float64 {
	switch value := value.(type) {
	case int:
		return float64(value)
	case int32:
		return float64(value)
	case uint8:
		return float64(value)
	case float32:
		return float64(value)
	default:
		return value.(float64)
	}
}

// pluralForm returns the first of CLDR's categories whose rule in the catalogue holds for a number.
func pluralForm(x float64) string {
	for _, form := range []string{"zero", "one", "two", "few", "many"} {
		if rule, has := current.entries["language.plural."+form]; has && ruleHolds(rule, math.Abs(x)) {
			return form
		}
	}
	return "other"
}

// ruleHolds reads a rule such as "v = 0 and i % 10 = 2..4 or i = 0".
func ruleHolds(rule string, x float64) bool {
	for alternative := range strings.SplitSeq(rule, " or ") {
		holds := true
		for relation := range strings.SplitSeq(alternative, " and ") {
			holds = holds && relationHolds(relation, x)
		}
		if holds {
			return true
		}
	}
	return false
}

// relationHolds knows two operands: i is the whole part, and v is 0 if there is no fraction.
func relationHolds(relation string, x float64) bool {
	left, ranges, _ := strings.Cut(strings.ReplaceAll(relation, " ", ""), "=")
	left, negated := strings.CutSuffix(left, "!")
	operand, modulus, hasModulus := strings.Cut(left, "%")
	whole, fraction := math.Modf(x)
	n := int(whole)
	if operand == "v" {
		n = int(math.Ceil(fraction))
	}
	if hasModulus {
		n %= integer(modulus)
	}
	for span := range strings.SplitSeq(ranges, ",") {
		from, to, isRange := strings.Cut(span, "..")
		if n == integer(from) || isRange && integer(from) < n && n <= integer(to) {
			return !negated
		}
	}
	return negated
}

func integer(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		panic("words: a plural rule has the number " + text)
	}
	return n
}
