//go:build js && wasm

package main

import (
	"syscall/js"

	"fuser2/app/internal/content"
)

type element js.Value

func (e element) find(selector string) element {
	return element(js.Value(e).Call("querySelector", selector))
}

func (e element) data(name string) string { return js.Value(e).Get("dataset").Get(name).String() }

// text sets the element's text. It leaves an equal one alone, or a screen reader would read it out again.
func (e element) text(text string) element {
	if v := js.Value(e); v.Get("textContent").String() != text || v.Get("childElementCount").Int() > 0 {
		v.Set("textContent", text)
	}
	return e
}

// html leaves equal content alone, likewise.
func (e element) html(html string) {
	if v := js.Value(e); v.Get("filledWith").String() != html {
		v.Set("innerHTML", html)
		v.Set("filledWith", html)
	}
}

func (e element) glossed(text string) { e.html(content.Glossed(text)) }

func (e element) hidden(hidden bool) element {
	js.Value(e).Set("hidden", hidden)
	return e
}

func (e element) classIf(class string, has bool) element {
	js.Value(e).Get("classList").Call("toggle", class, has)
	return e
}

// set removes an attribute whose value is empty.
func (e element) set(name, value string) element {
	if value == "" {
		js.Value(e).Call("removeAttribute", name)
	} else {
		js.Value(e).Call("setAttribute", name, value)
	}
	return e
}

func (e element) setAll(attributes []content.Attribute) element {
	for _, a := range attributes {
		e.set(a.Name, a.Value)
	}
	return e
}

// each gives an element a number of children, all like its first, and fills them. The first stays even if none is wanted.
func (e element) each(count int, fill func(index int, child element)) {
	v := js.Value(e)
	children := v.Get("children")
	for children.Length() > max(count, 1) {
		v.Get("lastElementChild").Call("remove")
	}
	for i := range count {
		if i == children.Length() {
			v.Call("append", children.Index(0).Call("cloneNode", true))
		}
		fill(i, element(children.Index(i)))
	}
}

// bullets fills a list, which may have been built empty.
func (e element) bullets(lines []string) {
	if v := js.Value(e); v.Get("childElementCount").Int() == 0 {
		v.Call("append", v.Get("ownerDocument").Call("createElement", "li"))
	}
	e.hidden(len(lines) == 0).each(len(lines), func(i int, item element) { item.glossed(lines[i]) })
}
