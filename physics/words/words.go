// Package words holds everything that a visitor reads: whole sentences by name, and numbers as text.
//
// A language is one file, such as en.properties: Java properties whose values are ICU messages.
// docs/words.md lists the parts of those formats that are used.
package words

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A language is a catalogue that has been read.
type language struct {
	entries     map[string]string
	decimalMark string
}

// current is the one language of the program.
var current = read(builtIn)

// Use changes the program's language to a catalogue's, and returns a way back. Nothing may be said meanwhile.
func Use(catalogue string) (restore func()) {
	before := current
	current = read(catalogue)
	return func() { current = before }
}

func read(catalogue string) language {
	entries, joined := map[string]string{}, ""
	for line := range strings.Lines(catalogue) {
		text, continues := strings.CutSuffix(strings.TrimSpace(line), `\`)
		joined += text
		if continues {
			continue
		}
		name, value, _ := strings.Cut(joined, "=")
		if joined != "" && joined[0] != '#' {
			entries[strings.TrimSpace(name)] = unescape(strings.TrimSpace(value))
		}
		joined = ""
	}
	tie(entries, strings.Fields(entries["language.tied"]))
	return language{entries, entries["language.decimal"]}
}

func unescape(value string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(value, `\n`, "\n"), `\u0020`, " "), `\u00a0`, "\u00a0")
}

// tie keeps some beginnings of words, such as a dash or a unit, on the line of the word before them.
func tie(entries map[string]string, beginnings []string) {
	for _, beginning := range beginnings {
		for name, text := range entries {
			entries[name] = strings.ReplaceAll(text, " "+beginning, "\u00a0"+beginning)
		}
	}
}

// Say returns the entry with a name, filled in. The values are pairs, as in log/slog:
//
//	words.Say("answer.hop", "hop", 2, "height", 34.33)
//
// A value is text, a number, a bool or an error. A missing entry or value is a bug, and panics; a test checks every call.
func Say(name string, values ...any) string {
	return message{name, values}.fill(entry(name))
}

// Form returns an entry with some values left as "{name}", for a script to fill in.
func Form(name string, blanks ...string) string {
	m := message{name: name}
	for _, blank := range blanks {
		m.values = append(m.values, blank, "{"+blank+"}")
	}
	return m.fill(entry(name))
}

func entry(name string) string {
	text, found := current.entries[name]
	if !found {
		panic("words: the catalogue has no entry " + name)
	}
	return text
}

// Error returns an error whose entry is a whole sentence. It is put into words only when it is shown.
func Error(name string, values ...any) error {
	return &problem{message{name, values}}
}

type problem struct{ message }

// Error follows Go's custom for errors: no capital, and no full stop. A value that starts the sentence stays as it is.
func (p *problem) Error() string {
	text := entry(p.name)
	first, size := utf8.DecodeRuneInString(text)
	return strings.TrimSuffix(p.fill(string(unicode.ToLower(first))+text[size:]), ".")
}

// Sentence returns what a visitor reads of an error.
func Sentence(err error) string {
	if p, found := errors.AsType[*problem](err); found {
		return p.fill(entry(p.name))
	}
	return Say("error.unexpected", "cause", err.Error())
}
