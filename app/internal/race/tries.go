package race

import (
	"slices"

	"fuser2/physics"
)

const (
	longestSlip  = 640 // units that a failed try may go on for after it leaves the route
	leastLoop    = 64  // units of way that a try must waste
	mostSearched = 64  // marks of one cell, which bounds the work where a run passes often
)

// laterRoute is the route from some mark to the finish, as a stack with the finish at the bottom.
type laterRoute struct {
	marks []mark
	stack []int
	near  grid // of places in the stack
}

// findRoute leaves out the failed tries. One ends in a teleport or a drop, after which the run comes back and gets past that place.
// It is cut from where it leaves the route to where the next try passes there, so the time is lost at the place of the slip.
func (t *track) findRoute(work *job) {
	later := laterRoute{marks: t.marks, near: grid{}}
	t.fell = map[int]bool{}
	for i := len(t.marks) - 1; i >= 0 && work.goesOn(len(t.marks)-i, len(t.marks), markCost); i-- {
		if slip, retry, failed := later.retryOf(i); failed {
			t.fell[t.marks[i].moment] = !t.marks[i+1].teleported
			later.cutTo(retry)
			i = slip
		}
		later.near.add(t.marks[i].at, len(later.stack))
		later.stack = append(later.stack, i)
	}
	slices.Reverse(later.stack)
	t.route = later.stack
}

func (r *laterRoute) cutTo(place int) {
	for len(r.stack) > place+1 {
		r.near.removeLatest(r.marks[r.stack[len(r.stack)-1]].at)
		r.stack = r.stack[:len(r.stack)-1]
	}
}

// retryOf tells whether a try fails at a mark. If so, slip is its last mark on the route, and retry that place in the stack.
func (r *laterRoute) retryOf(end int) (slip, retry int, failed bool) {
	if end+1 == len(r.marks) {
		return 0, 0, false
	}
	last, teleports := &r.marks[end], r.marks[end+1].teleported
	if !teleports && last.dropsFrom < 0 {
		return 0, 0, false
	}
	for slip = end; slip >= 0 && last.flatWay-r.marks[slip].flatWay <= longestSlip; slip-- {
		if retry, found := r.nextPass(&r.marks[slip]); found {
			return slip, retry, r.getsPast(retry, end-slip, last, teleports)
		}
		if r.marks[slip].teleported || !teleports && slip <= last.dropsFrom {
			break
		}
	}
	return 0, 0, false
}

// nextPass finds where the later route first comes back to a mark.
func (r *laterRoute) nextPass(m *mark) (place int, found bool) {
	comesBack := func(place int) bool {
		again := &r.marks[r.stack[place]]
		level := again.at.z-m.at.z < physics.DefaultStepSize // lower than that, the try has slipped already
		return level && m.meets(again) && again.flatWay-m.flatWay > again.at.minus(m.at).flat().length()+leastLoop
	}
	place = -1
	for _, list := range r.near.around(m.at) {
		for _, other := range list[max(len(list)-mostSearched, 0):] {
			if int(other) > place && comesBack(int(other)) {
				place = int(other)
			}
		}
	}
	for place > 0 && m.at.apart(r.marks[r.stack[place-1]].at) < m.at.apart(r.marks[r.stack[place]].at) {
		place--
	}
	return place, place >= 0
}

// getsPast tells a retry from another lap, which takes the same teleport or the same drop within about as many marks.
func (r *laterRoute) getsPast(retry, marks int, end *mark, teleports bool) bool {
	const spare = reach / markSpacing
	if retry == 0 {
		return false
	}
	for place := retry; place >= max(retry-marks-spare, 0); place-- {
		m := &r.marks[r.stack[place]]
		if teleports && place < retry && m.teleported || !teleports && m.at.z < end.at.z+leastDrop/2 {
			return false
		}
	}
	return true
}
