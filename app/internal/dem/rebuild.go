package dem

import (
	"cmp"
	"math"
	"slices"

	"fuser2/physics"
	"fuser2/physics/run"
)

// A packet is what is kept beside each stored record, in case commands must be rebuilt.
type packet struct {
	frame     int    // its index in the log. It stores the command of the frame before
	step      int    // commands since the packet before
	lag       int    // commands that the server has yet to run; 0 in a game of one's own
	elapsedMs uint8  // since the packet before, by the clock
	server    Record // only a state, and only if it is Seen
}

// A rebuilder puts the commands that a demo leaves out between those that it stores. Only a replay can tell if they are right.
type rebuilder struct {
	log      frameLog
	game     physics.Game
	rounding rounding
	down     run.Keys
	records  []Record
}

// rebuild takes a packet for each of the recording's records.
func rebuild(r *Recording, packets []packet, log frameLog) {
	const nearby = 40 // packets that share a rounding
	b := rebuilder{log: log, game: r.Settings.Game}
	places := make([]int, len(packets)) // of each packet's command, among the new records
	for i := range packets {
		if i%nearby == 0 {
			from := max(min(i, len(packets)-nearby), 0)
			to := min(from+nearby, len(packets))
			b.rounding = fitRounding(log, packets[from:to], r.Records[from:to])
		}
		p, stored := &packets[i], r.Records[i]
		stored.Number, stored.Stored = int32(r.First+i), true
		switch {
		case i == 0:
			stored.Seen = p.lag == 0 && p.step <= 1
		case p.step == 0: // the command before, again
			places[i] = places[i-1]
			continue
		case p.step == 1:
			stored.Seen = packets[i-1].lag == 0 // the client then had nothing to predict
		case log.isWhole(packets[i-1].frame, p.frame):
			b.fill(packets[i-1].frame, p.frame-1, &stored)
		default:
			stored.Msec, stored.Skipped = p.elapsedMs, uint16(min(max(p.step-1, 1), math.MaxUint16))
		}
		b.keep(p.frame-1, stored)
		places[i] = len(b.records) - 1
	}
	for i := range packets {
		b.attach(&packets[i], places[i])
	}
	r.Records, r.Rebuilt = b.records, true
}

// fill adds the commands of the frames from one index up to another. Until a replay gives them a state, they have a rough one.
func (b *rebuilder) fill(from, to int, next *Record) {
	last := b.records[len(b.records)-1]
	most := math.Inf(1)
	if b.game == physics.CounterStrike {
		most = last.TopSpeed()
	}
	for i := from; i < to; i++ {
		f, r := &b.log[i], last
		r.Number, r.Stored, r.Seen, r.Skipped = next.Number, false, false, 0
		r.Keys, r.Pitch, r.Yaw = (f.downAfter(b.down)|f.pressed)&keptKeys, b.log[i+1].pitch, b.log[i+1].yaw
		if paused := last.Msec == 0 && next.Msec == 0; !paused {
			r.Msec = b.rounding.msec(b.log, i)
		}
		if !b.isSteady(from-1, i) { // else the stored moves hold, whatever key speeds the player has set
			r.Forward, r.Side = f.moves(b.down, most)
		}
		r.Origin = Cut(between(last.Origin, next.Origin, float32(i+1-from)/float32(to+1-from)), OriginGrain)
		b.down, b.records = f.downAfter(b.down), append(b.records, r)
	}
}

// isSteady reports whether no key that moves the player changes in the frames from one index to another.
func (b *rebuilder) isSteady(from, to int) bool {
	const longest = 64 // frames worth looking through
	changes := func(f clientFrame) bool { return (f.pressed|f.released)&(run.MovementKeys|keyWalk) != 0 }
	return to-from < longest && !slices.ContainsFunc(b.log[from:to+1], changes)
}

func between(a, b physics.Vector, share float32) physics.Vector {
	along := func(from, to float32) float32 { return from + float32(share*(to-from)) }
	return physics.Vector{X: along(a.X, b.X), Y: along(a.Y, b.Y), Z: along(a.Z, b.Z)}
}

// keep adds the stored command of a frame. Its buttons tell of keys that the log cannot, such as those held since before the demo.
func (b *rebuilder) keep(frame int, stored Record) {
	b.down = b.down&keyWalk | stored.Keys
	if frame >= 0 {
		b.down = b.log[frame].downAfter(b.down) & (keyWalk | stored.Keys)
	}
	b.records = append(b.records, stored)
}

// attach gives the server's state to the last command that the server had run.
func (b *rebuilder) attach(p *packet, place int) {
	at := place + 1 - p.lag
	if !p.server.Seen || p.lag < 0 || p.lag > longestLag || at < 0 || at >= len(b.records) {
		return
	}
	crossed := b.records[min(at, place)+1 : max(at, place)+1]
	if slices.ContainsFunc(crossed, func(r Record) bool { return r.Skipped > 0 }) {
		return
	}
	r, s := &b.records[at], &p.server
	r.Origin, r.Velocity, r.OnGround, r.Ducked, r.Ducking = s.Origin, s.Velocity, s.OnGround, s.Ducked, s.Ducking
	r.Stamina, r.DuckTimer, r.OutOfPlay, r.Recoil = s.Stamina, s.DuckTimer, s.OutOfPlay, s.Recoil
	r.MaxSpeed, r.FromServer, r.Seen = cmp.Or(s.MaxSpeed, r.MaxSpeed), true, true
}

// longestLag is in commands: a quarter of a second at 1,000 fps.
const longestLag = 250
