package story

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Surprises lists what happened that a player would not expect. It needs no frames.
func Surprises(studies []scenario.Study) []string {
	return lettered(studies, func(s *scenario.Study) (lines []string) {
		for _, kind := range surpriseKinds {
			if numbers := hopsWhere(s, kind.happened); numbers != nil {
				lines = append(lines, kind.tell(surprise{s, numbers, &s.Hops[numbers[0]-1]}))
			}
		}
		return append(lines, nonEmpty(untriedJumpbug(s), slowMotion(s))...)
	})
}

// A surprise is the hops of a study in which one unexpected thing happened.
type surprise struct {
	study   *scenario.Study
	numbers []int
	first   *run.Hop
}

var surpriseKinds = []struct {
	happened func(*run.Hop) bool
	tell     func(surprise) string
}{
	{func(h *run.Hop) bool { return h.Jumpbug }, surprise.jumpbug},
	{func(h *run.Hop) bool { return h.MissedJumpbug }, surprise.missedJumpbug},
	{func(h *run.Hop) bool { return h.Cropped }, surprise.cropped},
	{func(h *run.Hop) bool { return h.DuckTooLate }, surprise.lateDuck},
	{func(h *run.Hop) bool { return h.ReleasedEarly }, surprise.earlyRelease},
	{func(h *run.Hop) bool { return h.LandedMidFrame }, surprise.midFrame},
	{func(h *run.Hop) bool { return h.DoubleDucked }, surprise.doubleDuck},
	{func(h *run.Hop) bool { return stayedDown(h, link.DoubleDuck) && h.Miss != run.RanOff }, surprise.noDoubleDuck},
	{func(h *run.Hop) bool { return stayedDown(h, link.WalkOff) }, surprise.noEdge},
	{func(h *run.Hop) bool { return h.FellShort && h.Miss == "" && h.AirFrames > 0 }, surprise.fellShort},
	{func(h *run.Hop) bool { return h.Miss != "" }, surprise.missedBlock},
	{func(h *run.Hop) bool { return h.FallDamage > 0 }, surprise.hurt},
}

func stayedDown(hop *run.Hop, tried link.Technique) bool {
	return hop.AirFrames == 0 && hop.FallSpeed == 0 && technique(hop) == tried
}

// hops names a few hops one by one, and only counts more.
func (s surprise) hops() string {
	const mostNamed = 5
	if len(s.numbers) > mostNamed {
		return words.Say("answer.many-hops", "count", len(s.numbers))
	}
	var numbers []string
	for _, number := range s.numbers {
		numbers = append(numbers, strconv.Itoa(number))
	}
	return words.Say("answer.hops", "count", len(numbers), "numbers", words.List(numbers))
}

func (s surprise) cropped() string {
	limit := s.study.Scenario.Settings.CapLimit()
	cause := "speed"
	switch under := s.first.Prestrafe < limit+0.005; { // as shown, the prestrafe is not over the limit
	case under && s.first.Jumpbug:
		cause = "fall"
	case under:
		cause = "gravity"
	}
	return words.Say("surprise.cropped", "hops", s.hops(), "hop", s.first.Number, "speed", s.first.Prestrafe,
		"cause", cause, "limit", limit, "loss", -s.first.Budget.Cap)
}

func (s surprise) lateDuck() string {
	pattern, _ := link.ParsePattern(s.study.Scenario.Pattern)
	move := pattern[(s.first.Number-1)%len(pattern)]
	duck := cmp.Or(float64(move.DuckMs), s.study.Scenario.Duck)
	return words.Say("surprise.late-duck", "hops", s.hops(), "hop", s.first.Number, "ms", s.first.AirMs, "duck", duck)
}

func (s surprise) earlyRelease() string {
	safeMs, found := s.study.SafeRelease()
	return words.Say("surprise.early-release", "hops", s.hops(), "found", found, "ms", safeMs)
}

func (s surprise) missedJumpbug() string {
	return words.Say("surprise.missed-jumpbug", "hops", s.hops(), "least", physics.DuckLift, "most", physics.DuckLift+physics.GroundReach)
}

func (s surprise) jumpbug() string    { return words.Say("surprise.jumpbug", "hops", s.hops()) }
func (s surprise) midFrame() string   { return words.Say("surprise.mid-frame", "hops", s.hops()) }
func (s surprise) doubleDuck() string { return words.Say("surprise.double-duck", "hops", s.hops()) }

func (s surprise) noDoubleDuck() string {
	return words.Say("surprise.no-double-duck", "blocked", s.study.Scenario.Settings.Unduck, "hops", s.hops())
}

func (s surprise) noEdge() string {
	if s.study.Scenario.Course != "" {
		return words.Say("surprise.walked-on", "hops", s.hops())
	}
	return words.Say("surprise.no-edge", "hops", s.hops())
}

func (s surprise) fellShort() string {
	if grounded(s.first) {
		return words.Say("surprise.grounded", "hop", s.first.Number)
	}
	rise := s.study.Scenario.Rise
	if s.first.Number == 1 {
		rise -= s.study.Scenario.Drop
	}
	return words.Say("surprise.short", "hop", s.first.Number, "rise", rise, "by", run.ShownShortfall(s.first.ShortBy))
}

func (s surprise) missedBlock() string { return failure{hop: s.first}.sentence(theHop) }

func (s surprise) hurt() string {
	text := words.Say("surprise.hurt", "hops", s.hops(), "hop", s.first.Number, "speed", s.first.FallSpeed, "damage", s.first.FallDamage)
	if last, fatal := s.study.Failure(); fatal {
		return words.Paragraph(text, words.Say("surprise.fatal", "hop", last.Number))
	}
	return text
}

// untriedJumpbug is empty unless a hop is marked for a jumpbug, and no such hop has a jump after it.
func untriedJumpbug(s *scenario.Study) string {
	tried := hopsWhere(s, func(h *run.Hop) bool { return h.Jumpbug || h.MissedJumpbug || h.FellShort })
	if moves := s.Scenario.Moves(); tried != nil || !slices.ContainsFunc(moves[:min(len(moves), len(s.Hops))], isJumpbug) {
		return ""
	}
	return words.Say("surprise.untried-jumpbug")
}

// slowMotion is empty if the game's speed would be shown as 100.0%.
func slowMotion(s *scenario.Study) string {
	percent := 100 * s.Scenario.GameSpeed()
	if math.Round(10*percent) == 1000 {
		return ""
	}
	return words.Say("surprise.slow-motion", "fps", s.Scenario.FPS, "ms", s.Summary.GameMs/s.Summary.Frames, "percent", percent)
}
