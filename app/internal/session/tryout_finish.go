package session

import (
	"slices"

	"fuser2/physics/run"
)

// Finish lets a player in the air land, and returns the last ten seconds as a measured run, or false if they hold no hop.
// The run starts on the ground, with its clock at 0.
func (t *Tryout) Finish() (run.Run, bool) {
	for t.Advance(t.nowMs); t.behind(); {
		t.Advance(t.nowMs)
	}
	if t.shown.frames == 0 {
		return run.Run{}, false
	}
	r, landed := t.recent, t.shown
	r.Frames = slices.Concat(r.Frames, landed.land())
	first, found := firstKept(&r)
	if !found {
		return run.Run{}, false
	}
	r.Start, r.Frames = *r.Before(first), r.Frames[first:]
	r.Measure(func(yield func(*run.Frame) bool) {
		for i := range r.Frames {
			if !yield(&r.Frames[i]) {
				return
			}
		}
	})
	t.dropEarlyReleases(r.Hops)
	if last, end := r.LastHop(), landed.live.Hop(); landed.live.Stopped() { // only the live run knows the blocks
		last.FellShort, last.Miss, last.Block, last.ShortBy = end.FellShort, end.Miss, end.Block, end.ShortBy
	}
	return r, true
}

// dropEarlyReleases unmarks them if the scenario has standups of its own. The advice on an early release would
// give the time that suits those, and not the visitor's.
func (t *Tryout) dropEarlyReleases(hops []run.Hop) {
	if !slices.ContainsFunc(hops, func(hop run.Hop) bool { return hop.ReleasedEarly }) {
		return
	}
	if ms, _ := t.scenario.SafeRelease(); ms > 0 {
		for i := range hops {
			hops[i].ReleasedEarly = false
		}
	}
}

// land plays the rest of a flight, with duck as it is held and no more jumps.
func (p *play) land() (frames []run.Frame) {
	const longestMs = 60_000 // more than any fall takes
	p.held &^= run.KeyJump
	for untilMs := p.last.EndMs + longestMs; !p.last.State.OnGround && p.last.EndMs < untilMs; {
		p.step(nil)
		frames = append(frames, p.last)
	}
	return frames
}

// firstKept finds where the last ten seconds can start, with a hop still to come.
// Just after a landing is best, since the first hop then keeps its FOG.
func firstKept(r *run.Run) (first int, found bool) {
	last := &r.Frames[len(r.Frames)-1]
	for i := range r.Frames {
		frame := &r.Frames[i]
		if frame.Hop == last.Hop && !frame.Report.Jumped && !frame.Report.DoubleDucked {
			break
		}
		if frame.StartMs() < int(last.EndMs)-keptMs || !standsAlone(r, i) {
			continue
		}
		if frame.StartMs() == 0 || !r.Before(i-1).OnGround || r.Frames[i-1].Report.Jumped {
			return i, true
		}
		if !found {
			first, found = i, true
		}
	}
	return first, found
}

// standsAlone reports whether a frame can be a run's first. A trace's start has no held jump and no unfinished duck.
func standsAlone(r *run.Run, index int) bool {
	before := r.Before(index)
	jumpIgnored := before.JumpHeld && r.Frames[index].Command.Jump && !r.Settings.AutoHop
	return before.OnGround && !before.Ducking && !jumpIgnored
}
