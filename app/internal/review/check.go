package review

import (
	"math"
	"slices"

	"fuser2/app/internal/dem"
	"fuser2/physics"
)

// A checker replays the rebuilt commands from each of the server's states to the next. That is a stretch.
type checker struct {
	stage    Review // only what stepOnMap reads
	records  []dem.Record
	settings physics.Settings

	start  physics.Player // at the first record of the stretch
	level  float64        // of the last ground
	states []physics.State
	tries  int // that are left for the stretch
}

// check returns a copy in which each stretch that arrives is exact, and the others keep only the states that the demo holds.
func check(r *dem.Recording, m *Map) *dem.Recording {
	checked := *r
	checked.Checked, checked.Unchecked, checked.Records = true, r, slices.Clone(r.Records)
	c := checker{stage: Review{Recording: &checked, Map: m}, records: checked.Records, settings: r.Settings}
	c.settings.Penalty = slices.ContainsFunc(c.records, func(r dem.Record) bool { return r.Stamina > 0 || r.Seen && !r.FromServer })
	kept := append(make([]dem.Record, 0, len(c.records)), c.records[0])
	c.restart(0)
	from := 0
	for to := 1; to < len(c.records); to++ {
		if !c.records[to].Seen && to < len(c.records)-1 {
			continue
		}
		if stretch := c.records[from+1 : to+1]; c.bearsOut(from, to) {
			kept = append(kept, stretch...)
		} else {
			kept = appendRough(kept, stretch)
			c.restart(to)
		}
		from = to
	}
	checked.Records = kept
	return &checked
}

// restart takes a record's state as it is, since no replay led to it.
func (c *checker) restart(at int) {
	record := &c.records[at]
	c.start = physics.Player{Settings: c.settings, State: guessUncut(recordedState(record, physics.State{}, &c.settings))}
	if record.OnGround {
		c.level = groundOf(record)
	}
}

// bearsOut reports whether the records after one index, up to another, are exact. If so, it gives them their states.
func (c *checker) bearsOut(from, to int) bool {
	const mostFrames = 256
	first, stretch, last := &c.records[from], c.records[from+1:to+1], &c.records[to]
	hasHole := slices.ContainsFunc(stretch, func(r dem.Record) bool { return r.Skipped > 0 })
	if !first.Seen || !last.Seen || hasHole || len(stretch) > mostFrames {
		return false
	}
	if len(stretch) == 1 && last.Stored { // nothing is rebuilt: this is what a complete demo holds
		last.Exact = true
		c.restart(to)
		return true
	}
	if first.OutOfPlay || last.OutOfPlay {
		return false
	}
	end, arrives := c.seek(from, to)
	if !arrives {
		return false
	}
	for i := range stretch {
		r, s := &stretch[i], &c.states[i]
		r.Exact = true
		if r == last {
			break
		}
		*r = r.Reaching(s)
		r.FromServer, r.OutOfPlay = first.FromServer && last.FromServer, false
		if r.OnGround {
			c.level = groundOf(r)
		}
	}
	c.restart(to)
	c.start.Map, c.start.State.OnLadder = end.Map, end.State.OnLadder
	c.start.State.Origin = nearestUncutVector(end.State.Origin, last.Origin, dem.OriginGrain)
	c.start.State.Velocity = nearestUncutVector(end.State.Velocity, last.Velocity, dem.VelocityGrain)
	return true
}

// appendRough joins the commands of a stretch that does not arrive. In a long one, the client's predictions are better than nothing.
func appendRough(kept, stretch []dem.Record) []dem.Record {
	const longMs = 100
	isLong := lengthMs(stretch) > longMs
	ms, skipped := 0, 0
	for i, r := range stretch {
		ms, skipped = ms+int(r.Msec), skipped+int(r.Skipped)
		stays := i == len(stretch)-1 || isLong && r.Stored
		if !stays && ms+int(stretch[i+1].Msec) <= math.MaxUint8 {
			skipped++
			continue
		}
		r.Msec, r.Skipped = uint8(ms), uint16(min(skipped, math.MaxUint16))
		kept, ms, skipped = append(kept, r), 0, 0
	}
	return kept
}

func lengthMs(records []dem.Record) (ms int) {
	for i := range records {
		ms += int(records[i].Msec)
	}
	return ms
}
