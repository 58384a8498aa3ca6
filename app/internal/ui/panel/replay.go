package panel

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// replayPanel shows the runs from the side, at the playhead.
type replayPanel struct {
	time    *session.Time
	update  func()
	rate    float64 // game time over real time
	playing bool
	ticking bool // a frame has been asked for
}

func (p *replayPanel) contents(s view.Scene) contents { return plainHops.contents(s) }

func (p *replayPanel) rendered(view.Scene) {
	if !p.time.Playhead.Shown {
		p.time.Playhead.Shown = true
		p.update()
	}
}

func (p *replayPanel) closed() {
	p.playing, p.time.Playhead.Shown = false, false
}

func (p *replayPanel) render(s view.Scene) app.UI {
	ms, frames := p.time.Playhead.Ms, p.time.Frames()
	followed := frames.Followed(ms)
	index := followed.FrameAt(ms)
	frame := &followed.Frames[index]
	stage := "run-up"
	if frame.Hop > 0 {
		stage = fmt.Sprint("hop ", frame.Hop)
	}
	position := fmt.Sprintf("Frame %d of %d, %s, at %d ms", index+1, len(followed.Frames), stage, frame.EndMs)
	for i := range s.Runs {
		if edited := s.Link.Edited(); &s.Runs[i] == followed && len(s.Runs) > 1 {
			position = "Scenario " + run.Letter(i) + widget.TextIf(i != edited, ", as "+run.Letter(edited)+" has ended") + ". " + position
		}
	}
	playLabel := "Play"
	if p.playing {
		playLabel = "Pause"
	}
	step := func(label string, frames int) app.UI {
		return widget.Button(label, func() { p.playing = false; p.time.MoveByFrames(frames) })
	}
	return app.Div().Class("replay").Body(
		app.Div().Class("side-view").Role("img").Aria("label", "Side view of the run. "+position).Body(app.Raw(sideView(s.Runs, followed, ms))),
		app.Div().Class("transport").Body(
			widget.Button(playLabel, p.togglePlay).Class("primary"),
			step("‹ Frame", -1), step("Frame ›", 1),
			app.Select().Aria("label", "Playback speed").DataSet("value", "="+words.Shortest(p.rate)).OnChange(p.onRate).Body(
				app.Option().Value("1").Text("Full speed"), app.Option().Value("0.25").Text("Slow: ¼"), app.Option().Value("0.05").Text("Very slow: ¹⁄₂₀")),
			app.Input().Type("range").Min(0).Max(frames.Last()).DataSet("value", "="+strconv.Itoa(frames.At(ms))).
				Aria("label", "Frame").Aria("valuetext", position).OnInput(p.onScrub).OnKeyDown(p.onKey)),
		app.P().Class("help").Text(position+". On the slider, arrows step a frame and Space plays. A click on the charts goes there."),
		app.Div().Class("frame-facts").Body(
			app.Div().Body(app.H2().Text("Keys"), heldKeys(frame)),
			app.Div().Body(app.H2().Text("State after the frame"), frameState(frame)),
			app.Div().Class("wide").Body(app.H2().Text("Stamina in this frame"), widget.Bullets("formula", story.FrameFormula(followed, index)))))
}

func (p *replayPanel) onRate(_ app.Context, e app.Event) {
	_, text, _ := widget.Control(e)
	p.rate, _ = strconv.ParseFloat(text, 64)
}

func (p *replayPanel) onScrub(_ app.Context, e app.Event) {
	p.playing = false
	p.time.PointAtFrame(e.Get("target").Get("valueAsNumber").Int())
}

func (p *replayPanel) onKey(_ app.Context, e app.Event) {
	if e.Get("key").String() == " " {
		e.PreventDefault()
		p.togglePlay()
	}
}

func (p *replayPanel) togglePlay() {
	p.playing = !p.playing
	if p.playing && p.time.Playhead.Ms >= p.time.DurationMs() {
		p.time.Point(0)
	}
	if p.playing && !p.ticking {
		p.ticking = true
		browser.NextFrame(func(now float64) { p.tick(now, now) })
	}
}

func (p *replayPanel) tick(beforeMs, nowMs float64) {
	const longestStepMs = 100 // so that a hidden tab resumes where it was
	p.ticking = p.playing
	if !p.playing {
		return
	}
	p.time.Point(p.time.Playhead.Ms + min(nowMs-beforeMs, longestStepMs)*p.rate)
	p.playing = p.time.Playhead.Ms < p.time.DurationMs()
	p.update()
	browser.NextFrame(func(next float64) { p.tick(nowMs, next) })
}
