package story

import (
	"math"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
)

func lastHeight(s *scenario.Study) float64   { return s.LastHop().Height }
func lastLaunch(s *scenario.Study) float64   { return s.LastHop().VZ }
func lastStamina(s *scenario.Study) float64  { return s.LastHop().Stamina }
func averageSpeed(s *scenario.Study) float64 { return s.Summary.AverageSpeed }
func lowestSpeed(s *scenario.Study) float64  { return s.Summary.MinSpeed }

// groundLoss is the speed that is lost between the first landing and the second take-off.
func groundLoss(s *scenario.Study) float64 { return s.Hops[0].LandSpeed - s.Hops[1].Prestrafe }

// recoveryMs is when stamina first runs out after the first jump, or 0 if it does not.
func recoveryMs(s *scenario.Study) int {
	for i := range s.Frames {
		frame := &s.Frames[i]
		if i > 0 && (frame.State.Stamina == 0 || frame.Report.Jumped && frame.Report.Jump.Stamina == 0) {
			return frame.StartMs()
		}
	}
	return 0
}

func lastJump(s *scenario.Study) *run.Jump {
	jumps := s.Findings().Jumps
	return &jumps[len(jumps)-1]
}

// wholeUnits is the last jump's distance rounded down, so that it never seems to be in a higher tier.
func wholeUnits(s *scenario.Study) float64 { return math.Floor(lastJump(s).Distance) }

// hundredths counts those that a reader sees of x, so that figures are compared as they are shown.
func hundredths(x float64) float64 { return math.Round(100 * x) }

func technique(hop *run.Hop) link.Technique { return link.Technique(hop.Technique[0]) }
func ducks(hop *run.Hop) bool               { return technique(hop).Ducks() }

// hopsWhere returns the numbers of the hops that something happened in.
func hopsWhere(s *scenario.Study, happened func(*run.Hop) bool) (numbers []int) {
	for i := range s.Hops {
		if happened(&s.Hops[i]) {
			numbers = append(numbers, s.Hops[i].Number)
		}
	}
	return numbers
}
