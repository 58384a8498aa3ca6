// Package viewer holds what the demo page shows. It knows nothing of the browser.
package viewer

import (
	"slices"
	"strconv"

	"fuser2/app/internal/session"
	"fuser2/internal/clip"
	"fuser2/internal/fit"
	"fuser2/internal/jumpstats"
	"fuser2/internal/link"
	"fuser2/internal/recap"
	"fuser2/internal/recording"
	"fuser2/internal/review"
	"fuser2/internal/run"
	"fuser2/internal/whatif"
	"fuser2/internal/words"
	"fuser2/physics"
)

// Demo is an open demo or clip, and the jump that is chosen in it. It puts its runs on a session's charts.
type Demo struct {
	Review     *review.Review // nil until one is open
	FromLink   bool           // it is only a clip
	Costs      []recap.Cost
	Summary    string
	Kinds      []jumpstats.Kind // that it has
	Calculator link.Link        // with its fps and settings

	Chosen  int    // among the review's jumps, or −1
	Jump    *Jump  // nil for none
	Refusal string // of the last value typed

	session *session.Session
}

// Jump is a chosen jump with its what-if. It never changes.
type Jump struct {
	*clip.Clip
	Changed         *whatif.Replay // nil if nothing is changed
	Outcome         string
	Fit             *fit.Fit // nil if no human strafer can stand for it
	Link, AboutLink string   // Link is empty if there can be none
}

// NewDemo returns one with nothing open.
func NewDemo(s *session.Session) *Demo { return &Demo{session: s} }

// Open shows a whole recording, from where most happens.
func (d *Demo) Open(r *recording.Recording) {
	d.start(review.Of(r))
	d.Costs, d.Summary = recap.Costs(d.Review), recap.Summary(d.Review)
	if len(d.Review.Jumps) > 0 && d.Costs == nil && r.Complete {
		d.Summary += " " + recap.NoCosts
	}
	for i := range d.Review.Jumps {
		if kind := d.Review.Jumps[i].Kind; !slices.Contains(d.Kinds, kind) {
			d.Kinds = append(d.Kinds, kind)
		}
	}
	if first, last := busiest(d.Review); first != nil {
		d.zoomTo(first, last)
	}
}

// Visit shows an address's clip, if it has one. With an error about its what-if, the jump is still shown.
func (d *Demo) Visit(address string) error {
	c, err := clip.Parse(address)
	if c != nil {
		d.start(c.Review)
		d.FromLink, d.Summary = true, "This link holds one jump of a demo, and what led up to it."
		d.play(*c)
	}
	return err
}

func (d *Demo) start(v *review.Review) {
	*d = Demo{Review: v, Chosen: -1, Calculator: fit.Settings(v), session: d.session}
	d.session.Time.Reset()
	d.session.ShowRuns(v.Run)
}

// busiest returns the first and the last jump of the ten seconds in which jumps cover most ground.
func busiest(v *review.Review) (first, last *jumpstats.Jump) {
	const spanMs, longestJump = 10_000, 300 // any more is a fall or a teleport
	startMs := func(i int) int { return v.Run.Frames[v.Jumps[i].Frame].StartMs() }
	ground := func(i int) float64 { return 1 + min(v.Jumps[i].Distance, longestJump) - physics.BodyWidth }
	most, covered := 0.0, 0.0
	for from, to := 0, 0; to < len(v.Jumps); to++ {
		for covered += ground(to); startMs(to)-startMs(from) > spanMs; from++ {
			covered -= ground(from)
		}
		if covered > most {
			most, first, last = covered, &v.Jumps[from], &v.Jumps[to]
		}
	}
	return first, last
}

func (d *Demo) zoomTo(first, last *jumpstats.Jump) {
	const marginMs = 200
	frames := d.Review.Run.Frames
	d.session.Time.ZoomTo(float64(frames[first.Since].StartMs()-marginMs), float64(frames[last.Landing].EndMs+marginMs))
}

// Choose zooms to one of the review's jumps.
func (d *Demo) Choose(index int) {
	j := &d.Review.Jumps[index]
	d.Chosen = index
	d.play(*clip.Of(d.Review, j))
	d.zoomTo(j, j)
}

// Suppose picks a kind of change for the chosen jump.
func (d *Demo) Suppose(what whatif.What) {
	c := *d.Jump.Clip
	c.Change = what.Suggested(c.Review, c.Jump)
	d.play(c)
}

// SupposeValue gives the change another value. One that is not allowed changes nothing.
func (d *Demo) SupposeValue(text string) {
	c := *d.Jump.Clip
	option := c.Change.What.Option()
	value, ok := option.Read(text)
	if !ok {
		d.Refusal = session.Refusal("", option.Label, option.Allowed(), text).Text
		return
	}
	c.Change.To, _ = strconv.ParseFloat(value, 64)
	d.play(c)
}

func (d *Demo) play(c clip.Clip) {
	j, runs := &Jump{Clip: &c, AboutLink: "The link holds only this jump's movement, and needs no file."}, []run.Run{d.Review.Run}
	var err error
	if j.Link, err = c.Link(); err != nil {
		j.AboutLink = words.Sentence(err.Error())
	}
	if d.Jump != nil && d.Jump.Jump == c.Jump {
		j.Fit = d.Jump.Fit
	} else if fit.Applies(c.Review, c.Jump) {
		j.Fit = new(fit.Of(c.Review, c.Jump))
	}
	if c.Replayable() {
		changed, unchanged := whatif.Play(c.Review, c.Jump, c.Change), whatif.Play(c.Review, c.Jump, whatif.Change{})
		if j.Outcome = recap.WhatIf(&c, &changed, &unchanged); c.Change.What != whatif.Nothing && len(changed.Run.Frames) > 0 {
			j.Changed = &changed
			first := c.Review.Record(changed.First) - d.Review.Record(0)
			runs = append(runs, changed.Run.StartingAt(d.Review.Run.Frames[first].StartMs()))
		}
	}
	d.Jump, d.Refusal = j, ""
	d.session.ShowRuns(runs...)
}
