package scenario

import "fuser2/physics"

// Result is what a run gives. Speeds are horizontal.
type Result struct {
	Scenario Scenario `json:"-"`
	Summary  Summary  `json:"summary"`
	Hops     []Hop    `json:"hops"`
	Frames   []Frame  `json:"-"`
}

// Summary describes a whole run.
type Summary struct {
	Frames       int     `json:"frames"`
	GameMs       int     `json:"game_ms"`
	Distance     float64 `json:"distance"`      // units from start to end, in a straight line
	AverageSpeed float64 `json:"average_speed"` // units/s: the distance over the time
	FinalSpeed   float64 `json:"final_speed"`   // units/s
	MinSpeed     float64 `json:"min_speed"`     // units/s, over the ends of all frames
	FinalStamina float64 `json:"final_stamina"` // ms
}

// Hop describes one flight and the ground frames after it.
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
	// CapMargin is in units/s under the cap's limit. It is 0 for a Tap, which the cap ignores.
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
	FellShort      bool    `json:"fell_short"`       // of the raised floor, which ends the run
	ShortBy        float64 `json:"short_by"`         // units

	// safeReleaseMs is just after the start of the last frame with room to stand up.
	safeReleaseMs int
}

// Frame is one command and what came of it.
type Frame struct {
	Command physics.Command
	State   physics.State // after the command
	Report  physics.Report
	Floor   float64 // units
	EndMs   int32   // game time after the command
	Hop     int32   // from 1
}

// StartMs is the game time before the command.
func (f *Frame) StartMs() int {
	return int(f.EndMs) - int(f.Command.Msec)
}
