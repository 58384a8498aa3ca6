package widget

import (
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/uitest"
)

// counted is a part that counts its renders.
type counted struct {
	renders *int
	values  []int
}

func (c counted) Render() app.UI {
	*c.renders++
	return app.Div()
}

// host is a page whose content a test renders again at will.
type host struct {
	app.Compo
	content func() app.UI
	ctx     app.Context
}

func (h *host) OnPreRender(ctx app.Context) { h.ctx = ctx }
func (h *host) Render() app.UI              { return app.Div().Body(h.content()) }

func TestPurePartsAndIslandsRenderOnlyOnAChangeAndKeyedOnesAlways(t *testing.T) {
	var value, pures, islands, keyeds int
	page := &host{content: func() app.UI {
		return app.Div().Body(
			Pure("a", counted{&pures, []int{value}}),
			Island("b", value, counted{renders: &islands}.Render),
			Keyed("c", counted{renders: &keyeds}.Render))
	}}
	engine := app.NewTestEngine()
	if err := engine.Load(page); err != nil {
		t.Fatal(err)
	}
	engine.ConsumeAll()
	rendersAt := func(next int) []int {
		value, pures, islands, keyeds = next, 0, 0, 0
		page.ctx.Update()
		engine.ConsumeAll()
		return []int{pures, islands, keyeds}
	}
	uitest.Equal(t, rendersAt(0), []int{0, 0, 1})
	uitest.Equal(t, rendersAt(1), []int{1, 1, 1})
}
