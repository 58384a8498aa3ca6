package scenario

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// fields binds each key of a link to a field: *float64 or *int for a number,
// *uint8 or *bool for the index of a choice, *string for text.
var fields = map[string]func(*Scenario) any{
	"fps":           func(s *Scenario) any { return &s.FPS },
	"interval":      func(s *Scenario) any { return &s.Interval },
	"duck":          func(s *Scenario) any { return &s.Duck },
	"hops":          func(s *Scenario) any { return &s.Hops },
	"pattern":       func(s *Scenario) any { return &s.Pattern },
	"fog":           func(s *Scenario) any { return &s.Fog },
	"release":       func(s *Scenario) any { return &s.Release },
	"rise":          func(s *Scenario) any { return &s.Rise },
	"tail":          func(s *Scenario) any { return &s.Tail },
	"speed":         func(s *Scenario) any { return &s.Speed },
	"stamina":       func(s *Scenario) any { return &s.Stamina },
	"air":           func(s *Scenario) any { return (*uint8)(&s.Air) },
	"sync":          func(s *Scenario) any { return &s.Sync },
	"ground":        func(s *Scenario) any { return (*uint8)(&s.Ground) },
	"game":          func(s *Scenario) any { return (*uint8)(&s.Settings.Game) },
	"engine":        func(s *Scenario) any { return &s.OldEngine },
	"maxspeed":      func(s *Scenario) any { return &s.Settings.MaxSpeed },
	"cap":           func(s *Scenario) any { return &s.Settings.Cap },
	"penalty":       func(s *Scenario) any { return &s.Settings.Penalty },
	"autohop":       func(s *Scenario) any { return &s.Settings.AutoHop },
	"restorerate":   func(s *Scenario) any { return &s.Settings.RestoreRate },
	"gravity":       func(s *Scenario) any { return &s.Settings.Gravity },
	"accelerate":    func(s *Scenario) any { return &s.Settings.Accelerate },
	"airaccelerate": func(s *Scenario) any { return &s.Settings.AirAccelerate },
	"friction":      func(s *Scenario) any { return &s.Settings.Friction },
	"stopspeed":     func(s *Scenario) any { return &s.Settings.StopSpeed },
	"maxvelocity":   func(s *Scenario) any { return &s.Settings.MaxVelocity },
	"jumpheight":    func(s *Scenario) any { return defaulted{&s.Settings.JumpHeight, physics.DefaultJumpHeight} },
	"unduck":        func(s *Scenario) any { return &s.Settings.Unduck },
	"falldamage":    func(s *Scenario) any { return inverted{&s.Settings.FallDamageOff} },
	"edgefriction":  func(s *Scenario) any { return defaulted{&s.Settings.EdgeFriction, physics.DefaultEdgeFriction} },
	"stepsize":      func(s *Scenario) any { return defaulted{&s.Settings.StepSize, physics.DefaultStepSize} },
	"runup":         func(s *Scenario) any { return &s.RunUp },
	"approach":      func(s *Scenario) any { return s.approach() },
	"curve":         func(s *Scenario) any { return &s.Curve },
	"drop":          func(s *Scenario) any { return &s.Drop },
	"course":        func(s *Scenario) any { return &s.Course },
	"headroom":      func(s *Scenario) any { return &s.Headroom },
	"ease":          func(s *Scenario) any { return &s.Ease },
	"pit":           func(s *Scenario) any { return defaulted{&s.Pit, defaultPit} },
	"strafes":       func(s *Scenario) any { return defaulted{&s.Strafes, defaultStrafes} },
	"insync":        func(s *Scenario) any { return optional{&s.InSync} },
	"turn":          func(s *Scenario) any { return defaulted{&s.Turn, s.usualHand().Turn} },
	"switch":        func(s *Scenario) any { return defaulted{&s.Switch, s.usualHand().Switch} },
}

var (
	defaultValues  = Link{}.Values(0)
	defaultPit     = defaultValues.Number("pit")
	defaultStrafes = defaultValues.Number("strafes")
	defaultTurn    = defaultValues.Number("turn")
	defaultSwitch  = defaultValues.Number("switch")
)

// Number returns the key's value in s, or the index of its choice. An Optional key with no number gives NaN.
func (p *Param) Number(s *Scenario) float64 {
	switch field := p.field(s).(type) {
	case *float64:
		return *field
	case defaulted:
		return field.get()
	case optional:
		return field.get()
	case *int:
		return float64(*field)
	case *uint8:
		return float64(*field)
	case *bool:
		if *field {
			return 1
		}
	case inverted:
		if !*field.field {
			return 1
		}
	}
	return 0
}

// SetNumber is the reverse of Number. It does not check the range.
func (p *Param) SetNumber(s *Scenario, x float64) {
	switch field := p.field(s).(type) {
	case *float64:
		*field = x
	case defaulted:
		field.set(x)
	case optional:
		field.set(x)
	case *int:
		*field = int(x)
	case *uint8:
		*field = uint8(x)
	case *bool:
		*field = x != 0
	case inverted:
		*field.field = x == 0
	}
}

// Text returns the key's value in s as a link spells it.
func (p *Param) Text(s *Scenario) string {
	switch {
	case p.Key == "pattern":
		return s.Pattern
	case p.Key == "course":
		return cmp.Or(s.Course, link.NoCourse)
	case p.Optional && math.IsNaN(p.Number(s)):
		return link.None
	case p.Numeric():
		return link.FormatNumber(p.Number(s) + 0) // turns −0 into 0
	case int(p.Number(s)) < len(p.Choices):
		return p.Choices[int(p.Number(s))].Value
	default:
		return "?"
	}
}

// Values spells out each of the scenario's keys.
func (s Scenario) Values() (v link.Values) {
	for i := range bound {
		v[i] = bound[i].Text(&s)
	}
	return v
}

func fromValues(v link.Values) Scenario {
	s := Scenario{Pattern: v.Of("pattern"), Course: strings.TrimPrefix(v.Of("course"), link.NoCourse)}
	for i, key := range link.Params() {
		x := float64(key.Index(v[i]))
		if key.Optional && v[i] == link.None {
			x = math.NaN()
		} else if key.Numeric() {
			x, _ = strconv.ParseFloat(v[i], 64)
		}
		bound[i].SetNumber(&s, x)
	}
	return s
}

// validate guards against scenarios that were built by hand.
func (s *Scenario) validate() error {
	for i := range bound {
		p := &bound[i]
		x := p.Number(s)
		ok := int(x) < len(p.Choices)
		switch {
		case p.Numeric():
			ok = p.Nearest(x) == x || p.Optional && math.IsNaN(x)
		case p.Key == "pattern":
			_, ok = link.ParsePattern(s.Pattern)
		case p.Key == "course":
			_, bad := link.ParseCourse(s.Course)
			ok = bad == 0
		}
		if !ok {
			return words.Error("notice.bad-value", "key", p.Key, "value", link.Quote(p.Text(s)), "allowed", p.Allowed())
		}
	}
	return nil
}
