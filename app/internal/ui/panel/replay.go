package panel

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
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

func (p *replayPanel) contents(s view.Scene) Contents { return plainHops.contents(s) }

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
	whose := followedRun(s, followed)
	position := words.Say("ui.replay.position", "frame", index+1, "frames", len(followed.Frames), "hop", frame.Hop, "ms", frame.EndMs)
	spoken := words.Paragraph(whose, position)
	playLabel := words.Say("ui.replay.play")
	if p.playing {
		playLabel = words.Say("ui.replay.pause")
	}
	step := func(id, label string, by int) app.UI {
		return widget.Button(id, label, func() { p.playing = false; p.time.MoveByFrames(by) })
	}
	return app.Div().Class("replay").Body(
		app.Div().Class("side-view").Role("img").Aria("label", words.Paragraph(words.Say("ui.replay.view"), spoken)).
			Body(app.Raw(sideView(s.Runs, followed, ms))),
		app.Div().Class("transport").Body(
			widget.Button("play", playLabel, p.togglePlay).Class("primary"),
			step("back", words.Say("ui.replay.back"), -1), step("on", words.Say("ui.replay.on"), 1),
			app.Select().Aria("label", words.Say("ui.replay.rate")).DataSet("value", "="+link.FormatNumber(p.rate)).OnChange(p.onRate).Body(
				app.Option().Value("1").Text(words.Say("ui.replay.full")),
				app.Option().Value("0.25").Text(words.Say("ui.replay.slow")),
				app.Option().Value("0.05").Text(words.Say("ui.replay.slowest"))),
			app.Input().Type("range").Min(0).Max(frames.Last()).DataSet("value", "="+strconv.Itoa(frames.At(ms))).
				Aria("label", words.Say("ui.replay.frame")).Aria("valuetext", spoken).OnInput(p.onScrub).OnKeyDown(p.onKey)),
		widget.Help(words.Paragraph(whose, words.Say("ui.replay.help", "position", position))),
		app.Div().Class("frame-facts").Body(
			app.Div().Body(app.H2().Text(words.Say("ui.replay.keys")), heldKeys(frame)),
			app.Div().Body(app.H2().Text(words.Say("ui.replay.state")), frameState(frame)),
			app.Div().Class("wide").Body(
				app.H2().Text(words.Say("ui.replay.stamina")), widget.Bullets("formula", story.FrameFormula(followed, index)))))
}

// followedRun says which of several runs the replay follows: the edited one, until that has ended.
func followedRun(s view.Scene, followed *run.Run) string {
	edited := s.Link.Edited()
	for i := range s.Runs {
		if &s.Runs[i] == followed && i != edited {
			return words.Say("ui.replay.ended", "letter", run.Letter(i), "edited", run.Letter(edited))
		}
	}
	return s.ForScenario("")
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
