package physics_test

import (
	"fmt"

	"fuser2/physics"
)

// Each jump leaves stamina, which weakens the next.
func Example() {
	p := physics.Player{Settings: physics.DefaultSettings(physics.CounterStrike), State: physics.Standing(0)}
	for range 3 {
		p.Step(physics.Command{Msec: 10, Jump: true})
		fmt.Printf("%.2f\n", p.Report.Jump.Launch)
		for !p.State.OnGround {
			p.Step(physics.Command{Msec: 10})
		}
	}
	// Output:
	// 268.33
	// 235.40
	// 231.33
}
