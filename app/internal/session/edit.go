package session

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// draft is a gesture in progress: typing in a box, or dragging a slider. Each
// value is applied to the link as it was before, so those on the way leave no trace.
type draft struct {
	name   string
	before scenario.Link
	// idleUpTo is the longest jump interval that delays no hop, if the gesture is on that key and has begun within it.
	idleUpTo float64
}

// Try previews a value of an option, or of a key of the edited scenario. Text
// that is not allowed changes nothing: it may be only half typed.
func (s *Session) Try(name, text string) (changed bool) {
	d := s.draftOf(name)
	l, remark := apply(d.before, name, text)
	changed = !remark.Refused && text != ""
	if changed {
		s.show(l, name, remark)
	}
	s.draft = d
	return changed
}

// Set ends the gesture, if there is one. A value that is not allowed brings back the earlier one.
func (s *Session) Set(name, text string) {
	l, remark := apply(s.draftOf(name).before, name, text)
	s.show(l, name, remark)
}

// Refuse leaves the link as it is, and says why until the next edit. It is for a control that has no key of its own.
func (s *Session) Refuse(why Remark) { s.show(s.link, why.Key, why) }

// show takes an edited link and the remark on it. The remark that a release was set to 0 stays
// while it is true, so that an arrow key's next step does not hide it.
func (s *Session) show(l scenario.Link, name string, remark Remark) {
	releases := func(l scenario.Link) (all []float64) {
		for _, each := range l.Scenarios() {
			all = append(all, each.Release)
		}
		return all
	}
	if remark.Text == "" && s.remark.Key == name && !s.remark.Refused && slices.Equal(releases(s.link), releases(l)) {
		remark = s.remark
	}
	s.replace(l)
	s.remark = remark
}

// SetTogether sets keys of the edited scenario whose values are allowed, but perhaps not one at a time.
func (s *Session) SetTogether(values map[string]string) {
	l := s.link
	for _, name := range slices.Sorted(maps.Keys(values)) {
		l, _ = l.Set(link.NameIn(l.Edited(), name), values[name])
	}
	l, early := l.Mend()
	s.show(l, "duck", releaseRemark("duck", early, l.Count()))
}

// Snap moves a slider's value over a stretch that would do nothing, the way that the gesture is going. A release is 0, or after the
// duck. An interval is 0, or long enough to delay a hop.
func (s *Session) Snap(name, text string) string {
	d := s.draftOf(name)
	values := d.before.Values(d.before.Edited())
	x, _ := strconv.ParseFloat(text, 64)
	switch {
	case name == "release" && x > 0 && x <= values.Number("duck"):
		if values.Number("release") > 0 {
			return "0"
		}
		return link.FormatNumber(values.Number("duck") + 1)
	case name == "interval" && x > 0 && x <= d.idleUpTo:
		if values.Number("interval") > 0 {
			return "0"
		}
		const step = 10
		return link.FormatNumber(step * (math.Floor(d.idleUpTo/step) + 1))
	default:
		return text
	}
}

func (s *Session) draftOf(name string) *draft {
	if s.draft != nil && s.draft.name == name {
		return s.draft
	}
	d := &draft{name: name, before: s.link}
	if name == "interval" {
		if idle := s.State().Idleness(name); idle.To < link.Lookup(name).Max {
			d.idleUpTo = idle.To
		}
	}
	return d
}

// apply returns a link with one key set, or else unchanged, and what the key's control should say.
func apply(before scenario.Link, name, text string) (scenario.Link, Remark) {
	key, qualified := link.Lookup(name), name
	if link.IsParam(name) {
		qualified = link.NameIn(before.Edited(), name)
	}
	refuse := func(allowed string) (scenario.Link, Remark) {
		remark := Refusal(name, key.Label(), allowed, text)
		if key.Course || key.Pattern || key.Text > 0 {
			remark.Typed = text
		}
		return before, remark
	}
	if (key.Optional || key.Course) && meansNone(text) {
		text = link.None
	}
	l := before
	if name == "course" && l.Option("panel") == "reach" {
		var isGap bool
		if l, isGap = withRow(l, text); isGap {
			return l, Remark{}
		}
	}
	l, notice := l.Set(qualified, key.Ungrouped(text))
	if notice != nil || strings.TrimSpace(text) == "" && key.Numeric() && key.Default != "" {
		return refuse(key.AllowedFor(text))
	}
	if (name == "sweep.x" || name == "sweep.y") && l.Option(name) != before.Option(name) {
		l, _ = l.Set(name+"min", "") // the range was the old key's
		l, _ = l.Set(name+"max", "")
	}
	l, early := withWholeHuman(l, before, name).Mend()
	if i := slices.IndexFunc(early, func(n link.Notice) bool { return n.Key == qualified }); i >= 0 {
		return refuse(early[i].Allowed)
	}
	return l, releaseRemark(name, early, l.Count())
}

// meansNone is true of an empty box, and of the word that it shows.
func meansNone(typed string) bool {
	typed = strings.TrimSpace(typed)
	return typed == "" || strings.EqualFold(typed, words.Say("field.none"))
}

// withWholeHuman completes an edit that asks for a human strafer: a sync makes the strafer one,
// and a human who is picked with no hand of their own gets the sync that is usual among players.
func withWholeHuman(l, before scenario.Link, name string) scenario.Link {
	const usualSync = "80"
	now, was := l.Values(l.Edited()), before.Values(l.Edited())
	handless := now.Of("insync") == link.None && now.Of("turn") == link.Lookup("turn").Default
	switch {
	case name == "insync" && now.Of("insync") != link.None:
		l, _ = l.Set(link.NameIn(l.Edited(), "air"), "human")
	case name == "air" && now.Of("air") == "human" && was.Of("air") != "human" && handless:
		l, _ = l.Set(link.NameIn(l.Edited(), "insync"), usualSync)
	}
	return l
}

// Remark is what the control of a key should say of the last edit.
type Remark struct {
	Key, Text string
	Refused   bool
	Typed     string // a refused course or pattern, which is long enough to be worth mending
}

// Refusal is the remark on text that a control does not allow.
func Refusal(name, label, allowed, text string) Remark {
	why := words.Say("edit.refused", "label", label, "allowed", allowed, "typed", link.Quote(text))
	if strings.TrimSpace(text) == "" {
		why = words.Say("edit.empty", "label", label, "allowed", allowed)
	}
	return Remark{Key: name, Text: why, Refused: true}
}

// releaseRemark tells whose releases an edit of a key has set to 0, since they no longer came after the duck.
func releaseRemark(name string, early []link.Notice, scenarios int) Remark {
	var letters []string
	for slot := range scenarios {
		if slices.ContainsFunc(early, func(n link.Notice) bool { return n.Key == link.NameIn(slot, "release") }) {
			letters = append(letters, run.Letter(slot))
		}
	}
	switch {
	case letters == nil:
		return Remark{}
	case scenarios == 1:
		return Remark{Key: name, Text: words.Say("edit.release")}
	default:
		return Remark{Key: name, Text: words.Say("edit.release-of", "letters", words.List(letters))}
	}
}
