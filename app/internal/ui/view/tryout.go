package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/session"
	"fuser2/app/internal/sketch"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// tryoutKeys are by their place on the keyboard, so they work in every layout.
var tryoutKeys = map[string]run.Keys{
	"Space": run.KeyJump, "KeyC": run.KeyDuck, "ControlLeft": run.KeyDuck, "ShiftLeft": run.KeyDuck,
}

func (s *Stage) selector(part string) string { return "#" + s.view.ID + "-stage " + part }

func (s *Stage) toggleTryout() {
	if s.tryout != nil {
		s.endTryout(true)
		return
	}
	s.tryout, s.told = session.NewTryout(s.view.Session.State().Edited()), words.Say("stage.try.keys")
	s.playing, s.numbers, s.shown, s.hopless = false, false, stageMoment{}, nil
	s.view.Editor.FocusNext = s.selector(".scene")
}

// endTryout puts what the visitor did on the charts.
func (s *Stage) endTryout(keepFocus bool) {
	if s.tryout == nil {
		return
	}
	if tried, found := s.tryout.Finish(); found {
		s.view.Session.ShowTry(tried)
	} else if s.tryout.Started() {
		s.view.Session.DropTry()
		s.hopless = s.view.Session.State().Results
	}
	if keepFocus {
		s.view.Editor.FocusNext = s.selector(".try")
	}
	s.tryout = nil
	s.view.Update()
}

func (s *Stage) advanceTryout(nowMs float64) {
	s.tryout.Advance(nowMs)
	if s.tryout.Over() || !s.element.OnScreen {
		s.endTryout(true)
		return
	}
	r, hops := s.tryout.Run(), s.tryout.Hops()
	picture := sketch.Stage{
		Runs: []run.Run{*r}, First: s.view.Session.Link().Edited(), Ms: float64(r.Frames[len(r.Frames)-1].EndMs), GlowMs: glowMs,
		Open: true,
	}
	for _, hop := range hops {
		picture.Signs = append(picture.Signs, sketch.Sign{Ms: float64(hop.PeakMs), Lines: hop.Labels(), Roomy: hop.RoomyLabel()})
	}
	if now := (stageMoment{ms: picture.Ms, size: s.element.Size}); now != s.shown {
		s.shown = now
		s.element.Draw(picture.Draw(now.size.Width, now.size.Height), 0, -1)
	}
	if len(hops) > 0 && hops[len(hops)-1].Sentence() != s.told {
		s.told = hops[len(hops)-1].Sentence()
		s.view.Update()
	}
}

// aboutNoHop explains why a try has left nothing on the charts.
func (s *Stage) aboutNoHop(now Scene) app.UI {
	line := app.P().Class("help").Role("status")
	if s.hopless != now.Results {
		return line.Hidden(true)
	}
	return line.Text(words.Say("stage.try.no-hop", "blocks", now.Edited().Course != ""))
}

// listen takes the keys and the wheel, for as long as the try lasts. It ends when the focus leaves, so it traps neither.
func (s *Stage) listen(stage, scene app.HTMLDiv) {
	stage.OnKeyDown(s.onKey).OnKeyUp(s.onKey).On("focusout", s.onFocusOut).
		OnMouseDown(func(_ app.Context, e app.Event) { e.PreventDefault() }) // a click leaves the focus where it is
	scene.OnWheel(s.onWheel)
	for _, event := range pointerEvents {
		scene.On(event, s.onPointer(run.KeyJump))
	}
}

var pointerEvents = []string{"pointerdown", "pointerup", "pointercancel"}

func (s *Stage) keyButton(key run.Keys, label string) app.UI {
	button := app.Button().Type("button").Class("key-button").TabIndex(-1).Text(label)
	for _, event := range pointerEvents {
		button.On(event, s.onPointer(key))
	}
	return button
}

// press takes its time from the event, which the browser stamps when the key goes down, however late it is handled.
// Its callers prevent a render once for each event: go-app counts, so a second time would cancel someone else's render.
func (s *Stage) press(e app.Event, key run.Keys, down bool) {
	if s.tryout != nil {
		s.tryout.Press(key, down, e.Get("timeStamp").Float())
	}
}

func (s *Stage) onKey(ctx app.Context, e app.Event) {
	code, down := e.Get("code").String(), e.Get("type").String() == "keydown"
	if key, ours := tryoutKeys[code]; ours {
		e.PreventDefault()
		ctx.PreventUpdate()
		if !e.Get("repeat").Bool() {
			s.press(e, key, down)
		}
	} else if code == "Escape" {
		s.endTryout(true)
	}
}

func (s *Stage) onPointer(key run.Keys) app.EventHandler {
	return func(ctx app.Context, e app.Event) {
		down := e.Get("type").String() == "pointerdown"
		if down && e.Get("isTrusted").Bool() && widget.IsMouse(e) { // the drawing under it is replaced before the button is let go
			e.Get("target").Call("closest", ".scene, button").Call("setPointerCapture", e.Get("pointerId"))
		}
		ctx.PreventUpdate()
		s.press(e, key, down)
	}
}

// onWheel presses jump and lets go at once, as a notch does in the game.
func (s *Stage) onWheel(ctx app.Context, e app.Event) {
	if s.tryout != nil {
		e.PreventDefault()
		ctx.PreventUpdate()
		s.press(e, run.KeyJump, true)
		s.press(e, run.KeyJump, false)
	}
}

func (s *Stage) onFocusOut(_ app.Context, e app.Event) {
	if next := e.Get("relatedTarget"); !next.Truthy() || !next.Call("closest", ".trying").Truthy() {
		s.endTryout(false)
	}
}
