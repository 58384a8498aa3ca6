// Package uitest lets tests read what a component renders, and send it events, without a browser.
package uitest

import (
	"html"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Element is an element of a page, or a piece of text in one.
type Element struct {
	tag, text  string
	attributes map[string]string
	children   []*Element
}

var (
	term      = regexp.MustCompile(`<span class="term"[^>]*>([^<]*)</span>`) // part of its sentence
	token     = regexp.MustCompile(`<(/?)(\w+)((?: [\w-]+(?:="(?:[^"\\]|\\.)*")?)*)(/?)>|[^<]+`)
	attribute = regexp.MustCompile(` ([\w-]+)(?:=("(?:[^"\\]|\\.)*"))?`)
)

// Render returns a parent of what go-app renders.
func Render(ui app.UI) *Element { return Parse(app.HTMLString(ui)) }

// Parse reads HTML as go-app writes it: values are quoted as in Go, and an attribute with none is "true".
func Parse(source string) *Element {
	open := []*Element{{}}
	source = term.ReplaceAllString(source, "$1")
	for _, found := range token.FindAllStringSubmatch(source, -1) {
		closes, tag, isEmpty := found[1] != "", found[2], found[4] != "" || found[2] == "input"
		if closes {
			open = open[:len(open)-1]
			continue
		}
		parent, e := open[len(open)-1], &Element{tag: tag, attributes: map[string]string{}}
		parent.children = append(parent.children, e)
		for _, pair := range attribute.FindAllStringSubmatch(found[3], -1) {
			value, err := strconv.Unquote(pair[2])
			if err != nil {
				value = "true"
			}
			e.attributes[pair[1]] = value
		}
		if tag == "" {
			e.text = html.UnescapeString(strings.Trim(found[0], " \n"))
		} else if !isEmpty {
			open = append(open, e)
		}
	}
	return open[0]
}

// find takes a CSS selector of tags, classes and descendants. It leaves out what is hidden.
func (e *Element) find(selector string) (found []*Element) {
	first, rest, _ := strings.Cut(selector, " ")
	tag, class, _ := strings.Cut(first, ".")
	for _, child := range e.children {
		matches := (tag == "" || tag == child.tag) && (class == "" || slices.Contains(strings.Fields(child.attributes["class"]), class))
		switch {
		case child.attributes["hidden"] == "true":
		case !matches:
			found = append(found, child.find(selector)...)
		case rest == "":
			found = append(found, child)
		default:
			found = append(found, child.find(rest)...)
		}
	}
	return found
}

func (e *Element) innerText() string {
	text := e.text
	for _, child := range e.children {
		text = strings.Trim(text+" "+child.innerText(), " ")
	}
	return text
}

// Texts returns the text of each visible element that a selector finds.
func (e *Element) Texts(selector string) (texts []string) {
	for _, found := range e.find(selector) {
		texts = append(texts, found.innerText())
	}
	return texts
}

// Values returns an attribute of each visible element that a selector finds.
func (e *Element) Values(selector, name string) (values []string) {
	for _, found := range e.find(selector) {
		values = append(values, found.attributes[name])
	}
	return values
}

// Want checks a list of texts or values.
func Want(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

// Equal checks any other value.
func Equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v\nwant %#v", got, want)
	}
}
