package dem

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// firstKept is the number of the record that gives the start. Those up to it repeat a command.
const firstKept = 2

// collector turns packets into a recording.
type collector struct {
	Recording
	player      clientData
	packets     int
	sequence    int     // the client's, in the packet before
	clock       float64 // likewise, in seconds
	hasGaps     bool    // some command does not follow the one before
	elapsed     []uint8 // ms by the clock, for each record
	packetsWith map[movevars]int
	usual       movevars
	longestMove float64 // of any command: a CS client limits it to the weapon's speed
}

// add reports false for a packet whose numbers cannot be a game's.
func (c *collector) add(kind byte, body rawBytes) bool {
	payload := body[packetSize:]
	if kind == setUpPacket {
		c.player.findTable(payload)
		return true
	}
	for _, at := range []int{68, 92, 96, 100, 104, 108, 112, 240, 244, 252, 256, 260, 288, 292, 296, 304, 308, 316, 320, 336, 340} {
		if !(math.Abs(float64(body.float(at))) <= 10*furthest) {
			return false
		}
	}
	sequence, clock := body.int(452), float64(body.float(68))
	if sequence == 0 && len(c.packetsWith) > 0 { // a crash has left zeros in its place
		return false
	}
	if c.packets >= firstKept {
		c.Records = append(c.Records, c.record(body))
		c.Records[len(c.Records)-1].Follows = sequence == c.sequence+1
		c.elapsed = append(c.elapsed, uint8(min(max(math.Round(clock*1000)-math.Round(c.clock*1000), 0), math.MaxUint8)))
		if c.packets > firstKept && sequence == c.sequence { // the command before, again
			c.Records[len(c.Records)-1].Msec = 0
		} else if c.packets > firstKept && sequence != c.sequence+1 {
			c.hasGaps = true
		}
	}
	c.noteServer(body)
	c.player.read(payload, float32(clock), body.int(436)) // the server's values are those of the next record
	c.packets, c.sequence, c.clock = c.packets+1, sequence, clock
	return true
}

func (c *collector) record(body rawBytes) Record {
	const duckedEyes, mostMove = 12, 2047
	move := func(at int) int16 { return int16(min(max(body.float(at), -mostMove), mostMove)) }
	r := Record{
		Msec: body[238], Keys: run.Keys(binary.LittleEndian.Uint16(body[266:])) & (run.MovementKeys | run.KeyJump | run.KeyDuck),
		Forward: move(252), Side: move(256), Up: move(260), Pitch: YawOf(body.float(240)), Yaw: YawOf(body.float(244)),
		Origin: Cut(body.vector(104), OriginGrain), Velocity: Cut(body.vector(92), VelocityGrain),
		OnGround: body.int(84) != 0, Ducked: body.float(124) == duckedEyes,
	}
	if paused := body.int(76) != 0; paused {
		r.Msec = 0
	}
	c.longestMove = max(c.longestMove, math.Hypot(float64(body.float(252)), float64(body.float(256))))
	c.player.fill(&r)
	return r
}

// movevars are the server's variables, as a packet has them.
type movevars struct {
	gravity, stopSpeed, maxSpeed, accelerate, airAccelerate, friction, edgeFriction, stepSize, maxVelocity float32
}

// noteServer finds the variables that hold for most of the demo.
func (c *collector) noteServer(body rawBytes) {
	const mostKinds = 1000
	at := func(offset int) float32 { return min(float32(math.Abs(float64(body.float(offset)))), furthest) }
	now := movevars{at(288), at(292), at(296), at(304), at(308), at(316), at(320), at(336), at(340)}
	if now.maxVelocity == 0 || len(c.packetsWith) > mostKinds { // a spectator proxy's are all 0
		return
	}
	c.packetsWith[now]++
	if now != c.usual && c.packetsWith[now] > c.packetsWith[c.usual] {
		c.usual = now
	}
}

func (c *collector) finish(cutOff bool) (*Recording, error) {
	switch {
	case len(c.Records) < 2 && cutOff:
		return nil, words.Error("dem.cut-early")
	case len(c.Records) < 2:
		return nil, words.Error("dem.no-movement")
	case len(c.packetsWith) == 0:
		return nil, words.Error("dem.hltv")
	}
	c.First, c.CutOff, c.Complete = firstKept, cutOff, !c.hasGaps
	s, u := &c.Settings, &c.usual
	s.Gravity, s.StopSpeed = float64(u.gravity), float64(u.stopSpeed)
	s.Accelerate, s.AirAccelerate = float64(u.accelerate), float64(u.airAccelerate)
	s.Friction, s.EdgeFriction, s.MaxVelocity = float64(u.friction), float64(u.edgeFriction), float64(u.maxVelocity)
	c.FPS, c.StepSize = usualFPS(c.Records), float64(u.stepSize)
	maxSpeed := c.Settings.MaxSpeed
	if c.Settings.Game == physics.CounterStrike && c.longestMove > 0 {
		maxSpeed = math.Round(c.longestMove)
	}
	for i := range c.Records {
		r := &c.Records[i]
		if c.Complete {
			r.Follows = false
		} else {
			r.Msec = c.elapsed[i]
		}
		maxSpeed = cmp.Or(r.TopSpeed(), maxSpeed)
		r.MaxSpeed = uint16(math.Round(10 * min(maxSpeed, cmp.Or(float64(u.maxSpeed), maxSpeed), 6000)))
	}
	c.Settings.MaxSpeed = 0
	return &c.Recording, nil
}

// usualFPS is the mean rate of the commands near the commonest length, which leaves hitches out.
func usualFPS(records []Record) float64 {
	var counts [256]int
	for i := range records {
		counts[records[i].Msec]++
	}
	counts[0] = 0
	commonest := slices.Index(counts[:], slices.Max(counts[:]))
	commands, total := 0, 0
	for ms := commonest * 3 / 4; ms <= min(commonest*5/4+1, 255); ms++ {
		commands, total = commands+counts[ms], total+ms*counts[ms]
	}
	return float64(1000 * float32(commands) / float32(max(total, 1)))
}
