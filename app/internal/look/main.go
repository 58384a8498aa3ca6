//go:build js && wasm

// Command look is the first look: a link's answer, sliders and charts, while the page's own program downloads.
// It fills in the HTML that the page was built with. It must stay small, so it imports neither fmt nor go-app.
package main

import (
	"syscall/js"

	"fuser2/app/internal/graph"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/physics/scenario"
)

var glue = js.Global().Get("fuser2")

type look struct {
	session *session.Session
	home    scenario.Link // what an address with no scenario's keys shows
	page    element
	embed   bool
	chart   js.Value
	shape   string // of the options that the chart has
}

func main() {
	root := element(js.Global().Get("document").Get("documentElement"))
	l := &look{session: session.Open(""), page: root.find("main"), embed: root.data("program") == "embed"}
	if l.embed {
		l.home = story.FirstScreen().Parsed()
	} else {
		l.home, _, _ = scenario.Link{}.Visit(root.data("home"))
	}
	plot := l.page.find(".stills").set("class", "").text("")
	l.chart = glue.Get("charts").Call("mount", js.Value(plot), callback(func(js.Value) { l.show() }), "first-look")

	glue.Call("onAddress", callback(func(js.Value) { l.visit() }))
	for _, event := range []string{"input", "change"} {
		js.Value(l.page).Call("addEventListener", event, callback(l.onEdit))
	}
	replaced := make(chan struct{})
	glue.Call("onTakeOver", callback(func(js.Value) { close(replaced) }))
	l.visit()
	<-replaced
	l.chart.Call("close")
}

func (l *look) visit() {
	location := js.Global().Get("location")
	l.session.Visit(l.home, location.Get("search").String()+location.Get("hash").String())
	glue.Call("setTheme", l.session.Link().Option("theme"))
	l.session.RunHere() // there is no worker yet
	l.show()
}

// onEdit leaves a long run to the page, which finds the edit in the address.
func (l *look) onEdit(event js.Value) {
	control := event.Get("target")
	name, text := control.Get("name").String(), control.Get("value").String()
	if control.Get("type").String() == "range" {
		text = l.session.Snap(name, text)
	}
	if event.Get("type").String() == "change" {
		l.session.Set(name, text)
	} else if !l.session.Try(name, text) {
		return
	}
	glue.Call("setAddress", "this", l.session.Link().Fragment(), !l.embed)
	l.show()
}

// show draws the charts last, once the text around them has decided their size.
func (l *look) show() {
	s := l.session.State()
	l.fill(s)
	l.settle()
	l.fillCharts(s) // which may bring an embed's pager, and so change the size again
	l.settle()
	shown, _ := l.charts(s)
	if s.Refusal != nil || shown == nil {
		glue.Call("mark", "first-look")
		return
	}
	from, to, _ := l.session.Time.Window()
	size := graph.Size{Width: l.chart.Get("width").Int(), Height: l.chart.Get("height").Int()}
	stack := graph.Timeline{Runs: s.Runs, Quantities: shown, FromMs: from, ToMs: to}.Draw(size)
	options := ""
	if stack.Shape != l.shape {
		options, l.shape = stack.Options(builtStyle), stack.Shape
	}
	points := graph.Bytes(graph.Numbers(stack.Window, stack.Data))
	array := js.Global().Get("Uint8Array").New(len(points))
	js.CopyBytesToJS(array, points)
	l.chart.Call("draw", options, js.Global().Get("Float64Array").New(array.Get("buffer")))
}

// settle lets the page lay out what was filled in, and measures the room that is left for the charts.
func (l *look) settle() {
	glue.Call("showAnswered")
	glue.Call("afterRender")
	l.chart.Call("measure")
}

func builtStyle(style graph.Style) string {
	return glue.Get("chartStyles").Get(string(style)).String()
}

func callback(f func(first js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(append(args, js.Undefined())[0])
		return nil
	})
}
