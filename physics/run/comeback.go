package run

// Comeback is how a player who holds forward on a wide floor gets going again after a landing.
type Comeback struct {
	Speed  float64 `json:"speed"`  // units/s that count as back: 98% of the max speed
	Ms     int     `json:"ms"`     // from the landing until speed stays at that; −1 if that takes over 10 s
	Lowest float64 `json:"lowest"` // units/s
}
