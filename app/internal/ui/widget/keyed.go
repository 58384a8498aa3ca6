package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Keyed gives each panel or dialog elements of its own, so none inherits another's scroll or handlers.
func Keyed(id string, content func() app.UI) app.UI { return &keyed{ID: id, Content: content} }

type keyed struct {
	app.Compo
	ID      string
	Content func() app.UI // never equal to the last, so it renders every time
}

func (k *keyed) CompoID() string { return k.ID }

func (k *keyed) Render() app.UI { return k.Content() }
