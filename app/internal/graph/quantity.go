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

// quantityKeys are the names in a link's "charts" option, and in the catalogue.
var quantityKeys = [quantityCount]string{"stamina", "speed", "vz", "height"}

// Quantities returns those that the keys of a link's "charts" option name.
func Quantities(keys ...string) (found []Quantity) {
	for _, key := range keys {
		for q := range quantityCount {
			if quantityKeys[q] == key {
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
	return words.Say("quantity." + quantityKeys[q])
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
