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
	log         frameLog
	kept        []packet // for each record
	packets     int
	sequence    int     // the client's, in the packet before
	clock       float64 // likewise, in seconds
	hasGaps     bool    // some command does not follow the one before
	lagging     int     // packets whose server is some commands behind
	packetsWith map[movevars]int
	usual       movevars
	longestMove float64 // of any command: a CS client limits it to the weapon's speed
}

// add reports false for a packet whose numbers cannot be a game's.
func (c *collector) add(kind byte, head, body rawBytes) bool {
	c.log.add(kind, head, body)
	if kind > playPacket {
		return true
	}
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
	record := c.record(body)
	c.noteServer(body)
	c.player.read(payload, float32(clock), body.int(436)) // in a game of one's own, the server's values are those of the next record
	if c.packets >= firstKept {
		c.keep(record, packet{
			frame: len(c.log) - 1, step: sequence - c.sequence, lag: sequence - 1 - body.int(440), server: c.player.state(),
			elapsedMs: uint8(min(max(math.Round(clock*1000)-math.Round(c.clock*1000), 0), math.MaxUint8)),
		})
	}
	c.packets, c.sequence, c.clock = c.packets+1, sequence, clock
	return true
}

func (c *collector) keep(r Record, p packet) {
	if len(c.Records) > 0 && p.step == 0 { // the command before, again
		r.Msec = 0
	} else if len(c.Records) > 0 && p.step != 1 {
		c.hasGaps = true
	}
	if p.server.Seen && p.lag > 0 && p.lag <= longestLag {
		c.lagging++
	}
	c.Records, c.kept = append(c.Records, r), append(c.kept, p)
}

func (c *collector) record(body rawBytes) Record {
	const duckedEyes, mostMove = 12, 2047
	move := func(at int) int16 { return int16(min(max(body.float(at), -mostMove), mostMove)) }
	r := Record{
		Msec: body[238], Keys: run.Keys(binary.LittleEndian.Uint16(body[266:])) & keptKeys,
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

func (c *collector) finish(cutOff bool) (*Recording, error) {
	switch {
	case len(c.Records) < 2 && cutOff:
		return nil, words.Error("dem.cut-early")
	case len(c.Records) < 2:
		return nil, words.Error("dem.no-movement")
	case len(c.packetsWith) == 0:
		return nil, words.Error("dem.hltv")
	}
	c.First, c.CutOff, c.Complete = firstKept, cutOff, !c.hasGaps && c.lagging <= len(c.Records)/2
	s, u := &c.Settings, &c.usual
	s.Gravity, s.StopSpeed = float64(u.gravity), float64(u.stopSpeed)
	s.Accelerate, s.AirAccelerate = float64(u.accelerate), float64(u.airAccelerate)
	s.Friction, s.EdgeFriction, s.MaxVelocity = float64(u.friction), float64(u.edgeFriction), float64(u.maxVelocity)
	c.FPS, c.StepSize = usualFPS(c.Records), float64(u.stepSize)
	maxSpeed := c.Settings.MaxSpeed
	if c.Settings.Game == physics.CounterStrike && c.longestMove > 0 {
		maxSpeed = math.Round(c.longestMove)
	}
	allowed := func(speed float64) uint16 {
		return uint16(math.Round(10 * min(speed, cmp.Or(float64(u.maxSpeed), speed), 6000)))
	}
	for i := range c.Records {
		r, server := &c.Records[i], &c.kept[i].server
		maxSpeed = cmp.Or(r.TopSpeed(), maxSpeed)
		r.MaxSpeed, server.MaxSpeed = allowed(maxSpeed), allowed(server.TopSpeed())
	}
	c.Settings.MaxSpeed = 0
	if !c.Complete {
		rebuild(&c.Recording, c.kept, c.log)
	}
	if len(c.Records) < 2 {
		return nil, words.Error("dem.no-movement")
	}
	return new(c.Recording), nil // a copy, so that the rest of the collector can be freed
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
