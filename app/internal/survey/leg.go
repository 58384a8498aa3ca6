package survey

import (
	"math"

	"fuser2/physics"
	"fuser2/physics/bsp"
	"fuser2/physics/run"
)

// A leg carries some frames of a course's run over to one flight of the map.
type leg struct {
	course                  *run.Run
	first, takeoff, landing int // frames
	flight                  *Flight
	target                  *surface

	edge  point   // the place in the course that is the flight's start
	top   float64 // of the course's block there
	ahead point   // the course's x, on the map
}

// place lays the flight over the gap between two of the course's blocks. Strafes drift to one side, which a course is
// wide enough for, so a flight that lands is turned to go straight across.
func (l *leg) place(from, to physics.Box, lands bool) {
	const overhang = physics.BodyWidth / 2
	start, end := pointOf(l.course.Before(l.takeoff).Origin), pointOf(l.course.Frames[l.landing].State.Origin)
	l.edge, l.top, l.ahead = point{float64(from.Max.X) + overhang, start.y}, float64(from.Max.Z), l.flight.ahead
	if to.Max.Z > from.Max.Z {
		l.edge.x = min(l.edge.x, float64(to.Min.X)-overhang)
	}
	if way := start.to(end).unit(); lands && way.x > 0 {
		l.ahead = point{}.plus(l.ahead, way.x).plus(l.ahead.left(), -way.y)
	}
}

func (l *leg) turned(p point) point { return point{}.plus(l.ahead, p.x).plus(l.ahead.left(), p.y) }

// start is the state before the first frame, on the map.
func (l *leg) start() physics.State {
	const spare = 1.0 / 256 // units back from the edge, for float32
	s, takeoff := *l.course.Before(l.first), pointOf(l.course.Before(l.takeoff).Origin)
	p := pointOf(l.flight.From).plus(l.flight.ahead, takeoff.x-l.edge.x-spare).plus(l.turned(takeoff.to(pointOf(s.Origin))), 1)
	s.Origin = p.at(float64(s.Origin.Z) - l.top + l.flight.takeoff.feet(p))
	s.Velocity = l.turned(pointOf(s.Velocity)).at(float64(s.Velocity.Z))
	return s
}

// clearOfTheGround lifts a body that rounding has put just into a slope. It reports false for one that is in a wall.
func clearOfTheGround(m *bsp.Map, s physics.State) (_ physics.State, fits bool) {
	body := bsp.Standing
	if s.Ducked {
		body = bsp.Ducked
	}
	for lift := 0.0; lift < physics.GroundReach; lift += run.RestingFeet {
		if !m.Sweep(body, s.Origin, s.Origin).Inside {
			return s, true
		}
		s.Origin.Z += float32(run.RestingFeet)
	}
	return s, false
}

// play adds the leg's frames to a trial. A flight that takes longer than in the course repeats its last command.
func (l *leg) play(m *bsp.Map, t *Trial) Verdict {
	const mostExtraFrames, step = 2000, 360.0 / 65536
	start, fits := clearOfTheGround(m, l.start())
	if !fits {
		t.Met = physics.NoFeature
		return NoRunUp
	}
	world := m.World()
	p := physics.Player{Settings: l.course.Settings, State: start, World: world}
	played := run.Run{Label: l.course.Label, Settings: p.Settings, World: world, Start: p.State}
	turn := float32(math.Round(math.Atan2(l.ahead.y, l.ahead.x)*180/math.Pi/step) * step)
	verdict, hindered, leans := Misses, false, false
	for i := l.first; i <= l.landing+mostExtraFrames; i++ {
		if i == l.takeoff && l.course.Before(i).OnGround && !l.flight.takeoff.bears(&p.State) {
			verdict = NoRunUp
			break
		}
		inCourse := &l.course.Frames[min(i, l.landing)]
		cmd := inCourse.Command
		cmd.Yaw += turn
		p.Step(cmd)
		floor := p.State.Feet() - p.Clearance() - run.RestingFeet
		played.Frames = append(played.Frames, run.Frame{Command: cmd, State: p.State, Report: p.Report, Floor: floor})
		leans = leans || inCourse.Report.Budget.Collision < 0
		if l.isObstacle(&p, i, leans) && !hindered {
			hindered, verdict = true, Blocked
			if i < l.takeoff {
				verdict = NoRunUp
			}
			t.Met, t.At = p.Map.Met, p.State.Origin
		}
		if p.Map.Met == physics.Teleport || i >= l.takeoff && (p.State.OnGround || p.State.OnLadder || p.Map.Water > 1) {
			break
		}
	}
	measure(&played)
	t.Legs = append(t.Legs, played)
	if l.target.bears(&p.State) {
		return Lands
	} else if !hindered {
		t.Met = physics.NoFeature
	}
	return verdict
}

// isObstacle reports whether a frame met something that the course does not have. What lies under a jump that has already missed is none.
func (l *leg) isObstacle(p *physics.Player, frame int, leans bool) bool {
	inCourse := &l.course.Frames[min(frame, l.landing)].State
	missed := inCourse.Velocity.Z < 0 && inCourse.Feet() < l.top+l.flight.Rise-physics.GroundReach
	switch met := p.Map.Met; {
	case met == physics.NoFeature, frame > l.landing, missed:
		return false
	case met == physics.Wall && leans, met == physics.Slope && p.State.OnGround:
		return false
	case met == physics.Ceiling: // the course has one too, which stops the same frame's rise
		return inCourse.Velocity.Z > 0
	default:
		return true
	}
}
