package dem

import (
	"math"
	"slices"

	"fuser2/physics"
	"fuser2/physics/run"
)

// Recording is a player's commands, each with the state after it.
type Recording struct {
	Map         string
	Settings    physics.Settings // the server's; MaxSpeed is each record's own
	FPS         float64          // the usual rate of the commands
	Complete    bool             // the demo holds every command, and the server's state after each
	CutOff      bool             // the file ended, or went wrong, before its directory
	Simulated   bool             // no person played it
	OldProtocol bool             // network protocol 46 or 47, which is read as 48 is
	First       int              // the number that Records[0] has in its demo
	Records     []Record         // the first gives only the start

	// A demo that is not Complete is Rebuilt, unless it comes from an old link. A review then makes a Checked copy.
	Rebuilt, Checked bool
	Unchecked        *Recording // what that copy was made from; nil in an excerpt, and not packed

	// Only a map has a use for these.
	Checksum uint32  // of the map; 0 if it is not known
	StepSize float64 // units; 0 if it is not known
}

// Record is a command as the server ran it, and the state after it as the server sent it.
type Record struct {
	Msec          uint8
	Keys          run.Keys
	Forward, Side int16
	Yaw           uint16 // in 65,536ths of a turn

	Origin, Velocity          physics.Vector // cut towards zero, velocity to VelocityGrain
	OnGround, Ducked, Ducking bool
	FromServer                bool   // Stamina, DuckTimer and Ducking are known
	Stamina, DuckTimer        int16  // ms
	MaxSpeed                  uint16 // tenths of a unit/s
	OutOfPlay                 bool   // frozen, dead or watching another player: the keys do nothing
	Follows                   bool   // no command is missing before this one; only old links have it

	// Only a Rebuilt recording has these.
	Number  int32  // in the demo, of the packet that stores it or else of the next
	Skipped uint16 // commands before it that have no record; Msec includes them
	Stored  bool   // the command is the demo's own
	Seen    bool   // the state is the server's own
	Exact   bool   // the command leads from the state before to this one

	// Only a map has a use for these.
	Pitch  uint16 // as Yaw
	Up     int16
	Recoil [2]int16 // of the pitch and the yaw, in RecoilGrain

	// A clip brings these along from a review on the map.
	OnLadder bool
	Met      physics.Feature
}

// KeyUse presses a map's buttons.
const KeyUse run.Keys = 32

const keptKeys = run.MovementKeys | run.KeyJump | run.KeyDuck | KeyUse

// What servers cut their values to.
const (
	VelocityGrain = 1.0 / 8
	OriginGrain   = 1.0 / 128
	RecoilGrain   = 1.0 / 128 // degrees
)

// Cut drops what is finer than a grain, as a server does.
func Cut(v physics.Vector, grain float64) physics.Vector {
	cut := func(x float32) float32 {
		return float32(math.Trunc(min(max(float64(x), -furthest), furthest)/grain)*grain) + 0 // turns −0 into 0
	}
	return physics.Vector{X: cut(v.X), Y: cut(v.Y), Z: cut(v.Z)}
}

// YawOf turns degrees into what the network carries.
func YawOf(degrees float32) uint16 {
	return uint16(int64(math.Mod(float64(degrees)*65536/360, 65536)))
}

func (r *Record) Command() physics.Command {
	return physics.Command{
		Msec: r.Msec, Jump: r.Keys&run.KeyJump != 0, Duck: r.Keys&run.KeyDuck != 0,
		Forward: float32(r.Forward), Side: float32(r.Side), Yaw: float32(r.Yaw) * (360.0 / 65536),
	}
}

// Reaching returns the record with a state, as a server would send that.
func (r Record) Reaching(s *physics.State) Record {
	r.Origin, r.Velocity = Cut(s.Origin, OriginGrain), Cut(s.Velocity, VelocityGrain)
	r.OnGround, r.Ducked, r.Ducking, r.DuckTimer = s.OnGround, s.Ducked, s.Ducking, s.DuckTimer
	r.Stamina, r.FromServer = int16(s.Stamina), true
	return r
}

// IsExact reports whether the record at an index has the command that the server ran, and the states on both sides of it.
func (r *Recording) IsExact(index int) bool { return r.Complete || r.Rebuilt && r.Records[index].Exact }

// Number is that which the record at an index has in its demo. Rebuilt records share one with the next packet.
func (r *Recording) Number(index int) int {
	if r.Rebuilt {
		return int(r.Records[index].Number)
	}
	return r.First + index
}

// Excerpt returns the records from one index up to another, sharing their memory.
func (r Recording) Excerpt(from, to int) *Recording {
	r.First, r.Records, r.CutOff, r.Unchecked = r.First+from, r.Records[from:to], false, nil
	return &r
}

// WithoutMapInputs returns a copy without what only a map has a use for, which a link has no room for.
func (r Recording) WithoutMapInputs() *Recording {
	r.Checksum, r.StepSize, r.Records = 0, 0, slices.Clone(r.Records)
	for i := range r.Records {
		r.Records[i].Pitch, r.Records[i].Up, r.Records[i].Recoil = 0, 0, [2]int16{}
	}
	return &r
}

func (r *Recording) hasMapInputs() bool {
	return r.Checksum != 0 || r.StepSize != 0 ||
		slices.ContainsFunc(r.Records, func(r Record) bool { return r.Pitch != 0 || r.Up != 0 || r.Recoil != [2]int16{} })
}

// TopSpeed is MaxSpeed in units/s.
func (r *Record) TopSpeed() float64 { return float64(r.MaxSpeed) / 10 }
