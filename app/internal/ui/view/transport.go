package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/graph"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// transport is the row of buttons under the stage. While the visitor has the player, those of the try take their place.
type transport struct {
	stage                    *Stage
	playing, numbers, trying bool
	rate                     float64
	told, position           string
}

// scrubberSteps is fine enough for a pointer. The keys step by frames.
const scrubberSteps = 10000

func (s *Stage) transport(now Scene) app.UI {
	t := transport{stage: s, playing: s.playing, numbers: s.numbers, trying: s.tryout != nil, rate: s.rate, told: s.told}
	if now.Runs != nil && s.view.Session.Time.Playhead.Shown {
		t.position = s.position(now)
	}
	return widget.Pure(s.view.ID+"-transport", t)
}

func (t transport) Render() app.UI {
	s := t.stage
	button := func(id, label string, act func()) app.HTMLButton {
		return widget.Button(id, label, func() {
			act()
			s.view.Update()
		})
	}
	step := func(id, symbol, label string, by int) app.UI {
		return button(id, symbol, func() { s.step(by) }).Title(label).Aria("label", label)
	}
	return app.Div().Class("transport").Body(
		app.Div().Hidden(t.trying).Body(
			button("play", words.Say("stage.play", "playing", t.playing), s.togglePlay).Class("play"),
			step("back", "‹", words.Say("stage.back"), -1), step("on", "›", words.Say("stage.on"), 1),
			app.Select().Aria("label", words.Say("stage.rate")).DataSet("value", "="+link.FormatNumber(t.rate)).OnChange(s.onRate).Body(
				app.Option().Value("1").Text(words.Say("stage.rate.full")),
				app.Option().Value("0.25").Text(words.Say("stage.rate.slow")),
				app.Option().Value("0.05").Text(words.Say("stage.rate.slowest"))),
			app.Input().Type("range").Max(scrubberSteps).Aria("label", words.Say("stage.scrubber")).Aria("valuetext", t.position).
				OnInput(s.onScrub).OnKeyDown(s.onScrubberKey),
			button("numbers", words.Say("stage.numbers"), s.toggleNumbers).Class("numbers").Aria("expanded", t.numbers).
				Hidden(s.Source != nil)),
		app.Div().Hidden(!t.trying).Body(
			s.keyButton(run.KeyJump, words.Say("stage.key.jump")), s.keyButton(run.KeyDuck, words.Say("stage.key.duck")),
			app.P().Class("help").Role("status").Text(t.told)),
		button("try", words.Say("stage.try", "trying", t.trying), s.toggleTryout).Class("primary try").Hidden(s.Source != nil))
}

func (s *Stage) togglePlay() {
	if s.playing {
		s.pause()
	} else {
		s.play()
	}
}

func (s *Stage) toggleNumbers() {
	s.pause()
	s.numbers = !s.numbers
}

func (s *Stage) step(frames int) {
	s.pause()
	s.view.Session.Time.MoveByFrames(frames)
}

func (s *Stage) onRate(_ app.Context, e app.Event) {
	_, text, _ := widget.Control(e)
	s.rate, _ = strconv.ParseFloat(text, 64)
	s.view.Update()
}

func (s *Stage) onScrub(_ app.Context, e app.Event) {
	time := &s.view.Session.Time
	time.Seek(e.Get("target").Get("valueAsNumber").Float() / scrubberSteps * time.DurationMs())
	s.pause()
	s.view.Update()
}

func (s *Stage) onScrubberKey(_ app.Context, e app.Event) {
	key := widget.PlainKey(e)
	if frames, steps := frameKeys[key]; steps {
		s.step(frames)
	} else if key == " " {
		s.togglePlay()
	} else {
		return
	}
	e.PreventDefault()
	s.view.Update()
}

// position names the frame on show: the edited run's, until that has ended.
func (s *Stage) position(now Scene) string {
	time := &s.view.Session.Time
	followed := time.Frames().Followed(time.Now())
	index := followed.FrameAt(time.Now())
	frame, whose := &followed.Frames[index], now.ForScenario("")
	for i := range now.Runs {
		if &now.Runs[i] == followed && i != now.Link.Edited() {
			whose = words.Say("stage.ended", "letter", run.Letter(i), "edited", run.Letter(now.Link.Edited()))
		}
	}
	return words.Paragraph(whose, words.Say("stage.position", "frame", index+1, "frames", len(followed.Frames), "hop", frame.Hop,
		"ms", frame.EndMs, "length", frame.Command.Msec, "yaw", frame.Command.Yaw))
}

// frameNumbers are the state after the frame on show, and what stamina did in it.
func (s *Stage) frameNumbers(now Scene) app.UI {
	if !s.numbers || now.Runs == nil {
		return app.Div().Hidden(true)
	}
	time := &s.view.Session.Time
	followed := time.Frames().Followed(time.Now())
	index := followed.FrameAt(time.Now())
	frame := &followed.Frames[index]
	facts := []app.UI{app.Dt().Text(words.Say("stage.player")), app.Dd().Text(story.FramePosture(frame))}
	for _, q := range graph.AllQuantities() {
		facts = append(facts, app.Dt().Text(q.Title()), app.Dd().Text(words.Fixed(q.Of(&frame.State), 2)))
	}
	return app.Div().Class("frame-facts").Body(
		app.P().Text(s.position(now)), app.Dl().Body(facts...), widget.Bullets("formula", story.FrameFormula(followed, index)))
}
