// Package widget holds the plain parts of a page, which know nothing of a session.
package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Part is a piece of the page that depends on its own fields and on nothing else.
type Part interface{ Render() app.UI }

// Pure renders a part again only when one of its fields has changed, which
// keeps a slider's frame short. go-app does the comparing, so there is no key to forget.
func Pure(id string, p Part) app.UI {
	return &purePart{ID: id, Part: p}
}

type purePart struct {
	app.Compo
	ID   string
	Part Part
}

func (p *purePart) CompoID() string { return p.ID }

func (p *purePart) Render() app.UI { return p.Part.Render() }

// Keyed gives each panel or dialog elements of its own, so none inherits another's scroll or handlers.
func Keyed(id string, content func() app.UI) app.UI { return Pure(id, partFunc(content)) }

// partFunc is never equal to the last, so it renders every time.
type partFunc func() app.UI

func (f partFunc) Render() app.UI { return f() }

// Island renders again after an event inside it, and when its turn changes.
func Island(id string, turn int, content func() app.UI) app.UI {
	return &island{ID: id, Turn: turn, content: content}
}

type island struct {
	app.Compo
	ID      string
	Turn    int
	content func() app.UI // unexported, so that go-app does not compare it
}

func (i *island) CompoID() string { return i.ID }

func (i *island) Render() app.UI { return i.content() }
