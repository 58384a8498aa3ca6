package session

import (
	"slices"
	"strconv"

	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

// Row is the edited scenario's course.
func Row(l scenario.Link) link.Course {
	values := l.Values(l.Edited())
	row, _ := link.ParseCourse(values.Of("course"))
	return row
}

// WithBlock spells a row with one block changed, as far as the limits allow.
func WithBlock(row link.Course, index int, block link.Block) string {
	row = slices.Clone(row)
	row[index] = block.Nearest()
	return row.String()
}

// AddBlock copies a block of the edited scenario's course, or starts one.
func (s *Session) AddBlock(after int) {
	if row := Row(s.link); row == nil {
		s.Set("course", link.Course{{Gap: 160, Length: 64}}.String())
	} else if len(row) < link.MaxBlocks {
		s.Set("course", slices.Insert(row, after+1, row[after]).String())
	}
}

// RemoveBlock drops a block of the edited scenario's course.
func (s *Session) RemoveBlock(index int) {
	if row := Row(s.link); index < len(row) {
		s.Set("course", slices.Delete(row, index, index+1).String())
	}
}

// SetHand makes the edited scenario's strafer a human.
func (s *Session) SetHand(hand link.Hand) {
	s.SetTogether(map[string]string{
		"air": "human", "strafes": strconv.Itoa(hand.Strafes),
		"turn": link.FormatNumber(hand.Turn), "switch": link.FormatNumber(hand.Switch),
	})
}

// Become changes those keys of the edited scenario in which it differs from another.
func (s *Session) Become(other scenario.Scenario) {
	now, changes := s.link.Values(s.link.Edited()), map[string]string{}
	for i, value := range other.Values() {
		if value != now[i] {
			changes[link.Params()[i].Name] = value
		}
	}
	s.SetTogether(changes)
}
