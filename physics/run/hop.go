package run

import "fuser2/physics"

// Hop describes one flight and the ground frames after it. Frames cannot show
// what the player meant to do: whoever knows sets DuckTooLate, FellShort and MissedJumpbug.
type Hop struct {
	Number     int     `json:"hop"`         // from 1
	Technique  string  `json:"technique"`   // its letter in a pattern
	TakeoffMs  int     `json:"takeoff_ms"`  // game time as the jump frame starts
	Stamina    float64 `json:"stamina"`     // ms, as the jump used it
	Prestrafe  float64 `json:"prestrafe"`   // units/s as the jump frame starts, before the cap
	VZ         float64 `json:"vz"`          // units/s upward, before any gravity
	Height     float64 `json:"height"`      // units that the origin rose at most
	AirFrames  int     `json:"air_frames"`  // the jump's and the landing's included
	AirMs      int     `json:"air_ms"`      // of those frames
	Distance   float64 `json:"distance"`    // units over those frames, in a straight line
	LandSpeed  float64 `json:"land_speed"`  // units/s
	LandDucked bool    `json:"land_ducked"` // at the end of the last of those frames

	// GroundFrames counts the frames after the landing that started on the
	// ground, up to but not including the next hop's first.
	GroundFrames int `json:"ground_frames"`
	// CapMargin is in units/s under the cap's limit. It is 0 for a double duck, which the cap ignores.
	CapMargin float64 `json:"cap_margin"`
	// Budget explains the change from StartSpeed to EndSpeed, over the hop and its ground frames.
	Budget     physics.Budget `json:"budget"`
	StartSpeed float64        `json:"start_speed"`
	EndSpeed   float64        `json:"end_speed"`

	Cropped        bool    `json:"cropped"`          // the cap cut the jump's speed
	DuckTooLate    bool    `json:"duck_too_late"`    // the hop was over before the duck
	ReleasedEarly  bool    `json:"released_early"`   // the player stood up again in the air
	LandedMidFrame bool    `json:"landed_mid_frame"` // so the landing frame had friction
	DoubleDucked   bool    `json:"double_ducked"`    // by accident, after the landing
	FellShort      bool    `json:"fell_short"`       // of the raised floor, or missed a block, which ends the run
	ShortBy        float64 `json:"short_by"`         // units

	// A jumpbug stands the player up onto the ground and jumps in one frame, so the fall before it costs nothing.
	Jumpbug       bool `json:"jumpbug,omitempty"`        // it takes off by one
	MissedJumpbug bool `json:"missed_jumpbug,omitempty"` // it was meant to end in one, but lands

	// On a course: the block that it landed on or missed, from 1, and how it missed.
	Block int  `json:"block,omitempty"`
	Miss  Miss `json:"miss,omitempty"`

	FallSpeed  float64 `json:"fall_speed"`  // units/s downward, as the landing frame starts
	FallDamage float64 `json:"fall_damage"` // health, of 100
	// Airborne marks a hop whose frames end before it lands.
	Airborne bool `json:"airborne,omitempty"`
}

// Miss is a way to fail on a course.
type Miss = string

// The ways to fail.
const (
	Short      Miss = "short"
	Long       Miss = "long"
	Low        Miss = "low"
	Wall       Miss = "wall"       // its side stopped a flight that would have reached its top
	Aside      Miss = "aside"      // off the side of the course, after many hops along a wall
	RanOff     Miss = "ran_off"    // before the next hop
	Unfinished Miss = "unfinished" // the hops were used up
)

// Jumped tells a jump from a double duck or a walk off an edge, which have no launch and set no stamina.
func (h *Hop) Jumped() bool {
	return h.VZ > 0
}

// ShownShortfall keeps a miss by a hair from reading as 0.00 units.
func ShownShortfall(units float64) float64 { return max(units, 0.01) }
