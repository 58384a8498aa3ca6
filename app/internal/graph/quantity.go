package graph

import (
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Quantity is something that is charted against time.
type Quantity int

// The quantities, in the order of their charts.
const (
	Stamina Quantity = iota
	Speed
	VerticalVelocity
	Height
	quantityCount
)

var quantities = [quantityCount]struct{ key, label, unit string }{
	{"stamina", "Stamina", "ms"},
	{"speed", "Horizontal speed", "u/s"},
	{"vz", "Vertical velocity", "u/s"},
	{"height", "Height of the feet", "units"},
}

// Quantities returns those that the keys of a link's "charts" option name.
func Quantities(keys ...string) (found []Quantity) {
	for _, key := range keys {
		for q := range quantityCount {
			if quantities[q].key == key {
				found = append(found, q)
			}
		}
	}
	return found
}

// AllQuantities returns the four of the full page.
func AllQuantities() []Quantity {
	return []Quantity{Stamina, Speed, VerticalVelocity, Height}
}

// Title is the quantity's name with its unit.
func (q Quantity) Title() string {
	return words.WithUnit(quantities[q].label, quantities[q].unit)
}

// Of reads the quantity from a state.
func (q Quantity) Of(s *physics.State) float64 {
	switch q {
	case Stamina:
		return float64(s.Stamina)
	case Speed:
		return s.Speed()
	case VerticalVelocity:
		return float64(s.Velocity.Z)
	default:
		return s.Feet() - run.RestingFeet
	}
}
