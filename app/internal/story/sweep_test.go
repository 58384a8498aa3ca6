package story

import (
	"math"
	"testing"

	"fuser2/app/internal/job"
	"fuser2/physics/scenario"
	"fuser2/physics/sweep"
)

func TestASweepSaysWhenNothingChanges(t *testing.T) {
	for address, want := range map[string]string{
		"hops=4":                              "Height of the last hop runs from 33.15 units (jump interval 0) to 44.99",
		"hops=4&sweep.x=duck":                 "does not change with duck timing from 0 to 800. It stays at 33.15 units.",
		"hops=4&sweep.x=sync&b.pattern=s":     "It stays at 33.15 units in A and 34.33 in B.",
		"hops=4&sweep.x=release&sweep.y=sync": "and perfect frames from 0 to 100, wherever there is a result. It stays at 33.15 units.",
		"hops=1&sweep.x=rise&sweep.xmin=-1000&sweep.xmax=0&sweep=distance": "(rise 0) to 490.00 units (rise -1000, a fatal fall)",
		"rise=90&sweep.x=sync": "No run in this range",
	} {
		swept := (&job.Request{Kind: job.Sweep, Link: address}).Do(func(job.News) bool { return true }).Swept
		s, err := sweep.FromLink(parse(t, address))
		if err != nil {
			t.Fatal(err)
		}
		says(t, Sweep(&s, swept.Values, swept.Fatal), want)
	}
}

func TestASweepsCellNamesItsPlace(t *testing.T) {
	s := &sweep.Sweep{
		Metric:    scenario.Metric{Label: "Height", Unit: "units"},
		X:         sweep.Axis{Param: scenario.Param{Key: "duck"}, Values: []float64{0, 2.5, 5}},
		Scenarios: make([]scenario.Scenario, 2),
	}
	values, fatal := []float64{math.NaN(), 1, 1.004, 4, 4, 4}, []bool{5: true}
	reads(t, SweepCell(s, values, fatal, 0), "no result (A, duck timing 0)")
	reads(t, SweepCell(s, values, fatal, 4), "4.00 units (B, duck timing 2.5)")
	reads(t, Sweep(s, values, fatal), "Height does not change with duck timing from 0 to 5, wherever there is a result. It stays at "+
		"1.00 units in A and 4.00 in B. Falls kill the player in some of these runs.")

	s.Y, s.Scenarios = sweep.Axis{Param: scenario.Param{Key: "rise"}, Values: []float64{-10, 20}}, s.Scenarios[:1]
	reads(t, SweepCell(s, values, fatal, 5), "4.00 units (duck timing 5, rise 20, a fatal fall)")
	reads(t, Sweep(s, values, nil), "Height runs from 1.00 units (duck timing 2.5, rise -10) to 4.00 units (duck timing 0, rise 20).")
}
