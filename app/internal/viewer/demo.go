// Package viewer holds what the demo page shows. It knows nothing of the browser.
package viewer

import (
	"slices"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/review"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story/recap"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Demo is an open demo or clip, and the jump that is chosen in it. It puts its runs on a session's charts.
type Demo struct {
	Review     *review.Review // nil until one is open
	FromLink   bool           // it is only a clip
	Costs      []recap.Cost
	Summary    string
	Advice     *recap.Advice // nil until it has been worked out
	Kinds      []run.Kind    // of its jumps, each once
	Calculator scenario.Link // with its fps and settings

	Chosen  int    // among the review's jumps, or −1
	Jump    *Jump  // nil for none
	Refusal string // of the last value typed

	Map     *review.Map // that of the open demo or clip, for the views; nil for none
	MapNote string      // which map to add, or why one was left out; else empty

	session *session.Session
	held    *review.Map // the last map that was read, which waits for any demo of its own
	packed  []byte      // the last recording that was taken, as the worker sent it
}

// Jump is a chosen jump with its what-if. It never changes.
type Jump struct {
	*review.Clip
	Changed         *review.Replay // nil if nothing is changed
	Outcome         string
	Fit             *review.Fit // nil if no human strafer can stand for it
	Link, AboutLink string      // Link is empty if there can be none
}

func NewDemo(s *session.Session) *Demo { return &Demo{session: s} }

// Open shows a whole recording, from where most happens. It is on the map that is held, if that is its own.
func (d *Demo) Open(r *dem.Recording) {
	if d.held != nil && d.held.Check(r) == nil {
		d.start(review.OnMap(r, d.held))
	} else {
		d.start(review.Of(r))
	}
	d.sumUp()
	for i := range d.Review.Jumps {
		if kind := d.Review.Jumps[i].Kind; !slices.Contains(d.Kinds, kind) {
			d.Kinds = append(d.Kinds, kind)
		}
	}
	if first, last := busiest(d.Review); first != nil {
		d.zoomTo(first, last)
	}
}

func (d *Demo) sumUp() {
	v := d.Review
	d.Costs, d.Summary, d.Advice = recap.Costs(v), recap.Summary(v), nil
	if len(v.Jumps) > 0 && d.Costs == nil && v.ExactShare() > 0 {
		d.Summary = words.Paragraph(d.Summary, recap.NoCosts())
	}
}

// Time gives the run other ends, in game time.
func (d *Demo) Time(c review.Clock) {
	d.Review = d.Review.Timed(c)
	d.sumUp()
	if d.Chosen >= 0 { // its title and its link hold the clock
		d.chooseWith(d.Chosen, d.Jump.Change)
	}
}

// Follow shows the replay of a piece of advice.
func (d *Demo) Follow(tip recap.Tip) { d.show(tip.Jump, tip.Change) }

// chooseWith leaves out a change that the jump does not allow, and leaves the zoom alone.
func (d *Demo) chooseWith(index int, change review.Change) {
	c := *review.ClipOf(d.Review, &d.Review.Jumps[index])
	if c.Replayable() && change.What.AppliesTo(c.Review, c.Jump) {
		c.Change = change
	}
	d.Chosen = index
	d.play(c)
}

// Visit shows an address's clip, if it has one. With an error about its what-if, the jump is still shown.
func (d *Demo) Visit(address string) error {
	c, err := review.ParseClip(address)
	if c != nil {
		d.start(c.Review)
		d.FromLink, d.Summary = true, words.Say("viewer.from-link")
		d.matchClip()
		d.play(*c)
	}
	return err
}

// Close leaves nothing open. A map that was read is still held.
func (d *Demo) Close() { *d = Demo{session: d.session, held: d.held} }

func (d *Demo) start(v *review.Review) {
	*d = Demo{Review: v, Chosen: -1, Calculator: review.CalculatorLink(v), session: d.session, held: d.held, packed: d.packed}
	d.Map, d.MapNote = v.Map, recap.MapHint(v)
	d.session.Time.Reset()
	d.session.ShowRuns(v.Run)
}

func (d *Demo) zoomTo(first, last *run.Jump) {
	const marginMs = 200
	frames := d.Review.Run.Frames
	d.session.Time.ZoomTo(float64(frames[first.Since].StartMs()-marginMs), float64(frames[last.Landing].EndMs+marginMs))
}

// Choose zooms to one of the review's jumps.
func (d *Demo) Choose(index int) { d.show(index, review.Change{What: review.NoChange}) }

func (d *Demo) show(index int, change review.Change) {
	d.chooseWith(index, change)
	d.zoomTo(&d.Review.Jumps[index], &d.Review.Jumps[index])
}

// Suppose picks a kind of change for the chosen jump.
func (d *Demo) Suppose(what review.What) {
	c := *d.Jump.Clip
	c.Change = what.Suggested(c.Review, c.Jump)
	d.play(c)
}

// SupposeValue gives the change another value. One that is not allowed changes nothing.
func (d *Demo) SupposeValue(text string) {
	c := *d.Jump.Clip
	option := c.Change.What.Option()
	value, ok := option.ReadNumber(text)
	if !ok {
		d.Refusal = session.Refusal("", option.Label(), option.Allowed(), text).Text
		return
	}
	c.Change.To = value
	d.play(c)
}

func (d *Demo) play(c review.Clip) {
	fragment, err := c.Link()
	j := &Jump{Clip: &c, Link: fragment, AboutLink: words.Say("viewer.about-link")}
	if err != nil {
		j.AboutLink = words.Sentence(err)
	}
	if d.Jump != nil && d.Jump.Jump == c.Jump {
		j.Fit = d.Jump.Fit // the search is slow, and a change does not alter its result
	} else if review.CanFit(c.Review, c.Jump) {
		j.Fit = new(review.FitOf(c.Review, c.Jump))
	}
	runs := []run.Run{d.Review.Run}
	if c.Replayable() {
		whatIf := c.WhatIf()
		j.Outcome = recap.WhatIf(&c, &whatIf)
		if c.Change.What != review.NoChange && len(whatIf.Replay.Run.Frames) > 0 {
			j.Changed = &whatIf.Replay
			first := c.From + j.Changed.First
			runs = append(runs, j.Changed.Run.StartingAt(d.Review.Run.Frames[first].StartMs()))
		}
	}
	d.Jump, d.Refusal = j, ""
	d.session.ShowRuns(runs...)
}

// busiest returns the first and the last jump of the ten seconds in which jumps cover most ground.
func busiest(v *review.Review) (first, last *run.Jump) {
	const spanMs, longestJump = 10_000, 300 // a longer jump is a fall or a teleport
	startMs := func(i int) int { return v.Run.Frames[v.Jumps[i].Frame].StartMs() }
	ground := func(i int) float64 { return 1 + min(v.Jumps[i].Distance, longestJump) - physics.BodyWidth }
	most, covered := 0.0, 0.0
	for from, to := 0, 0; to < len(v.Jumps); to++ {
		covered += ground(to)
		for ; startMs(to)-startMs(from) > spanMs; from++ {
			covered -= ground(from)
		}
		if covered > most {
			most, first, last = covered, &v.Jumps[from], &v.Jumps[to]
		}
	}
	return first, last
}
