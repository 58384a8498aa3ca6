package run

import (
	"fuser2/physics"
	"fuser2/physics/words"
)

// Kind tells jumps apart by what comes before them.
type Kind string

// The kinds. In a demo without its map, a high jump counts as a long jump.
const (
	LongJump               Kind = "lj"
	HighJump               Kind = "hj"
	CountJump              Kind = "cj"
	DoubleCountJump        Kind = "dcj"
	MultiCountJump         Kind = "mcj"
	StandupCountJump       Kind = "scj"
	DoubleStandupCountJump Kind = "dscj"
	DropCountJump          Kind = "dropcj"
	DropStandupCountJump   Kind = "dropscj"
	Bhop                   Kind = "bj"
	StandupBhop            Kind = "sbj"
	WeirdJump              Kind = "wj"
	DropBhop               Kind = "dropbj"
	UpBhop                 Kind = "upbj"
	UpStandupBhop          Kind = "upsbj"
	BhopInDuck             Kind = "bid"
	DuckBhop               Kind = "duckbj"
	LadderJump             Kind = "ladder"
	LadderBhop             Kind = "ladderbj"
)

// Name is the kind in words.
func (k Kind) Name() string { return words.Say("jump." + string(k)) }

const (
	// FastestRun is the share of the max speed that the plugin believes of a run. It takes a faster jump for a drop bhop.
	FastestRun = 1.112

	highJumpDrop = 69    // units
	upBhopRise   = 1     // units
	sameHeight   = 0.25  // units by which two heights of one floor may differ, as demos round them
	rounding     = 0.005 // units or units/s that float32 may be off by
)

// classify takes the flights up to the jump's own.
func (j *Jump) classify(r *Run, flights []Flight) {
	last := len(flights) - 1
	own := &flights[last]
	if own.fromLadder {
		j.Kind, j.Since = LadderJump, j.Frame
		return
	}
	if last == 0 || own.groundMs > AtOnceMs {
		j.Kind, j.Since = r.kindAfterRun(own), j.Frame
		return
	}
	before := &flights[last-1]
	ducks := inARow(flights, func(f *Flight) bool { return f.DoubleDucked && !f.Jumped })
	j.Before, j.Since = before, flights[last-max(ducks, 1)].First
	switch {
	case before.Jumped:
		j.Kind, j.Multi = kindAfterJump(before, own), inARow(flights, func(f *Flight) bool { return f.Jumped }) > 1
	case before.fromLadder:
		j.Kind = LadderBhop
	case ducks > 0:
		j.Kind = kindAfterDucks(before, ducks)
	default:
		j.Kind = WeirdJump
	}
}

// inARow counts the flights of a sort that lead straight up to the last. No kind depends on more than three.
func inARow(flights []Flight, is func(*Flight) bool) (count int) {
	for i := len(flights) - 1; i > 0 && count < 3 && flights[i].groundMs <= AtOnceMs && is(&flights[i-1]); i-- {
		count++
	}
	return count
}

func (r *Run) kindAfterRun(own *Flight) Kind {
	switch {
	case r.Before(own.First).Speed() > float64(FastestRun*r.Settings.MaxSpeed)+rounding:
		return DropBhop
	case (!r.FloorGuessed || r.World.IsMap()) && r.firstDrop(own) >= highJumpDrop-rounding:
		return HighJump
	default:
		return LongJump
	}
}

func kindAfterJump(before, own *Flight) Kind {
	up := before.Rise() > upBhopRise+rounding
	switch {
	case own.InDuck && before.InDuck:
		return DuckBhop
	case own.InDuck:
		return BhopInDuck
	case -before.Rise() > physics.GroundReach+rounding:
		return DropBhop
	case up && before.LandDucked:
		return UpStandupBhop
	case up:
		return UpBhop
	case before.LandDucked:
		return StandupBhop
	default:
		return Bhop
	}
}

func kindAfterDucks(last *Flight, ducks int) Kind {
	switch down := -last.Rise() > sameHeight; {
	case down && last.LandDucked:
		return DropStandupCountJump
	case down:
		return DropCountJump
	case last.LandDucked:
		return []Kind{StandupCountJump, DoubleStandupCountJump, MultiCountJump}[ducks-1]
	default:
		return []Kind{CountJump, DoubleCountJump, MultiCountJump}[ducks-1]
	}
}
