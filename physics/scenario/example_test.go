package scenario_test

import (
	"fmt"
	"log"

	"fuser2/physics/scenario"
)

// A standup stays longer in the air, so the jump after it has less stamina.
func Example() {
	link, notices, err := scenario.Parse("#hops=2&b.pattern=s")
	if err != nil || len(notices) > 0 {
		log.Fatal(err, notices)
	}
	for _, s := range link.Scenarios() {
		result, err := s.Run()
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %.2f\n", s.Pattern, result.Hops[1].VZ)
	}
	// Output:
	// n: 235.40
	// s: 238.46
}
