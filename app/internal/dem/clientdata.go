package dem

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"

	"fuser2/physics"
)

// The server's messages have no lengths, and some sixty layouts. So the two
// that tell of the player's state are found by searching, and nothing else,
// such as names or chat, is ever decoded.
const (
	tableStart        = "\x0eclientdata_t\x00"
	timeMessage       = 7
	clientDataMessage = 15
)

// sizeBetween gives the size of each message that may come between a timeMessage and a clientDataMessage.
var sizeBetween = [256]uint8{42: 1, 10: 7, 38: 3}

var wantedNames = []string{
	"fuser2", "flags", "bInDuck", "flDuckTime", "maxspeed", "deadflag", "iuser1", "punchangle[0]", "punchangle[1]",
	"origin[0]", "origin[1]", "origin[2]", "velocity[0]", "velocity[1]", "velocity[2]",
}

// Where the origin and the velocity start among them.
const originSlot, velocitySlot = 9, 12

// wantedValues has one for each of wantedNames.
type wantedValues [15]float32

// clientData follows the server's own values of the player's state.
type clientData struct {
	table  []deltaField
	slots  []int // in wantedValues, for each field of the table, or −1
	bases  [256]wantedValues
	known  [256]bool
	latest *wantedValues // nil if the last packet had none
}

func (c *clientData) findTable(payload []byte) {
	_, rest, found := bytes.Cut(payload, []byte(tableStart))
	if !found || len(rest) < 2 {
		return
	}
	if table := (&bitReader{data: rest[2:]}).table(int(binary.LittleEndian.Uint16(rest))); table != nil {
		c.table, c.slots = table, nil
		for _, f := range table {
			c.slots = append(c.slots, slices.Index(wantedNames, f.name))
		}
	}
}

// read keeps each packet's values under its sequence number, since a later one may be sent as changes from them.
func (c *clientData) read(payload []byte, clock float32, sequence int) {
	c.latest = nil
	in := bitReader{data: findClientData(payload, clock)}
	if c.table == nil || in.overrun() {
		return
	}
	var now wantedValues
	defer func() { c.known[uint8(sequence)] = c.latest != nil }()
	if in.read(1) == 1 {
		base := in.read(8)
		if !c.known[base] {
			return
		}
		now = c.bases[base]
	}
	if in.delta(c.table, func(index int, number float64, _ []byte) {
		if slot := c.slots[index]; slot >= 0 {
			now[slot] = float32(number)
		}
	}) {
		c.bases[uint8(sequence)], c.latest = now, &c.bases[uint8(sequence)]
	}
}

// findClientData returns the payload from that message's body on, or nil.
func findClientData(payload []byte, clock float32) []byte {
	const nearSeconds = 3
	for at := 0; at+5 < len(payload); at++ {
		if payload[at] != timeMessage || !(math.Abs(float64(rawBytes(payload).float(at+1)-clock)) < nearSeconds) {
			continue
		}
		next := at + 5
		for next < len(payload) && sizeBetween[payload[next]] > 0 {
			next += int(sizeBetween[payload[next]])
		}
		if next < len(payload) && payload[next] == clientDataMessage {
			return payload[next+1:]
		}
	}
	return nil
}

// state is the latest packet's, as a record with no command. It is Seen if the packet had one.
func (c *clientData) state() (r Record) {
	const onGroundFlag = 1 << 9
	v := c.latest
	if v == nil || !slices.Contains(c.slots, velocitySlot) {
		return r
	}
	c.fill(&r)
	vector := func(at int) physics.Vector { return physics.Vector{X: v[at], Y: v[at+1], Z: v[at+2]} }
	r.Origin, r.Velocity = Cut(vector(originSlot), OriginGrain), Cut(vector(velocitySlot), VelocityGrain)
	r.OnGround, r.Seen = v.flags()&onGroundFlag != 0, true
	return r
}

func (v *wantedValues) flags() int { return int(min(max(v[1], 0), 1<<30)) }

// fill gives a record the latest values, if there are any.
func (c *clientData) fill(r *Record) {
	const frozenFlag, duckedFlag = 1 << 12, 1 << 14
	if v := c.latest; v != nil {
		upTo := func(x, most float32) float32 { return min(max(x, 0), most) }
		flags, dead, watching := v.flags(), v[5] != 0, v[6] != 0
		r.FromServer, r.Stamina, r.Ducked = true, int16(upTo(v[0], 16383)), flags&duckedFlag != 0
		r.OutOfPlay = flags&frozenFlag != 0 || dead || watching
		r.Ducking, r.DuckTimer, r.MaxSpeed = v[2] != 0, int16(upTo(v[3], 1000)), uint16(upTo(v[4], 6000)*10+0.5)
		for axis, degrees := range v[7:originSlot] {
			r.Recoil[axis] = int16(min(max(degrees/RecoilGrain, math.MinInt16), math.MaxInt16))
		}
	}
}
