package main

import (
	"fuser2/physics"
	"fuser2/physics/scenario"
)

func zero[T any]() (none T) { return none }

// Every field and method of the types that may become aliases, where apidiff no longer follows them.
var (
	_ = scenario.Summary{
		Frames: zero[int](), GameMs: zero[int](), Distance: zero[float64](), AverageSpeed: zero[float64](), FinalSpeed: zero[float64](),
		MinSpeed: zero[float64](), FinalStamina: zero[float64](),
	}
	_ map[scenario.Summary]bool
	_ = scenario.Hop{
		Number: zero[int](), Technique: zero[string](), TakeoffMs: zero[int](), Stamina: zero[float64](), Prestrafe: zero[float64](),
		VZ: zero[float64](), Height: zero[float64](), AirFrames: zero[int](), AirMs: zero[int](), Distance: zero[float64](),
		LandSpeed: zero[float64](), LandDucked: zero[bool](), GroundFrames: zero[int](), CapMargin: zero[float64](),
		Budget: zero[physics.Budget](), StartSpeed: zero[float64](), EndSpeed: zero[float64](), Cropped: zero[bool](),
		DuckTooLate: zero[bool](), ReleasedEarly: zero[bool](), LandedMidFrame: zero[bool](), DoubleDucked: zero[bool](),
		FellShort: zero[bool](), ShortBy: zero[float64](), Block: zero[int](), Miss: zero[string](),
		FallSpeed: zero[float64](), FallDamage: zero[float64](), Airborne: zero[bool](),
	}
	_ map[scenario.Hop]bool
	_ = scenario.Frame{
		Command: zero[physics.Command](), State: zero[physics.State](), Report: zero[physics.Report](), Floor: zero[float64](),
		EndMs: zero[int32](), Hop: zero[int32](),
	}
	_ map[scenario.Frame]bool
	_ func(*scenario.Frame) int = (*scenario.Frame).StartMs
	_                           = scenario.Choice{
		Value: zero[string](), Label: zero[string](),
	}
	_ map[scenario.Choice]bool
	_ = scenario.Domain{
		Min: zero[float64](), Max: zero[float64](), Step: zero[float64](), Choices: zero[[]scenario.Choice](), List: zero[bool](),
	}
	_ func(*scenario.Domain) string           = (*scenario.Domain).Allowed
	_ func(*scenario.Domain, float64) float64 = (*scenario.Domain).Nearest
	_ func(*scenario.Domain) bool             = (*scenario.Domain).Numeric
	_                                         = scenario.Notice{
		Key: zero[string](), Value: zero[string](), Allowed: zero[string](), Used: zero[string](),
	}
	_ map[scenario.Notice]bool
	_ func(scenario.Notice) string = scenario.Notice.Problem
	_ func(scenario.Notice) string = scenario.Notice.String
	_ map[scenario.Technique]bool
	_ func(scenario.Technique) bool   = scenario.Technique.Ducks
	_ func(scenario.Technique) string = scenario.Technique.String
	_                                 = scenario.Move{
		Technique: zero[scenario.Technique](), Fog: zero[int](),
	}
	_ map[scenario.Move]bool
	_ map[scenario.Chain]bool
	_ func(*scenario.Chain, scenario.Move, scenario.Technique)               = (*scenario.Chain).Fly
	_ func(*scenario.Chain) scenario.Hop                                     = (*scenario.Chain).Hop
	_ func(*scenario.Chain, scenario.Technique, float64, bool) scenario.Leap = (*scenario.Chain).Leap
	_ func(*scenario.Chain) bool                                             = (*scenario.Chain).Stopped
	_ func(*scenario.Chain) (scenario.Summary, error)                        = (*scenario.Chain).Summary
	_ func(*scenario.Chain, scenario.Move, scenario.Technique)               = (*scenario.Chain).Wait
	_                                                                        = scenario.Leap{
		Hop: zero[scenario.Hop](), Clears: zero[bool](), Frames: zero[float64](), Gap: zero[float64](), DuckMs: zero[int](),
	}
	_ map[scenario.Leap]bool
)
