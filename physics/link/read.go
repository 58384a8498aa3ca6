package link

import (
	"slices"
	"strings"
)

// read returns tidied text in its standard spelling. If text is not allowed, ok
// is false and value is the nearest that is, or empty if nothing is near.
func (k *Key) read(text string) (value string, ok bool) {
	switch {
	case k.Text > 0:
		return k.readText(text)
	case k.Pattern:
		return readPattern(text)
	case k.Course:
		return readCourse(text)
	case k.List:
		return k.readList(text)
	case k.Choices != nil:
		return k.readChoice(text)
	case k.Optional && (text == None || slices.Contains(synonyms[None], text)):
		return None, true
	default:
		return k.readNumber(text)
	}
}

// readChoice also takes the English words of the choice's control.
func (k *Key) readChoice(text string) (value string, ok bool) {
	if k.Index(text) >= 0 {
		return text, true
	}
	for _, c := range k.Choices {
		if k.spells(text, c.Value) {
			return c.Value, true
		}
	}
	return "", false
}

func (d *Domain) readList(text string) (value string, ok bool) {
	if text == "none" {
		return text, true
	}
	var known []string
	ok = true
	for word := range strings.SplitSeq(text, ",") {
		if d.Index(word) < 0 {
			ok = false
		} else if !slices.Contains(known, word) {
			known = append(known, word)
		}
	}
	return strings.Join(known, ","), ok
}

// readPattern takes a technique's name, and marks between moves, as in "n2-s-s".
// A mark that may also start the prose after a link must stand between single moves.
func readPattern(text string) (value string, ok bool) {
	for _, t := range Techniques() {
		if text == strings.ReplaceAll(techniqueNames[t], "-", "") {
			return t.Letter(), true
		}
	}
	const marks, doubtful = ",-._/", "|;>→"
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(marks+doubtful, r) })
	for _, part := range parts {
		if moves, ok := ParsePattern(part); !ok || len(moves) > 1 && strings.ContainsAny(text, doubtful) {
			return "", false
		}
	}
	pattern, ok := ParsePattern(strings.Join(parts, ""))
	return pattern.String(), ok
}

func readCourse(text string) (value string, ok bool) {
	if row, bad := parseMarkedCourse(text); bad == 0 {
		return row.String(), true
	}
	return "", false
}

// parseMarkedCourse takes marks between blocks, as in "g200l32,g170l64".
func parseMarkedCourse(text string) (row Course, bad int) {
	for _, mark := range []string{",g", ";g", "/g", "_g", "-g"} {
		text = strings.ReplaceAll(text, mark, "g")
	}
	return ParseCourse(text)
}

// AllowedFor is Allowed, and for a course also points at the block that is wrong in a text.
func (d *Domain) AllowedFor(text string) string {
	if _, bad := parseMarkedCourse(d.Ungrouped(text)); d.Course && bad > 0 {
		return allowedCourse(bad)
	}
	return d.Allowed()
}
