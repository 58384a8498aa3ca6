package physics

// The player's body, in units.
const (
	BodyWidth      = 32
	StandingHeight = 72
	DuckedHeight   = 36
	// DuckLift is how far the feet rise on ducking in the air.
	DuckLift = (StandingHeight - DuckedHeight) / 2

	halfWidth = BodyWidth / 2
)

// State is all that one frame hands to the next.
type State struct {
	Origin    Vector  // units; the centre of the body
	Velocity  Vector  // units/s
	Stamina   float32 // ms; the game's fuser2
	DuckTimer int16   // ms
	OnGround  bool
	Ducked    bool
	Ducking   bool // a duck is in progress
	JumpHeld  bool // the previous command's keys
	DuckHeld  bool
	OnLadder  bool
}

// Standing returns a player at rest on a floor at the given height.
func Standing(floor float64) State {
	return State{Origin: Vector{Z: float32(floor + StandingHeight/2 + restGap)}, OnGround: true}
}

// Speed is the horizontal speed.
func (s *State) Speed() float64 {
	return length(float64(s.Velocity.X), float64(s.Velocity.Y))
}

// Feet is the height of the bottom of the body.
func (s *State) Feet() float64 {
	return float64(s.Origin.Z) - halfHeight(s.Ducked)
}

func halfHeight(ducked bool) float64 {
	if ducked {
		return DuckedHeight / 2
	}
	return StandingHeight / 2
}

// Command is what the player sends for one frame.
type Command struct {
	Msec          uint8 // the frame's length
	Jump, Duck    bool
	Forward, Side float32 // units/s
	Yaw           float32 // degrees, anticlockwise from +x
}
