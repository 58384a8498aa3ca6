package content

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"fuser2/app/internal/sketch"
	"fuser2/physics/words"
)

// Term is a word that players use, and that a newcomer may not know.
type Term struct {
	ID, Name, Meaning string
	spellings         []string // the ways in which a sentence may write it
}

var termIDs = strings.Fields(`bhop cap count-jump crop double-duck edge-friction fog jumpbug jumpstats prestrafe stamina standup
	strafe sync tier units-per-second`)

// glossary remembers its language, since the site builder speaks one after another.
var glossary struct {
	sync.Mutex
	language string
	terms    []Term
}

// Glossary has every term. Callers must not change them.
func Glossary() []Term {
	glossary.Lock()
	defer glossary.Unlock()
	if language := words.Say("language.tag"); language != glossary.language {
		glossary.language, glossary.terms = language, readGlossary()
	}
	return glossary.terms
}

func readGlossary() (terms []Term) {
	for _, id := range termIDs {
		spellings := strings.Split(words.Say("term."+id+".spellings"), "|")
		terms = append(terms, Term{id, words.Say("term." + id + ".name"), words.Say("term." + id + ".meaning"), spellings})
	}
	return terms
}

// Glossed turns plain text into HTML in which each term explains itself where it first stands. web/src/terms.ts shows the meaning.
func Glossed(text string) string {
	var html strings.Builder
	var seen []string
	terms := Glossary()
	longer := []string{words.Say("jump.dcj"), words.Say("jump.mcj"), words.Say("jump.dscj")}
	written, plainTo, inWord := 0, 0, false
	for i, r := range text {
		starts := !inWord && i >= max(written, plainTo)
		inWord = unicode.IsLetter(r) || r == '_'
		if !starts || !inWord {
			continue
		}
		if plainTo = i + nameAt(longer, text[i:]); plainTo > i {
			continue
		}
		if term, length := termAt(terms, text[i:]); length > 0 && !slices.Contains(seen, term.ID) {
			html.WriteString(unbroken(text[written:i]) + `<span class="term" tabindex="0" aria-description="` +
				sketch.Escape(term.Meaning) + `">` + unbroken(text[i:i+length]) + "</span>")
			written, seen = i+length, append(seen, term.ID)
		}
	}
	return html.String() + unbroken(text[written:])
}

// unbroken is a text as HTML in which no line ends at the slash of the unit of speed.
func unbroken(text string) string {
	unit := words.Unit("u/s")
	return strings.ReplaceAll(sketch.Escape(text), unit, `<span class="unbroken">`+unit+"</span>")
}

// nameAt returns the length of the name that a text starts with, or 0. It is one of those given, or a file's, and no part of it is a term.
func nameAt(names []string, text string) (length int) {
	for _, name := range names {
		if len(name) <= len(text) && strings.EqualFold(text[:len(name)], name) {
			return len(name)
		}
	}
	word, _, _ := strings.Cut(text, " ")
	for i := 1; i+1 < len(word); i++ {
		if next, _ := utf8.DecodeRuneInString(word[i+1:]); word[i] == '.' && unicode.IsLetter(next) {
			return i
		}
	}
	return 0
}

// termAt returns the term that a text starts with, and its length there, or 0.
func termAt(terms []Term, text string) (term *Term, length int) {
	for i := range terms {
		for _, spelling := range terms[i].spellings {
			if len(spelling) > len(text) || !strings.EqualFold(text[:len(spelling)], spelling) {
				continue
			}
			if next, _ := utf8.DecodeRuneInString(text[len(spelling):]); !unicode.IsLetter(next) && next != '_' {
				return &terms[i], len(spelling)
			}
		}
	}
	return nil, 0
}
