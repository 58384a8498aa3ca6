package run

import (
	"fuser2/physics"
	"fuser2/physics/words"
)

// Kind tells jumps apart by what comes before them.
type Kind string

// The kinds. A demo has no map, so there a high jump counts as a long jump.
const (
	LongJump         Kind = "lj"
	HighJump         Kind = "hj"
	CountJump        Kind = "cj"
	DoubleCountJump  Kind = "dcj"
	MultiCountJump   Kind = "mcj"
	StandupCountJump Kind = "scj"
	Bhop             Kind = "bj"
	StandupBhop      Kind = "sbj"
	WeirdJump        Kind = "wj"
	DropBhop         Kind = "dropbj"
)

// Name is the kind in words.
func (k Kind) Name() string { return words.Say("jump." + string(k)) }

// AtOnceMs is how long a player may be on the ground for the next flight to follow at once.
const AtOnceMs = 100

// Flight is a stretch in the air, by the indexes of its first frame and its landing's.
type Flight struct {
	First, Last        int
	Jumped, LandDucked bool

	doubleDucked  bool
	fog, groundMs int // before it
	landed        bool
	drop          float64 // from its take-off down to its landing
}

func (r *Run) flights() (all []Flight) {
	fog, groundMs, flying := 0, 0, false
	if r.Start.OnGround {
		fog = 1
	}
	for i := range r.Frames {
		frame := &r.Frames[i]
		if frame.Report.Jumped || !flying && !frame.State.OnGround {
			report := &frame.Report
			all = append(all, Flight{First: i, Jumped: report.Jumped, doubleDucked: report.DoubleDucked, fog: fog, groundMs: groundMs})
			fog, groundMs, flying = 0, 0, true
		}
		if flying {
			f := &all[len(all)-1]
			f.Last, f.landed, f.LandDucked = i, frame.State.OnGround, frame.State.Ducked
			f.drop = r.Before(f.First).Feet() - frame.State.Feet()
		}
		if frame.State.OnGround {
			fog, groundMs, flying = fog+1, groundMs+int(frame.Command.Msec), false
		}
	}
	return all
}

// classify takes the flights up to the jump's own.
func (j *Jump) classify(flights []Flight) {
	last := len(flights) - 1
	j.Kind, j.Since = LongJump, j.Frame
	if last == 0 || flights[last].groundMs > AtOnceMs {
		return
	}
	before, ducks := &flights[last-1], 0
	for i := last; i > 0 && flights[i].groundMs <= AtOnceMs && flights[i-1].doubleDucked && !flights[i-1].Jumped; i-- {
		ducks++
	}
	j.Before, j.Since = before, flights[last-min(max(ducks, 1), 3)].First
	switch {
	case before.Jumped && before.drop > physics.GroundReach:
		j.Kind = DropBhop
	case before.Jumped && before.LandDucked:
		j.Kind = StandupBhop
	case before.Jumped:
		j.Kind = Bhop
	case ducks == 0:
		j.Kind = WeirdJump
	case ducks == 1 && before.LandDucked:
		j.Kind = StandupCountJump
	default:
		j.Kind = []Kind{CountJump, DoubleCountJump, MultiCountJump}[min(ducks, 3)-1]
	}
}

// TierNames are the plugin's, from the least.
var TierNames = [...]string{"good", "pro", "holy", "leet", "god"}

// Tiers are the least distances of a kind of jump that the plugin praises, in units.
type Tiers [len(TierNames)]float64

// Tiers returns the plugin's defaults, which are no records.
func (k Kind) Tiers() Tiers {
	switch k {
	case CountJump:
		return Tiers{250, 255, 260, 265, 267}
	case DoubleCountJump, MultiCountJump:
		return Tiers{250, 255, 260, 265, 270}
	case StandupCountJump:
		return Tiers{245, 250, 255, 260, 262}
	case Bhop, StandupBhop:
		return Tiers{230, 235, 240, 245, 247}
	case WeirdJump:
		return Tiers{255, 260, 265, 270, 272}
	case DropBhop:
		return Tiers{240, 250, 265, 270, 272}
	default:
		return Tiers{240, 245, 250, 253, 255}
	}
}

// Of names the highest tier that a distance has, or is "" under the least.
func (t Tiers) Of(distance float64) (name string) {
	for i, least := range t {
		if distance >= least {
			name = TierNames[i]
		}
	}
	return name
}

// TiersHold reports whether a player and a server are those that the tiers are meant for.
func TiersHold(fps float64, s *physics.Settings) bool {
	usual := physics.DefaultSettings(physics.CounterStrike)
	usual.AutoHop = s.AutoHop
	return fps == 100 && *s == usual
}
