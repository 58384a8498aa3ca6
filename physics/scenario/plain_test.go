package scenario_test

import (
	"math"
	"testing"

	"fuser2/physics"
	"fuser2/physics/scenario"
)

// plainPlayer is the rules of a frame written straight down, with trigonometry
// wherever there is an angle. It shares no code with the real step, so it is
// both a second opinion and the yardstick for speed.
type plainPlayer struct {
	physics.Settings
	x, y, z, vx, vy, vz       float32
	stamina, duckTimer        float32
	onGround, ducked, ducking bool
	oldJump, oldDuck          bool
	jumpStamina, jumpVZ       float64
}

func (p *plainPlayer) speed() float64 {
	return math.Hypot(float64(p.vx), float64(p.vy))
}

func (p *plainPlayer) feet() float64 {
	if p.ducked {
		return float64(p.z) - 18
	}
	return float64(p.z) - 36
}

func (p *plainPlayer) scale(factor float64) {
	p.vx, p.vy = float32(float64(p.vx)*factor), float32(float64(p.vy)*factor)
}

func (p *plainPlayer) move(seconds float64) {
	p.x = float32(float64(p.x) + float64(p.vx)*seconds)
	p.y = float32(float64(p.y) + float64(p.vy)*seconds)
	p.z = float32(float64(p.z) + float64(p.vz)*seconds)
}

// stopsAt returns the fraction of a move down that the floor allows, and whether it stops it.
func (p *plainPlayer) stopsAt(down float64) (float64, bool) {
	if p.feet()-down >= 0 {
		return 1, false
	}
	return max(0, min(1, (p.feet()-1.0/32)/down)), true
}

func (p *plainPlayer) groundCheck() {
	p.onGround = false
	if p.vz > 180 {
		return
	}
	if fraction, stopped := p.stopsAt(2); stopped {
		p.onGround, p.z = true, float32(float64(p.z)-2*fraction)
	}
}

func (p *plainPlayer) clampVelocity() {
	for _, v := range []*float32{&p.vx, &p.vy, &p.vz} {
		*v = float32(max(-p.MaxVelocity, min(p.MaxVelocity, float64(*v))))
	}
}

func (p *plainPlayer) halfGravity(tau float64) {
	p.vz = float32(float64(p.vz) - p.Gravity*tau/2)
	p.clampVelocity()
}

func (p *plainPlayer) duck(down bool) {
	if down {
		if !p.oldDuck && !p.ducked {
			p.duckTimer, p.ducking = 1000, true
		}
		if p.ducking && (p.duckTimer <= 600 || !p.onGround) {
			p.ducked, p.ducking = true, false
			if p.onGround {
				p.z -= 18
				p.groundCheck()
			}
		}
	} else if p.ducked || p.ducking {
		z := p.z
		if p.onGround {
			z += 18
		}
		if z-36 >= 0 {
			p.z, p.ducked, p.ducking, p.duckTimer = z, false, false, 0
			p.groundCheck()
		}
	}
}

func (p *plainPlayer) jump(k, tau float64) {
	p.onGround = false
	limit, left := 1.2*p.MaxSpeed, 0.8
	if p.Game == physics.HalfLife {
		limit, left = 1.7*p.MaxSpeed, 0.65
	}
	if whole := math.Hypot(p.speed(), float64(p.vz)); p.Cap && whole > limit {
		p.scale(left * limit / whole)
	}
	p.vz = float32(k * math.Sqrt(2*800*45))
	p.jumpStamina, p.jumpVZ = float64(p.stamina), float64(p.vz)
	if p.Game == physics.CounterStrike && p.Penalty {
		p.stamina = 1315.789429
	}
	p.halfGravity(tau)
}

// yaw looks along the velocity, or at the angle to it that gains the most.
func (p *plainPlayer) yaw(best bool, limit, push float64) float64 {
	heading := math.Atan2(float64(p.vy), float64(p.vx))
	if speed, along := p.speed(), max(limit-push, 0); best && speed > along {
		if turn := math.Acos(along / speed); heading <= 0 {
			heading += turn
		} else {
			heading -= turn
		}
	}
	const step = 360.0 / 65536
	return math.Round(heading*180/math.Pi/step) * step
}

func (p *plainPlayer) frame(msec int, jump, duck bool, forward, side float64, best bool) {
	tau := float64(msec) / 1000
	if length := math.Hypot(forward, side); length > p.MaxSpeed {
		forward, side = forward*p.MaxSpeed/length, side*p.MaxSpeed/length
	}
	p.stamina, p.duckTimer = max(p.stamina-float32(msec), 0), max(p.duckTimer-float32(msec), 0)
	k := 1 - 0.00019*float64(p.stamina)
	p.groundCheck()
	if p.ducked || p.Game == physics.CounterStrike && (duck || p.ducking) {
		forward, side = forward*0.333, side*0.333
	}
	p.duck(duck)
	p.halfGravity(tau)
	if jump && p.onGround && (!p.oldJump || p.AutoHop) {
		p.jump(k, tau)
	}

	w := min(math.Hypot(forward, side), p.MaxSpeed)
	limit, push := min(w, 30), p.AirAccelerate*w*tau
	if p.onGround {
		limit, push, p.vz = w, p.Accelerate*w*tau, 0
		if s := p.speed(); s >= 0.1 {
			p.scale(max(s-p.Friction*max(s, p.StopSpeed)*tau, 0) / s)
		}
		if p.RestoreRate > 0 {
			k = math.Pow(k, tau*p.RestoreRate)
		}
		p.scale(k)
	}
	p.clampVelocity()
	if w > 0 {
		yaw := p.yaw(best, limit, push) * math.Pi / 180
		sin, cos := math.Sin(yaw), math.Cos(yaw)
		dx, dy := (forward*cos+side*sin)/w, (forward*sin-side*cos)/w
		if gain := min(limit-(float64(p.vx)*dx+float64(p.vy)*dy), push); gain > 0 {
			p.vx, p.vy = float32(float64(p.vx)+gain*dx), float32(float64(p.vy)+gain*dy)
		}
	}
	p.travel(tau)

	p.groundCheck()
	p.clampVelocity()
	p.halfGravity(tau)
	if p.onGround {
		p.vz = 0
	}
	p.oldJump, p.oldDuck = jump, duck
}

