package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// A part is a piece of the page that depends on its own fields and on nothing else.
type part interface{ render() app.UI }

// pure renders a part again only when one of its fields has changed, which
// keeps a slider's frame short. go-app does the comparing, so there is no key to forget.
func pure(id string, p part) app.UI {
	return &purePart{ID: id, Part: p}
}

type purePart struct {
	app.Compo
	ID   string
	Part part
}

func (p *purePart) CompoID() string { return p.ID }
func (p *purePart) Render() app.UI  { return p.Part.render() }

// island renders again after an event inside it, and when its turn changes.
type island struct {
	app.Compo
	ID      string
	Turn    int
	content func() app.UI
}

func (i *island) CompoID() string { return i.ID }
func (i *island) Render() app.UI  { return i.content() }

// keyed gives each panel or dialog elements of its own, so none inherits another's scroll or handlers.
type keyed struct {
	app.Compo
	ID      string
	Content func() app.UI // never equal to the last, so it renders every time
}

func (k *keyed) CompoID() string { return k.ID }
func (k *keyed) Render() app.UI  { return k.Content() }
