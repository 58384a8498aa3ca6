package scenario

import (
	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
)

// Live is a run whose jump and duck come from outside: each Step takes those of one frame. All else is the scenario's,
// its steering included. A copy goes on independently.
//
// The keys of a scenario's own frames give those very frames, except where the steering needs to know more than keys tell:
// in a walk off an edge, a double duck by accident, and the last hop of a strafer who holds back for the cap.
// A double duck's hop begins with its lift, a frame after the press.
type Live = chain.Live

// NewLive returns a live run after its run-up, or an error if a field of the scenario is outside its range.
func NewLive(s Scenario) (Live, error) {
	if err := s.validate(); err != nil {
		return Live{}, err
	}
	pattern, _ := link.ParsePattern(s.Pattern)
	return chain.NewLive(s.setup(), pattern), nil
}
