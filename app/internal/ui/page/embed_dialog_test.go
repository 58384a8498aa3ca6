package page

import (
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/ui/uitest"
)

func calculatorAt(address string) *workbench { return Calculator(address, "").(*workbench) }

func TestTheEmbedCodeEscapesItsAddressAndTitle(t *testing.T) {
	uitest.Equal(t, frameCode("embed.html#a=1&b=2", `"Why?"`, 440),
		`<iframe src="embed.html#a=1&amp;b=2" title="&#34;Why?&#34;" loading="lazy" width="100%" height="440" style="border: 0"></iframe>`)
}

func TestOnlyAnEmbedWithAListenerMayBeUnder400PixelsTall(t *testing.T) {
	c := calculatorAt("hops=7")
	c.openEmbed()
	d := &c.embedder
	d.height = 300
	code := func() []string { return uitest.Render(c.render()).Values("dialog.wide textarea", "value") }
	uitest.Want(t, code(), frameCode("#v=1&hops=7&charts=answer,stage,stamina,speed", "Counter-Strike 1.6 stamina calculator", 400))
	d.onChange(app.Context{}, uitest.Change("checkbox", "listener", "1"))
	uitest.Want(t, code(), frameCode("#v=1&hops=7&charts=answer,stage,stamina,speed", "Counter-Strike 1.6 stamina calculator",
		300)+"\n"+listener)
}

func TestCheckboxesChangeTheEmbedsLinkAndNotThePages(t *testing.T) {
	c := calculatorAt("hops=1&charts=speed")
	c.openEmbed()
	d := &c.embedder
	click := func(chart string) []string {
		d.onChange(app.Context{}, uitest.Change("checkbox", "charts", chart))
		return d.link.OptionList("charts")
	}
	uitest.Want(t, click("stamina"), "stamina", "speed")
	uitest.Want(t, click("speed"), "stamina")
	uitest.Want(t, click("stamina"))
	uitest.Want(t, c.Session.Link().OptionList("charts"), "speed")
}
