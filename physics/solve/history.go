package solve

import (
	"slices"

	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

// history is a list of moves, latest first, whose tail is shared between nodes.
type history struct {
	move    scenario.Move
	earlier *history
}

func (h *history) pattern() (pattern link.Pattern) {
	for ; h != nil; h = h.earlier {
		pattern = append(pattern, h.move)
	}
	slices.Reverse(pattern)
	return pattern
}
