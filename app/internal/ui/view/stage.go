package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/session"
	"fuser2/app/internal/sketch"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/words"
)

// Stage shows a view's players from the side, at the moment that the charts' cursor is on.
// It draws itself, outside go-app's renders, so playing costs neither a render nor a chart's redraw.
type Stage struct {
	// Source and Drawn are for runs that come from no scenario: the first gives a moment's picture, and the second is told of it.
	Source func(ms float64) sketch.Stage
	Drawn  func(ms float64)

	view    *View
	element *browser.Stage // nil while off the page
	shown   stageMoment

	playing bool
	rate    float64 // game time over real time
	restMs  float64 // that the end of the run has been on show
	ticking bool    // a frame has been asked for
	numbers bool    // the frame's numbers are unfolded

	tryout  *session.Tryout  // nil unless the visitor has the player
	told    string           // of the visitor's latest hop
	hopless *session.Results // were on show when a try ended with no hop
}

// stageMoment is all that a drawing depends on.
type stageMoment struct {
	results          *session.Results
	followed         int
	ms, fromMs, toMs float64
	glowMs           float64
	size             graph.Size
}

// Play starts from the beginning.
func (s *Stage) Play() {
	s.view.Session.Time.Seek(0)
	s.play()
}

// Replay is Play, unless the reader has asked for reduced motion.
func (s *Stage) Replay() {
	if s.element != nil && !s.element.Calm {
		s.Play()
	}
}

func (s *Stage) play() {
	time := &s.view.Session.Time
	time.Seek(time.Now())
	s.playing, s.numbers, s.restMs = true, false, 0
}

// pause leaves the cursor on the frame that is showing.
func (s *Stage) pause() {
	time := &s.view.Session.Time
	s.playing = false
	time.Point(time.FrameEnd(time.Now()))
}

// ShowNumbers pauses, and unfolds the numbers of the frame.
func (s *Stage) ShowNumbers() { s.playing, s.numbers = false, true }

// Outdate has the stage drawn again, for a Source that has changed.
func (s *Stage) Outdate() { s.shown = stageMoment{} }

// Refresh draws the stage if it has changed, and keeps it moving if it should. It runs after every render and edit.
func (s *Stage) Refresh() {
	if s.element == nil {
		return
	}
	if s.playing && s.view.Session.Time.Playhead.Shown { // the reader has picked a moment on the charts
		s.playing = false
		s.view.Update()
	}
	if s.moves() && !s.ticking {
		s.ticking = true
		browser.NextFrame(func(nowMs float64) { s.tick(nowMs, nowMs) })
	}
	if !s.moves() { // or else the next tick draws it, and once in a frame is enough
		s.draw()
	}
}

func (s *Stage) moves() bool {
	waits := s.view.Session.Time.Cursor().Shown || s.view.Session.State().Runs == nil
	return s.element != nil && (s.tryout != nil || s.playing && s.element.OnScreen && !waits)
}

func (s *Stage) tick(beforeMs, nowMs float64) {
	const longestStepMs = 100 // so that a hidden tab goes on where it was
	s.ticking = s.moves()
	switch {
	case !s.ticking:
		return
	case s.tryout != nil:
		s.advanceTryout(nowMs)
	default:
		s.advance(min(nowMs-beforeMs, longestStepMs))
		s.draw()
	}
	browser.NextFrame(func(nextMs float64) { s.tick(nowMs, nextMs) })
}

// advance goes round and round the time that the charts show, with a rest at its end.
func (s *Stage) advance(realMs float64) {
	const restMs = 800
	time := &s.view.Session.Time
	from, to, _ := time.Window()
	ms := max(time.Now(), from) + realMs*s.rate
	if ms >= to {
		ms, s.restMs = to, s.restMs+realMs
	}
	if s.restMs > restMs {
		ms, s.restMs = from, 0
	}
	time.Seek(ms)
}

// glowMs is the real time for which a pressed key stays lit while the stage moves.
const glowMs = 90

func (s *Stage) draw() {
	state, time := s.view.Session.State(), &s.view.Session.Time
	now := stageMoment{results: state.Results, followed: state.Link.Edited(), ms: time.Now(), size: s.element.Size}
	now.fromMs, now.toMs, _ = time.Window()
	if s.playing && !time.Hover.Shown {
		now.glowMs = glowMs * s.rate
	}
	if now == s.shown || state.Runs == nil || now.size.Width == 0 {
		return
	}
	s.shown = now
	picture := s.Picture()
	picture.GlowMs = now.glowMs
	s.element.Draw(picture.Draw(now.size.Width, now.size.Height), now.ms/time.DurationMs(), (now.ms-now.fromMs)/(now.toMs-now.fromMs))
	if s.Drawn != nil {
		s.Drawn(now.ms)
	}
}

// Picture is the present moment of a view that has runs.
func (s *Stage) Picture() sketch.Stage {
	if s.Source != nil {
		return s.Source(s.view.Session.Time.Now())
	}
	state := s.view.Session.State()
	return sketch.Stage{Runs: state.Runs, Followed: state.Link.Edited(), Ms: s.view.Session.Time.Now()}
}

// Render shows the stage of a scene, or hides it.
func (s *Stage) Render(now Scene, shown bool) app.UI {
	trying := s.tryout != nil
	label, tabIndex := words.Say("stage.label"), -1
	if trying {
		label, tabIndex = words.Say("stage.try.keys"), 0
	}
	scene := app.Div().Class("scene").Role("img").TabIndex(tabIndex).Aria("label", label).Body(&scenery{stage: s})
	stage := app.Div().ID(s.view.ID+"-stage").Class("stage from-link", widget.TextIf(trying, "trying"),
		widget.TextIf(now.Wanted != nil, "stale"))
	if trying {
		s.listen(stage, scene)
	}
	return stage.Hidden(!shown || now.Refusal != nil).Body(scene, s.transport(now), s.aboutNoHop(now), s.frameNumbers(now))
}

// scenery is the element that the stage is drawn into. At build time it holds a still for a phone, and one for a wider screen.
type scenery struct {
	app.Compo
	stage *Stage
}

func (c *scenery) Render() app.UI {
	if s := c.stage; app.IsServer && s.view.Timeline.Canvas.HasStills {
		return app.Div().Class("scene-stills").Body(app.Raw(s.Picture().Draw(350, 170)), app.Raw(s.Picture().Draw(856, 190)))
	}
	return app.Div()
}

func (c *scenery) OnMount(app.Context) {
	s := c.stage
	s.element, s.shown = browser.NewStage(c.JSValue(), s.Refresh), stageMoment{}
	if !s.element.Calm && !s.numbers {
		s.play()
		s.view.Update()
	}
	s.Refresh()
}

func (c *scenery) OnDismount() {
	if s := c.stage; s.element != nil {
		s.element.Close()
		s.element, s.tryout, s.playing = nil, nil, false
	}
}
