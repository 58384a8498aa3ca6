package recap

import (
	"fuser2/app/internal/review"
	"fuser2/physics/words"
)

// Advice is a review.Advice in words.
type Advice struct {
	Tips   []Tip   `json:"changes"`
	Habits []Habit `json:"habits"`
	Basis  string  `json:"basis"` // what was tried; empty for a run with no jump
}

// Tip is a change to one jump.
type Tip struct {
	Text string `json:"text"`
	Place
	What          review.What `json:"if"`
	To            *float64    `json:"to,omitempty"`
	Units         float64     `json:"gain_units"`
	SoonerSeconds float64     `json:"gain_s,omitempty"`

	Change review.Change `json:"-"`
}

// Habit is a fault that comes again and again. Its Place is that of the first jump that has it.
type Habit struct {
	Text   string           `json:"text"`
	Kind   review.HabitKind `json:"habit"`
	Lesson string           `json:"lesson"` // its anchor in learn.html
	Jumps  int              `json:"jumps"`
	Of     int              `json:"of"`
	Place
}

// Place names a jump.
type Place struct {
	Jump    int     `json:"jump"` // its index among the review's
	Record  int     `json:"record"`
	Seconds float64 `json:"time_s"` // by the run's clock
}

func placeOf(v *review.Review, jump int) Place {
	frame := v.Jumps[jump].Frame
	return Place{jump, v.Record(frame), float64(v.TimeMs(frame)) / 1000}
}

var lessons = map[review.HabitKind]string{
	review.OverCap: "cap", review.LateJumps: "ground", review.NoStandup: "standup", review.EarlyDuck: "ducked-strafing",
}

// AdviceOf takes the review that the advice was made for.
func AdviceOf(v *review.Review, found review.Advice) Advice {
	a := Advice{Tips: []Tip{}, Habits: []Habit{}, Basis: basis(v, found)}
	for _, tip := range found.Tips {
		said := Tip{
			Text: tipText(v, tip), Place: placeOf(v, tip.Jump), What: tip.Change.What,
			Units: tip.Units, SoonerSeconds: tip.SoonerMs / 1000, Change: tip.Change,
		}
		if tip.Change.What.Option().Numeric() {
			said.To = new(tip.Change.To)
		}
		a.Tips = append(a.Tips, said)
	}
	for _, h := range found.Habits {
		text := words.Say("advice.habit", "habit", string(h.Kind), "jumps", h.Jumps, "of", h.Of, "fog", review.LateFog)
		a.Habits = append(a.Habits, Habit{text, h.Kind, lessons[h.Kind], h.Jumps, h.Of, placeOf(v, h.Example)})
	}
	return a
}

func tipText(v *review.Review, tip review.Tip) string {
	j, change := &v.Jumps[tip.Jump], string(tip.Change.What)
	duckMs, ducks := v.DuckMs(j)
	switch {
	case tip.NoDuck:
		change = "noDuck"
	case tip.Change.What == review.ChangeDuck && ducks:
		change = "otherDuck"
	case tip.Change.What == review.ChangeHop && j.Before.LandDucked:
		change = "normalHop"
	}
	text := words.Say("advice.tip", "time", TimeOf(v, j.Frame), "change", change, "to", tip.Change.To,
		"fog", j.Fog, "duck", duckMs, "prestrafe", j.Prestrafe, "spared", tip.SparesCap, "units", tip.Units, "saves", tip.Saves)
	if tip.SoonerMs == 0 {
		return text
	}
	return words.Paragraph(text, words.Say("advice.sooner", "seconds", tip.SoonerMs/1000))
}

func basis(v *review.Review, found review.Advice) string {
	switch {
	case found.Jumps == 0:
		return ""
	case found.Tried == 0:
		return words.Say("advice.untried")
	}
	tried := words.Say("advice.tried", "tried", found.Tried, "jumps", found.Jumps)
	if len(found.Tips) == 0 {
		return words.Paragraph(tried, words.Say("advice.none", "units", review.LeastGain, "map", v.Map != nil))
	}
	return words.Paragraph(tried, words.Say("advice.landing", "map", v.Map != nil))
}

// Lines are the advice as text, for an export or the command line. site is the address that the lessons are under, if that is known.
func (a Advice) Lines(site string) (lines []string) {
	for i, tip := range a.Tips {
		lines = append(lines, words.Say("advice.ranked", "rank", i+1, "tip", tip.Text))
	}
	for _, h := range a.Habits {
		lines = append(lines, words.Say("advice.with-lesson", "habit", h.Text, "address", site+"learn.html#"+h.Lesson))
	}
	if a.Basis != "" {
		lines = append(lines, a.Basis)
	}
	return lines
}
