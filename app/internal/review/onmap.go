package review

import (
	"math"
	"strings"

	"fuser2/app/internal/dem"
	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Map is a map with the name of its file.
type Map struct {
	*bsp.Map
	Name string
	File []byte // if it was read here
}

// ReadMap checks the bytes of a file.
func ReadMap(name string, data []byte) (*Map, error) {
	m, err := bsp.Parse(data)
	if err != nil {
		return nil, err
	}
	return &Map{m, dem.PlainName(name), data}, nil
}

// Check refuses a map that is neither the recording's nor another version of it.
func (m *Map) Check(r *dem.Recording) error {
	renamed := r.Map != "" && strings.Contains(strings.ToLower(m.Name), strings.ToLower(r.Map)) // as in "name (1).bsp"
	if m.Checksum == r.Checksum || r.IsOn(m.Name) || renamed && m.bears(r) {
		return nil
	}
	return words.Error("recap.map.other", "name", m.Name, "map", r.Map)
}

// bears reports whether the map has ground nearly wherever the recording does.
func (m *Map) bears(r *dem.Recording) bool {
	const least = 0.9
	grounded, borne := 0.0, 0.0
	p := physics.Player{World: m.World()}
	for _, record := range r.Records {
		if record.OnGround {
			p.State.Origin, p.State.Ducked = record.Origin, record.Ducked
			p.State.Origin.Z++
			grounded++
			if math.Abs(p.Clearance()-1) < 0.5 {
				borne++
			}
		}
	}
	return borne > least*grounded
}

// OnMap is Of with a map that has passed its Check, or with nil.
func OnMap(r *dem.Recording, m *Map) *Review {
	if r.Unchecked != nil { // another map, or none, bears out other stretches
		r = r.Unchecked
	}
	if r.Rebuilt && !r.Checked {
		r = check(r, m)
	}
	v := review(r, m, nil)
	v.Clock = v.ClockOn(v.Map.BSP())
	return v
}

// OtherVersion reports whether the map is not quite the one that the demo was recorded on.
func (v *Review) OtherVersion() bool {
	return v.Map != nil && v.Recording.Checksum != 0 && v.Recording.Checksum != v.Map.Checksum
}

// KnowsMap is true with a map, and for a clip that was made with one.
func (v *Review) KnowsMap() bool { return v.Map != nil || v.found != nil }

// A mapWay is a guess at what the file does not show of a map during play.
type mapWay struct {
	stage  bsp.Stage
	afresh bool // no earlier push or change of gravity acts
}

// explainOnMap steps a frame in each way, until one gives the record. It returns the first if none does.
func (v *Review) explainOnMap(i int, before *Note) (first physics.Player, explained bool) {
	record, frame := &v.Recording.Records[i+1], &v.Run.Frames[i]
	for _, afresh := range []bool{false, true} {
		for stage := bsp.AsBuilt; stage <= bsp.Bare; stage++ {
			way, p := mapWay{stage, afresh}, physics.Player{Settings: v.Run.Settings, State: before.Exact, Map: before.carried}
			p.Settings.MaxSpeed = record.TopSpeed()
			v.stepOnMap(&p, i, frame.Command, way)
			if matches(&p.State, record, false) {
				frame.Report, frame.Command.Jump = p.Report, p.Report.Jumped
				v.Notes[i] = Note{Met: p.Map.Met, Teleports: p.Map.Met == physics.Teleport, way: way, carried: p.Map}
				v.settle(i, p.State)
				return p, true
			} else if way == (mapWay{}) {
				first = p
			}
		}
	}
	return first, false
}

// stepOnMap runs a command with what else the recorded frame i has. The command's Jump tells whether the server
// allowed one; the recorded key still leaves a ladder, or swims up.
func (v *Review) stepOnMap(p *physics.Player, i int, cmd physics.Command, way mapWay) {
	record := &v.Recording.Records[i+1]
	button := func(plus, minus run.Keys) int8 {
		return int8(min(record.Keys&plus, 1)) - int8(min(record.Keys&minus, 1))
	}
	controls := physics.Controls{
		Pitch: float32(record.Pitch) * (360.0 / 65536), Up: float32(record.Up),
		Ahead: button(run.KeyForward, run.KeyBack), Right: button(run.KeyRight, run.KeyLeft), HasButtons: true,
	}
	pitch, yaw := recoilDuring(&v.Recording.Records[i], cmd.Msec)
	controls.Pitch, cmd.Yaw = controls.Pitch+pitch, cmd.Yaw+yaw
	p.State.JumpHeld, cmd.Jump = !cmd.Jump, cmd.Jump || record.Keys&run.KeyJump != 0
	p.World, p.Settings.StepSize = v.Map.WorldAt(way.stage), v.Recording.StepSize
	if way.afresh {
		p.Map = physics.MapState{}
	}
	p.StepWith(cmd, controls)
}

// recoilDuring is what is left of the last record's as a command starts, in degrees (PM_DropPunchAngle).
func recoilDuring(before *dem.Record, msec uint8) (pitch, yaw float32) {
	if before.Recoil == [2]int16{} {
		return 0, 0
	}
	p, y := float64(before.Recoil[0])*dem.RecoilGrain, float64(before.Recoil[1])*dem.RecoilGrain
	size := math.Hypot(p, y)
	left := max(size-(10+size/2)*float64(msec)/1000, 0) / size
	return float32(p * left), float32(y * left)
}

// BSP is nil for no map.
func (m *Map) BSP() *bsp.Map {
	if m == nil {
		return nil
	}
	return m.Map
}
