package ui

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/chart"
	"fuser2/app/internal/story"
	"fuser2/physics/scenario"
	"fuser2/physics/table"
)

// replayPanel shows the run from the side, at the charts' cursor.
type replayPanel struct {
	*view
	rate    float64 // game time over real time
	playing bool
	ticking bool // a frame has been asked for
}

func (p *replayPanel) tables() []table.Table { return table.Hops(p.Results()) }
func (p *replayPanel) rendered()             {}

func (p *replayPanel) closed() {
	p.playing, p.Cursor.Shown = false, false
}

func (p *replayPanel) render() app.UI {
	result := p.EditedResult()
	index := p.FrameIndex(result)
	frame := &result.Frames[index]
	position := fmt.Sprintf("Frame %d of %d, hop %d, at %d ms", index+1, len(result.Frames), frame.Hop, frame.EndMs)
	playLabel := "Play"
	if p.playing {
		playLabel = "Pause"
	}
	step := func(label string, frames int) app.UI {
		return button(label, func() { p.playing = false; p.StepFrames(frames) })
	}
	return app.Div().Class("replay").Body(
		app.Div().Class("side-view").Role("img").Aria("label", "Side view of the run. "+position).Body(app.Raw(sideView(p.Session))),
		app.Div().Class("transport").Body(
			button(playLabel, p.togglePlay).Class("primary"),
			step("‹ Frame", -1), step("Frame ›", 1),
			app.Select().Aria("label", "Playback speed").DataSet("value", "="+number(p.rate)).OnChange(p.onRate).Body(
				app.Option().Value("1").Text("Full speed"), app.Option().Value("0.25").Text("Slow: ¼"), app.Option().Value("0.05").Text("Very slow: ¹⁄₂₀")),
			app.Input().Type("range").Min(0).Max(len(result.Frames)-1).DataSet("value", "="+strconv.Itoa(index)).
				Aria("label", "Frame").Aria("valuetext", position).OnInput(p.onScrub).OnKeyDown(p.onKey)),
		app.P().Class("help").Text(p.forScenario(position+". On the slider, arrows step a frame and Space plays.")),
		app.Div().Class("frame-facts").Body(
			app.Div().Body(app.H2().Text("Keys"), frameKeys(frame)),
			app.Div().Body(app.H2().Text("State after the frame"), frameState(frame)),
			app.Div().Class("wide").Body(app.H2().Text("Stamina in this frame"), bullets("formula", story.FrameFormula(result, index)))))
}

func frameKeys(frame *scenario.Frame) app.UI {
	cmd := frame.Command
	key := func(name string, down bool) app.UI {
		state := "up"
		if down {
			state = "down"
		}
		return app.Li().Class(state).Body(app.Kbd().Text(name), app.Span().Text(state))
	}
	return app.Ul().Class("keys").Body(key("Jump", cmd.Jump), key("Duck", cmd.Duck), key("Forward", cmd.Forward != 0),
		app.Li().Text(fmt.Sprintf("%d ms, yaw %.2f°", cmd.Msec, cmd.Yaw)))
}

func frameState(frame *scenario.Frame) app.UI {
	place, posture := "in the air", "standing"
	if frame.State.OnGround {
		place = "on the ground"
	}
	if frame.State.Ducked {
		posture = "ducked"
	} else if frame.State.Ducking {
		posture = "ducking"
	}
	facts := []app.UI{app.Dt().Text("Player"), app.Dd().Text(posture + ", " + place)}
	for _, q := range chart.AllQuantities() {
		facts = append(facts, app.Dt().Text(q.Title()), app.Dd().Text(table.Fixed(q.Of(&frame.State), 2)))
	}
	return app.Dl().Body(facts...)
}

func (p *replayPanel) onRate(_ app.Context, e app.Event) {
	_, text, _ := control(e)
	p.rate, _ = strconv.ParseFloat(text, 64)
}

func (p *replayPanel) onScrub(_ app.Context, e app.Event) {
	p.playing = false
	p.PointAtFrame(e.Get("target").Get("valueAsNumber").Int())
}

func (p *replayPanel) onKey(_ app.Context, e app.Event) {
	if e.Get("key").String() == " " {
		e.PreventDefault()
		p.togglePlay()
	}
}

func (p *replayPanel) togglePlay() {
	if p.playing = !p.playing; p.playing && p.Cursor.Ms >= p.DurationMs() {
		p.Point(0)
	}
	if p.playing && !p.ticking {
		p.ticking = true
		browser.NextFrame(func(now float64) { p.tick(now, now) })
	}
}

func (p *replayPanel) tick(beforeMs, nowMs float64) {
	const longestStepMs = 100 // so that a hidden tab resumes where it was
	if p.ticking = p.playing; !p.playing {
		return
	}
	p.Point(p.Cursor.Ms + min(nowMs-beforeMs, longestStepMs)*p.rate)
	p.playing = p.Cursor.Ms < p.DurationMs()
	p.update()
	browser.NextFrame(func(next float64) { p.tick(nowMs, next) })
}
