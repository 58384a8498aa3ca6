// Package widget holds the plain parts of a page, which know nothing of a session.
package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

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