func (p *plainPlayer) travel(tau float64) {
	if p.onGround && p.speed() < 1 {
		p.vx, p.vy = 0, 0
	}
	fraction, stopped := p.stopsAt(-float64(p.vz) * tau)
	p.move(tau * fraction)
	if stopped {
		p.vz = 0
		for _, v := range []*float32{&p.vx, &p.vy} {
			if math.Abs(float64(*v)) < 0.1 {
				*v = 0
			}
		}
		p.move(tau * (1 - fraction))
	}
}

// plainRun makes normal and standup hops over a level floor.
func plainRun(s scenario.Scenario) (summary scenario.Summary, hops []scenario.Hop) {
	p := plainPlayer{Settings: s.Settings, z: 36.03125, vx: float32(s.Speed), onGround: true}
	summary.MinSpeed = math.Inf(1)
	frame := func(jump, duck bool) {
		i := float64(summary.Frames)
		msec := int(math.Floor((i+1)*1000/s.FPS) - math.Floor(i*1000/s.FPS))
		keys, best := s.Air != scenario.AirNone, true
		if p.onGround && !jump {
			keys, best = s.Ground != scenario.GroundNone, s.Ground == scenario.GroundBest
		}
		forward := 0.0
		if keys {
			forward = math.Trunc(p.MaxSpeed)
		}
		p.frame(msec, jump, duck, forward, 0, best)
		summary.Frames, summary.GameMs = summary.Frames+1, summary.GameMs+msec
		summary.MinSpeed = min(summary.MinSpeed, p.speed())
	}
	for i, step := range s.Moves() {
		hop, from, start := scenario.Hop{Prestrafe: p.speed()}, p, summary
		elapsed := func() float64 { return float64(summary.GameMs - start.GameMs) }
		for frame(true, false); !p.onGround; {
			frame(false, step.Technique == scenario.Standup && elapsed() >= s.Duck)
			hop.Height = max(hop.Height, float64(p.z)-36.03125)
		}
		hop.Stamina, hop.VZ, hop.LandSpeed = p.jumpStamina, p.jumpVZ, p.speed()
		hop.AirFrames, hop.Distance = summary.Frames-start.Frames, math.Hypot(float64(p.x-from.x), float64(p.y-from.y))
		hops = append(hops, hop)
		for fog := 1; i+1 < s.Hops && (fog < s.Fog || elapsed() < s.Interval); fog++ {
			frame(false, false)
		}
	}
	summary.Distance, summary.FinalSpeed = math.Hypot(float64(p.x), float64(p.y)), p.speed()
	return summary, hops
}

const benchmarkLink = "air=best&hops=100"

func TestPlainVersionGivesTheSameResults(t *testing.T) {
	for _, link := range []string{
		benchmarkLink, "", "pattern=s&fog=3&ground=none", "air=best&pattern=sn&fog=2&fps=144", "air=best&speed=0&fps=20",
		"air=best&game=hl&pattern=s&speed=320&duck=10", "air=best&cap=0&airaccelerate=100&hops=30&maxvelocity=500",
		"air=best&airaccelerate=1&penalty=0&gravity=300", "ground=best&interval=1500", "ground=best&game=hl&fog=40",
		"interval=1000&fps=250&restorerate=100", "interval=2000&ground=none&maxspeed=221.5&air=best",
	} {
		t.Run(link, func(t *testing.T) {
			const tolerance = 0.002
			got := run(t, link)
			want, hops := plainRun(got.Scenario)
			if got.Summary.Frames != want.Frames || got.Summary.GameMs != want.GameMs {
				t.Fatalf("got %+v, want %+v", got.Summary, want)
			}
			near(t, "distance", got.Summary.Distance, want.Distance, 10*tolerance)
			near(t, "lowest speed", got.Summary.MinSpeed, want.MinSpeed, tolerance)
			near(t, "final speed", got.Summary.FinalSpeed, want.FinalSpeed, tolerance)
			for i, want := range hops {
				hop := got.Hops[i]
				near(t, "air frames", float64(hop.AirFrames), float64(want.AirFrames), 0)
				near(t, "stamina", hop.Stamina, want.Stamina, tolerance)
				near(t, "prestrafe", hop.Prestrafe, want.Prestrafe, tolerance)
				near(t, "launch", hop.VZ, want.VZ, tolerance)
				near(t, "height", hop.Height, want.Height, tolerance)
				near(t, "length", hop.Distance, want.Distance, tolerance)
				near(t, "landing speed", hop.LandSpeed, want.LandSpeed, tolerance)
			}
		})
	}
}
