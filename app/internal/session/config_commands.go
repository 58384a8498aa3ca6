package session

import (
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// A command is one thing that a .cfg file tells the console. Its words may be passwords: never show or keep them.
type command struct {
	line  int      // from 1
	words []string // the name, and the value if there is one
}

// commandsOf splits text as the game's console does.
func commandsOf(text string) iter.Seq[command] {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	return func(yield func(command) bool) {
		number := 0
		for line := range strings.SplitSeq(text, "\n") {
			number++
			for line != "" {
				var one string
				one, line = cutCommand(line)
				if words := firstWords(one); words != nil && !yield(command{number, words}) {
					return
				}
			}
		}
	}
}

// cutCommand ends a command at a semicolon or a comment, unless that is in quotes.
func cutCommand(line string) (first, rest string) {
	quoted := false
	for i := range len(line) {
		switch {
		case line[i] == '"':
			quoted = !quoted
		case quoted:
		case line[i] == ';':
			return line[:i], line[i+1:]
		case strings.HasPrefix(line[i:], "//"):
			return line[:i], ""
		}
	}
	return line, ""
}

// firstWords returns up to two, since a variable ignores the rest.
func firstWords(text string) (words []string) {
	for range 2 {
		text = strings.TrimLeftFunc(text, isBlank)
		if text == "" {
			break
		}
		var word string
		if inQuotes, quoted := strings.CutPrefix(text, `"`); quoted {
			word, text, _ = strings.Cut(inQuotes, `"`)
		} else {
			end := strings.IndexFunc(text+" ", isBlank)
			word, text = text[:end], text[end:]
		}
		words = append(words, word)
	}
	return words
}

// isBlank is also true of the invisible marks that editors and web pages add.
func isBlank(r rune) bool { return r <= ' ' || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// atof reads the number at the start of text, as C does, and gives 0 if there is none. whole tells that nothing follows it.
func atof(text string) (x float64, whole bool) {
	const decimal, hexadecimal = "0123456789", "0123456789abcdef"
	text = strings.ToLower(strings.TrimFunc(text, isBlank))
	rest, digits, exponent := withoutSign(text), decimal, "e"
	if after, isHex := strings.CutPrefix(rest, "0x"); isHex {
		rest, digits, exponent = after, hexadecimal, "p"
	}
	rest = strings.TrimLeft(strings.TrimPrefix(strings.TrimLeft(rest, digits), "."), digits)
	number, power := text[:len(text)-len(rest)], "0"
	if signed, marked := strings.CutPrefix(rest, exponent); marked && strings.IndexAny(withoutSign(signed), decimal) == 0 {
		rest = strings.TrimLeft(withoutSign(signed), decimal)
		power = signed[:len(signed)-len(rest)]
	}
	x, err := strconv.ParseFloat(number+exponent+power, 64)
	return min(max(x, -math.MaxFloat32), math.MaxFloat32) + 0, rest == "" && (err == nil || math.IsInf(x, 0))
}

func withoutSign(text string) string {
	if strings.IndexAny(text, "+-") == 0 {
		return text[1:]
	}
	return text
}
