package link

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fuser2/internal/address"
	"fuser2/internal/course"
	"fuser2/internal/strategy"
)

// Read returns typed text in its standard spelling, and whether it is allowed.
func (d *Domain) Read(typed string) (value string, ok bool) { return d.read(d.Ungrouped(typed)) }

// read returns tidied text in its standard spelling. If text is not allowed, ok
// is false and value is the nearest that is, or empty if nothing is near.
func (d *Domain) read(text string) (value string, ok bool) {
	switch {
	case d.Pattern:
		return readPattern(text)
	case d.Course:
		return readCourse(text)
	case d.List:
		return d.readList(text)
	case d.Choices != nil:
		return d.readChoice(text)
	default:
		return d.readNumber(text)
	}
}

var synonyms = map[string][]string{
	"0": {"false", "no"}, "1": {"true", "yes"}, "none": {"off", "no"}, "cs": {"cstrike", "cs16"}, "hl": {"halflife", "valve"},
}

// readChoice also takes the words of the choice's control: "off", "half-life".
func (d *Domain) readChoice(text string) (value string, ok bool) {
	if d.Index(text) >= 0 {
		return text, true
	}
	for _, c := range d.Choices {
		if text == address.Tidy(c.Label) || slices.Contains(synonyms[c.Value], text) {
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
	for _, t := range strategy.Techniques() {
		if text == address.Tidy(t.String()) {
			return t.Letter(), true
		}
	}
	const marks, doubtful = ",-._/", "|;>→"
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(marks+doubtful, r) })
	for _, word := range words {
		if part, ok := strategy.ParsePattern(word); !ok || len(part) > 1 && strings.ContainsAny(text, doubtful) {
			return "", false
		}
	}
	pattern, ok := strategy.ParsePattern(strings.Join(words, ""))
	return pattern.String(), ok
}

func readCourse(text string) (value string, ok bool) {
	if row, bad := parseCourse(text); bad == 0 {
		return row.String(), true
	}
	return "", false
}

// parseCourse takes marks between blocks, as in "g200l32,g170l64".
func parseCourse(text string) (row course.Row, bad int) {
	for _, mark := range []string{",g", ";g", "/g", "_g", "-g"} {
		text = strings.ReplaceAll(text, mark, "g")
	}
	return course.Parse(text)
}

// AllowedFor is Allowed, and for a course also points at the block that is wrong in a text.
func (d *Domain) AllowedFor(text string) string {
	if _, bad := parseCourse(d.Ungrouped(text)); d.Course && bad > 0 {
		return d.Allowed() + " (see block " + strconv.Itoa(bad) + ")"
	}
	return d.Allowed()
}

// unitSpellings lists what may follow a number, besides its unit, and the power of ten that it brings.
var unitSpellings = map[string]map[string]string{
	"ms": {"msec": "", "s": "e3", "sec": "e3"}, "fps": {"hz": ""}, "u/s": {"ups": "", "units/s": ""},
	"u/s²": {"u/s": ""}, "units": {"u": "", "unit": ""}, "frames": {"frame": "", "f": ""}, "°/s": {"deg/s": "", "°": ""},
}

func (d *Domain) readNumber(text string) (value string, ok bool) {
	number := strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsDigit(r) && r != '.' && r != ',' })
	unit := text[len(number):]
	power, known := unitSpellings[d.Unit][unit]
	x, err := strconv.ParseFloat(strings.Replace(number, ",", ".", 1)+power, 64)
	if err != nil || !known && unit != "" && unit != d.Unit || strings.ContainsAny(number, "x_") {
		return "", false
	}
	nearest := d.Nearest(x)
	return FormatNumber(nearest), nearest == x && (power != "" || !d.couldBeThousands(number))
}

// couldBeThousands spots "1,320" where both 1.32 and 1320 are allowed.
func (d *Domain) couldBeThousands(text string) bool {
	whole, rest, _ := strings.Cut(text, ",")
	x, err := strconv.Atoi(whole + rest)
	return err == nil && len(rest) == 3 && (x >= 1000 || x <= -1000) && d.Nearest(float64(x)) == float64(x)
}

// Ungrouped reads typed text as the page prints numbers: "1,320" is 1320. A
// comma stays a decimal one where that would be absurd, as in 142,857 fps.
func (d *Domain) Ungrouped(text string) string {
	if groups := strings.Fields(strings.ReplaceAll(text, "+", " + ")); d.Numeric() && len(groups) > 1 && unicode.IsDigit(rune(groups[0][len(groups[0])-1])) {
		if digits := len(groups[1]) - len(strings.TrimLeft(groups[1], "0123456789")); groups[1] == "+" || digits != 0 && digits != 3 {
			return strings.Join(groups, "?") // "3 4" and "1+8" are no numbers, though a link's spaces are dropped
		}
	}
	text = address.Tidy(text)
	whole, rest, _ := strings.Cut(text, ",")
	after := strings.TrimLeft(rest, "0123456789")
	x, err := strconv.Atoi(strings.TrimPrefix(whole, "-"))
	if !d.Numeric() || err != nil || x == 0 || x > 999 || len(rest)-len(after) != 3 || unitSpellings[d.Unit][after] != "" {
		return text
	}
	if absurd := float64(x)*1000 > 10*max(d.Max, -d.Min); absurd && !strings.HasPrefix(rest, "000") && !strings.HasPrefix(after, ".") {
		return text
	}
	return whole + rest
}
