package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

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
