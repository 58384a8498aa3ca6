package story

import (
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Failed reports whether a run falls short or kills the player.
func Failed(r run.Run) bool {
	hop, _ := r.Failure()
	return hop != nil
}

// A failure is the hop that ends a run, as run.Run.Failure gives it.
type failure struct {
	hop   *run.Hop
	fatal bool
}

func failureOf(r *run.Run) failure {
	hop, fatal := r.Failure()
	return failure{hop, fatal}
}

// cause is a run.Miss, or another choice of the entry failure.at.
func (f failure) cause() string {
	switch hop := f.hop; {
	case hop.Miss == run.RanOff && hop.AirFrames == 0 && technique(hop) == link.DoubleDuck:
		return "late_duck"
	case hop.Miss != "":
		return hop.Miss
	case f.fatal && hop.FallDamage < run.FullHealth:
		return "hurt"
	case f.fatal:
		return "fatal"
	case grounded(hop):
		return "grounded"
	default:
		return "rise"
	}
}

// grounded tells, of a hop that fell short over a floor, that no lack of height was the cause.
func grounded(hop *run.Hop) bool { return hop.AirFrames == 0 || hop.AirFrames == 1 && hop.ShortBy == 0 }

// A subject is what the sentence about a failure starts with.
type subject string

const (
	theRun       subject = "run"
	theTry       subject = "try"
	theHop       subject = "hop" // only for a miss on a course
	letteredRuns subject = "letters"
)

func (f failure) sentence(about subject, letters ...string) string {
	return words.Say("failure.at", "subject", about, "letters", words.List(letters), "count", len(letters),
		"hop", f.hop.Number, "cause", f.cause(), "block", f.hop.Block, "by", f.hop.ShortBy, "speed", f.hop.FallSpeed)
}
