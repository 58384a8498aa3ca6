// This is someone else's program, written for the first release and never
// touched again. It prints only what is promised: no wording, layout or list of keys.
package main

import (
	"fmt"
	"log"

	"fuser2/physics/scenario"
)

func main() {
	movePlayers()
	strafe()
	editLinks()
	lookUpKeys()
	runScenarios()
	chainHops()
	solvePatterns()
	sweepKeys()
	reachGaps()
	writeJSON()
	replayTraces()
}

// show rounds its floats, whose last digits are no part of the promise.
func show(label string, values ...any) {
	fmt.Print(label, ":")
	for _, value := range values {
		switch value.(type) {
		case float32, float64:
			fmt.Printf(" %.3f", value)
		default:
			fmt.Print(" ", value)
		}
	}
	fmt.Println()
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func parse(address string) scenario.Link {
	link, notices, err := scenario.Parse(address)
	if err != nil || len(notices) > 0 {
		log.Fatal(address, err, notices)
	}
	return link
}

func first(address string) scenario.Scenario {
	return parse(address).Scenarios()[0]
}
