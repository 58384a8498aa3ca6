package run

import (
	"math"

	"fuser2/physics"
)

// Jump is one jump's figures, as the server plugin uq_jumpstats 2.42 prints them and
// under its names, which are the ones that Kreedz players know. Speeds are horizontal.
type Jump struct {
	Kind      Kind     `json:"type"`
	Fog       int      `json:"fog"`       // frames in a row that ended on the ground before it
	Stamina   float64  `json:"stamina"`   // ms, as the jump used it
	Prestrafe float64  `json:"prestrafe"` // before the cap
	Cropped   bool     `json:"cropped"`
	Distance  float64  `json:"distance"` // with the body's 32
	MaxSpeed  float64  `json:"maxspeed"`
	Gain      float64  `json:"gain"`
	Sync      int      `json:"sync"`              // from the first strafe on, percent of the commands with a movement key that raised speed
	Failed    bool     `json:"failed"`            // it fell below its take-off, and is measured up to there
	Landed    bool     `json:"landed"`            // false if the frames end first
	Multi     bool     `json:"multi,omitempty"`   // the third jump of a chain, or a later one
	Jumpbug   bool     `json:"jumpbug,omitempty"` // it takes off in the frame in which the player stands up onto the ground
	Strafes   []Strafe `json:"strafe_list"`

	Rise float64 `json:"-"` // units from the take-off up to the landing

	// Indexes of frames: the jump's, the last that counts, and the landing's.
	Frame, Last, Landing int `json:"-"`
	// Before is the flight that it follows at once, if it does. Since is the first frame that its Kind depends on.
	Before *Flight `json:"-"`
	Since  int     `json:"-"`
}

// Strafe is a stretch of a flight that one movement key opened.
type Strafe struct {
	Key    Keys    `json:"-"`
	First  int     `json:"-"` // the index of its first frame
	Frames int     `json:"frames"`
	Gain   float64 `json:"gain"` // how far it lifted the jump's highest speed
	Loss   float64 `json:"loss"` // the sum of its drops
	Sync   int     `json:"sync"`

	keyed, raised int
}

// JumpsWithKeys returns every jump. keys gives those of a frame.
func (r *Run) JumpsWithKeys(keys func(frame int) Keys) (jumps []Jump) {
	all := r.flights()
	for i := range all {
		if r.isJump(&all[i]) {
			jumps = append(jumps, measureJump(r, all[:i+1], keys))
		}
	}
	return jumps
}

// Jumps is JumpsWithKeys for a run whose commands tell its keys.
func (r *Run) Jumps() []Jump { return r.JumpsWithKeys(r.commandKeys) }

// LastJump is the last of Jumps, or nil.
func (r *Run) LastJump() *Jump {
	all := r.flights()
	for i := len(all) - 1; i >= 0; i-- {
		if r.isJump(&all[i]) {
			return new(measureJump(r, all[:i+1], r.commandKeys))
		}
	}
	return nil
}

// measureJump takes the flights up to the jump's own.
func measureJump(r *Run, flights []Flight, keys func(int) Keys) Jump {
	flight := &flights[len(flights)-1]
	report := &r.Frames[flight.First].Report
	j := Jump{
		Fog: flight.fog, Stamina: float64(report.Jump.Stamina), Prestrafe: r.Before(flight.First).Speed(),
		Cropped: Cropped(&r.Settings, report), Frame: flight.First, Landing: flight.Last, Landed: flight.landed,
		Jumpbug: flight.jumpbug, Rise: flight.Rise(),
	}
	j.classify(r, flights)
	j.measureDistance(r, flight)
	j.measureStrafes(r, keys)
	return j
}

// measureDistance carries the last frame in the air on to where the feet meet the landing's height.
func (j *Jump) measureDistance(r *Run, flight *Flight) {
	from, level := r.Before(j.Frame), flight.to
	j.Last, j.Failed = j.Landing, -flight.Rise() > physics.GroundReach
	if j.Failed {
		level = flight.from
		for j.Last > j.Frame && r.Before(j.Last).Feet() < level { // from the end, since a late duck lifts the feet over it again
			j.Last--
		}
	}
	touchdown := touchdownOf(r.Before(j.Last), level, r.Settings.Gravity)
	j.Distance = physics.BodyWidth + min(from.Origin.DistanceTo(touchdown), from.Origin.DistanceTo(r.Frames[j.Last].State.Origin))
}

// touchdownOf is where free fall from a state brings the feet down to a level. Its Z is not set.
func touchdownOf(s *physics.State, level, gravity float64) physics.Vector {
	var seconds float32
	if up := float64(s.Velocity.Z); gravity > 0 && s.Feet() > level {
		seconds = float32((up + math.Sqrt(float64(up*up)+float64(2*gravity*(s.Feet()-level)))) / gravity)
	}
	return physics.Vector{X: s.Origin.X + float32(s.Velocity.X*seconds), Y: s.Origin.Y + float32(s.Velocity.Y*seconds)}
}

func (j *Jump) measureStrafes(r *Run, keys func(int) Keys) {
	var remembered Keys
	var whole Strafe
	j.MaxSpeed, j.Strafes = j.Prestrafe, []Strafe{}
	for i := j.Frame; i <= j.Last; i++ {
		down := keys(i) & MovementKeys
		if single := down != 0 && down&(down-1) == 0; !single {
			remembered = 0
		} else if down != remembered && r.turns(i) {
			remembered, j.Strafes = down, append(j.Strafes, Strafe{Key: down, First: i})
		}
		strafe, before, speed := &Strafe{}, r.Before(i).Speed(), r.Frames[i].State.Speed()
		if len(j.Strafes) > 0 {
			strafe = &j.Strafes[len(j.Strafes)-1]
			strafe.count(down != 0, speed > before)
			whole.count(down != 0, speed > before)
		}
		if i < j.Last {
			strafe.Gain += max(speed-j.MaxSpeed, 0)
			strafe.Loss += max(before-speed, 0)
			j.MaxSpeed = max(j.MaxSpeed, speed)
		}
	}
	j.Gain, j.Sync = j.MaxSpeed-j.Prestrafe, whole.Sync
}

// turns reports whether a frame looks another way than the one before. The first is taken to turn if the second does.
func (r *Run) turns(frame int) bool {
	frame = max(frame, 1)
	return frame < len(r.Frames) && r.Frames[frame].Command.Yaw != r.Frames[frame-1].Command.Yaw
}

func (s *Strafe) count(keyed, raised bool) {
	s.Frames++
	if !keyed {
		return
	}
	s.keyed++
	if raised {
		s.raised++
	}
	s.Sync = 100 * s.raised / s.keyed
}
