package words

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"
)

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
