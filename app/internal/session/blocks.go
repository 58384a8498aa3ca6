package session

import (
	"slices"

	"fuser2/physics/link"
	"fuser2/physics/reach"
	"fuser2/physics/scenario"
)

// landingLength is that of the block beyond a bare gap, in units.
const landingLength = 128

// AsksAboutAJump reports whether a link's panel is one of those that "Can this jump be made?" shows.
func AsksAboutAJump(l scenario.Link) bool {
	return slices.Contains([]string{"jump", "course", "reach"}, l.Option("panel"))
}

// Row is the blocks that a link asks about: the edited scenario's course, or else the gap of the Reach options.
func Row(l scenario.Link) link.Course {
	values := l.Values(l.Edited())
	if row, _ := link.ParseCourse(values.Of("course")); row != nil && l.Option("panel") != "reach" {
		return row
	}
	target := reach.TargetOf(l)
	return link.Course{link.Block{Gap: target.Gap, Length: landingLength, Rise: target.Rise}.Nearest()}
}

// withRow takes a link with panel=reach, whose scenario has no part in the blocks. A bare gap goes into its options.
// Any other row becomes a course.
func withRow(l scenario.Link, text string) (changed scenario.Link, isGap bool) {
	row, _ := link.ParseCourse(text)
	if len(row) != 1 || row[0].Length != landingLength {
		l, _ = l.Set("panel", "jump")
		return l, false
	}
	l, _ = l.Set("reach.gap", link.FormatNumber(row[0].Gap))
	l, _ = l.Set("reach.rise", link.FormatNumber(row[0].Rise))
	return l, true
}

// WithBlock spells a row with one block changed, as far as the limits allow.
func WithBlock(row link.Course, index int, block link.Block) string {
	row = slices.Clone(row)
	row[index] = block.Nearest()
	return row.String()
}

// AddBlock copies a block of the Row.
func (s *Session) AddBlock(after int) {
	row := Row(s.link)
	if len(row) == link.MaxBlocks {
		return
	}
	s.lengthen(func() { s.Set("course", slices.Insert(row, after+1, row[after]).String()) })
}

// SetRow asks about a row that was measured on a map, with its keys.
func (s *Session) SetRow(keys [][2]string) {
	s.lengthen(func() {
		s.Set("panel", "jump")
		for _, key := range keys {
			s.Set(key[0], key[1])
		}
	})
}

// lengthen makes a change that may turn one gap into a row. A row is planned for the scenario's own strafer,
// which the grid did not need, so a scenario with none gets a skilled player.
func (s *Session) lengthen(change func()) {
	const skilled = 2
	wasGap := len(Row(s.link)) == 1 && s.link.Option("panel") == "jump"
	change()
	if edited := s.link.Scenarios()[s.link.Edited()]; wasGap && len(Row(s.link)) > 1 && edited.Air == scenario.AirNone {
		s.SetTogether(link.Skills[skilled].Keys(edited.Settings.MaxSpeed))
	}
}

// RemoveBlock drops a block of the Row, unless it is the only one.
func (s *Session) RemoveBlock(index int) {
	if row := Row(s.link); index < len(row) && len(row) > 1 {
		s.Set("course", slices.Delete(row, index, index+1).String())
	}
}

// AskOfOwnHops turns the question about one gap into what the hops of a try at it can reach, for the reader to change.
func (s *Session) AskOfOwnHops(try scenario.Scenario) {
	block := Row(s.link)[0]
	pattern, _ := link.ParsePattern(try.Pattern)
	for i := range pattern {
		pattern[i].Early = 0
	}
	try.Course, try.Pattern, try.Hops = "", pattern.String(), len(pattern)
	l, _ := s.link.WithScenarios(try).Set("panel", "reach")
	l, _ = withRow(l, link.Course{{Gap: block.Gap, Length: landingLength, Rise: block.Rise}}.String())
	s.replace(l)
}
