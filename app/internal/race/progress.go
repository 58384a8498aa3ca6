package race

import "fuser2/physics/words"

// ErrCancelled is the result of work whose progress function returned false.
var ErrCancelled = words.Error("race.cancelled")

// What one turn of a loop costs, as frames that are only looked at.
const (
	frameCost = 1
	stepCost  = 4  // a frame of physics
	markCost  = 64 // a search around a mark

	costPerReport = 4096 // a few ms in a browser
)

// job reports the progress of work that comes in stages.
type job struct {
	report    func(done float64) bool // nil for none
	from, to  float64                 // the present stage's share of the whole
	done      float64
	spent     int
	cancelled bool
}

// stage begins the next one, which ends at a share of the whole.
func (j *job) stage(to float64) { j.from, j.to = j.to, to }

// goesOn is called for turn i of the stage's count. Once it is false, it stays so.
func (j *job) goesOn(i, count, cost int) bool {
	j.spent += cost
	if j.spent >= costPerReport && j.report != nil && !j.cancelled {
		j.spent, j.done = 0, max(j.done, j.from+(j.to-j.from)*float64(i)/float64(count))
		j.cancelled = !j.report(j.done)
	}
	return !j.cancelled
}
