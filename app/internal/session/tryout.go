package session

import (
	"math"
	"slices"
	"sort"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

const (
	latestEventMs = 250    // of real time, by which an event may be delivered late
	longestIdleMs = 3000   // of game time with no key
	keptMs        = 10_000 // of game time, for the charts
	mostSteps     = 4000   // in one Advance; the next ones catch up after a stall
)

// Tryout is a scenario's player in a visitor's hands. What happens depends on the times of the events alone.
//
// It plays everything twice. The shown play is up to date. The settled one lags behind, so that the shown one
// can start again from it when an event comes late.
type Tryout struct {
	scenario       scenario.Scenario
	shown, settled play
	outdated       bool // an event has come since the shown play was stepped

	events         []keyEvent // that the settled play has not had, by time
	started        bool
	startMs, nowMs float64 // real time

	recent  run.Run // of the shown play
	waiting run.Run
	hops    []TriedHop
}

// NewTryout returns a player who waits for the first press. A scenario that is not valid is Over at once.
func NewTryout(s scenario.Scenario) *Tryout {
	t := &Tryout{scenario: s, nowMs: math.Inf(-1), recent: run.Run{Settings: s.Settings, Start: s.Start()}}
	live, err := scenario.NewLive(s)
	if err == nil {
		t.recent = live.RunUp()
	}
	last := run.Frame{State: t.recent.Start}
	watch := hopWatch{fog: 1}
	for _, frame := range t.recent.Frames {
		last = frame
		watch.fog++
	}
	t.waiting = t.recent
	t.waiting.Start, t.waiting.Frames = last.State, []run.Frame{last}
	t.settled = play{live: live, last: last, watch: watch, over: err != nil}
	t.shown = t.settled
	return t
}

// Press takes run.KeyJump or run.KeyDuck going down or up, at the event's own time in real ms.
func (t *Tryout) Press(key run.Keys, down bool, atMs float64) {
	if key != run.KeyJump && key != run.KeyDuck || math.IsNaN(atMs) || t.Over() {
		return
	}
	after := sort.Search(len(t.events), func(i int) bool { return t.events[i].atMs > atMs })
	t.events = slices.Insert(t.events, after, keyEvent{key, down, atMs})
	t.nowMs, t.outdated = max(t.nowMs, atMs), true
	switch {
	case down && (!t.started || atMs < t.startMs && t.settled.frames == 0):
		t.started, t.startMs = true, atMs
	case !t.started: // a release matters only if its press is still on the way
		t.events = slices.DeleteFunc(t.events, func(e keyEvent) bool { return e.atMs < t.nowMs-latestEventMs })
	}
}

// Advance plays every frame that has started by a real time.
func (t *Tryout) Advance(nowMs float64) {
	if nowMs > t.nowMs {
		t.nowMs = nowMs
	}
	if !t.started {
		return
	}
	if t.outdated {
		t.rewind()
	}
	for steps := 0; steps < mostSteps && t.behind(); steps++ {
		if hop, topped := t.step(&t.shown); topped {
			t.hops = append(t.hops, hop)
		}
		t.recent.Frames = append(t.recent.Frames, t.shown.last)
	}
	for t.settled.frames < t.shown.frames && t.frameStartMs(t.settled.frames+1) <= t.nowMs-latestEventMs {
		t.step(&t.settled)
	}
	t.forget()
}

// Started reports whether a key has been pressed.
func (t *Tryout) Started() bool { return t.started }

// Over reports whether the player has been idle for too long, has come to the end of a course, or has used up a run's frames.
// It is true only once no late event could change that, a quarter of a second after the last frame.
func (t *Tryout) Over() bool { return t.settled.over }

// Run has at least the last ten seconds of frames, and no hops. It holds until the next Advance.
func (t *Tryout) Run() *run.Run {
	if t.shown.frames == 0 {
		return &t.waiting
	}
	return &t.recent
}

// Hops returns those whose top is in Run. It holds until the next Advance.
func (t *Tryout) Hops() []TriedHop { return t.hops }

func (t *Tryout) frameStartMs(frame int) float64 {
	return t.startMs + float64(frame)*1000/t.scenario.FPS
}

func (t *Tryout) behind() bool {
	return t.started && !t.shown.over && t.frameStartMs(t.shown.frames) <= t.nowMs
}

// step gives a play its next frame, with the events that it has not had up to that frame's end.
func (t *Tryout) step(p *play) (hop TriedHop, topped bool) {
	endMs, first := t.frameStartMs(p.frames+1), p.events
	for p.events < len(t.events) && t.events[p.events].atMs < endMs {
		p.events++
	}
	return p.step(t.events[first:p.events])
}

// rewind takes back all that is not settled.
func (t *Tryout) rewind() {
	t.recent.Frames = t.recent.Frames[:len(t.recent.Frames)-(t.shown.frames-t.settled.frames)]
	t.hops = t.hops[:max(len(t.hops)-(t.shown.watch.topped-t.settled.watch.topped), 0)]
	t.shown, t.outdated = t.settled, false
}

// forget drops the settled events, and old frames a few seconds at a time, so that memory stays level.
func (t *Tryout) forget() {
	const slackMs = 2000
	t.events = slices.Delete(t.events, 0, t.settled.events)
	t.shown.events, t.settled.events = t.shown.events-t.settled.events, 0

	r, oldestMs := &t.recent, int(t.settled.last.EndMs)-keptMs
	if len(r.Frames) == 0 || r.Frames[0].StartMs() > oldestMs-slackMs {
		return
	}
	first := r.FrameAt(float64(oldestMs)) - 1 // one more, to tell whether the next is a landing
	r.Start = *r.Before(first)
	r.Frames = slices.Delete(r.Frames, 0, first)
	t.hops = slices.DeleteFunc(t.hops, func(hop TriedHop) bool { return hop.PeakMs < int(r.Frames[0].EndMs) })
}
