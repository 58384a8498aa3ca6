package words

import (
	"reflect"
	"strconv"
	"strings"
)

// Legacy is fmt.Sprintf for the verbs that sentences need: %s, %d, %%, and %f and %g with or without a precision.
// Sentences are part of the first look, whose download fmt would take over its budget.
func Legacy(format string, values ...any) string {
	var text []byte
	for {
		before, rest, found := strings.Cut(format, "%")
		if text = append(text, before...); !found {
			return string(text)
		}
		end := strings.IndexAny(rest, "sdfg%")
		if format = rest[end+1:]; rest[end] == '%' {
			text = append(text, '%')
			continue
		}
		text, values = appendLegacy(text, values[0], rest[:end], rest[end]), values[1:]
	}
}

func appendLegacy(text []byte, value any, precision string, verb byte) []byte {
	v := reflect.ValueOf(value)
	if named, has := value.(interface{ String() string }); has && verb == 's' {
		return append(text, named.String()...)
	}
	switch verb {
	case 's':
		return append(text, v.String()...)
	case 'd':
		if v.CanUint() {
			return strconv.AppendUint(text, v.Uint(), 10)
		}
		return strconv.AppendInt(text, v.Int(), 10)
	}
	digits, bits := -1, 64
	if precision != "" {
		digits, _ = strconv.Atoi(precision[len("."):])
	} else if verb == 'f' {
		digits = 6
	}
	if v.Kind() == reflect.Float32 {
		bits = 32
	}
	return strconv.AppendFloat(text, v.Float(), verb, digits, bits)
}

// Capital starts a text with a capital letter.
func Capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// LegacySentence gives a text a capital and a full stop.
func LegacySentence(text string) string { return Capital(text) + "." }

// Count writes "1 hop" or "2 hops".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Numbered writes rising numbers after their noun.
func Numbered(noun string, numbers []int) string {
	if len(numbers) > 1 {
		noun += "s"
	}
	return noun + " " + Ranges(numbers)
}
