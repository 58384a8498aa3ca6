package reach

import (
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/words"
)

// Grid tells who can cross one gap, and how.
type Grid struct {
	Kinds  []run.Kind // of the rows, the plainest first
	Levels []string   // of the columns: the names of link.Skills, and then solve.Perfect for a machine
	Cells  []Cell     // row by row
}

// Cell is one technique at one level of skill. Lengths are in units.
type Cell struct {
	Scenario scenario.Scenario // plays the try over the blocks
	Makes    bool              // that run gets to the last block alive

	// Margin is the gap to spare, and negative if the jump is short. It is 0 if the block is too high or the technique is barred.
	// A cell with a margin that is neither made nor Fatal has the reach, but no try was found that stops on the block.
	Margin    float64
	TooHighBy float64 // by which the block is over the feet at their highest, or 0
	Fatal     bool    // the jump lands, and the fall kills
	Barred    bool    // the server or a low ceiling allows no double duck
}

// GridQuestion keeps only what a scenario's grid depends on, so it is equal for scenarios with the same grid.
func GridQuestion(s scenario.Scenario) scenario.Scenario {
	question := scenario.Default(s.Settings.Game)
	question.FPS, question.OldEngine, question.Settings = s.FPS, s.OldEngine, s.Settings
	question.Course, question.Pit, question.Headroom = s.Course, s.Pit, s.Headroom
	if row, _ := link.ParseCourse(s.Course); row != nil {
		question.Course = row.String()
	}
	return question
}

// GridOf tries each technique at each level, for a scenario whose course is one block.
// progress gets the share done, and returns false to cancel.
func GridOf(s scenario.Scenario, progress func(done float64) bool) (Grid, error) {
	question := GridQuestion(s)
	if _, err := scenario.NewChain(question); err != nil {
		return Grid{}, err
	}
	row, _ := link.ParseCourse(question.Course)
	if len(row) != 1 {
		return Grid{}, words.Error("grid.not-one-block")
	}
	grid := Grid{Kinds: []run.Kind{plainJump(&question, row[0]), run.CountJump, run.DoubleCountJump, run.Bhop, run.StandupBhop}}
	var players []scenario.Scenario
	grid.Levels, players = levelsOf(question)
	for _, kind := range grid.Kinds {
		for _, player := range players {
			if !progress(float64(len(grid.Cells)) / float64(len(grid.Kinds)*len(players))) {
				return Grid{}, words.Error("reach.cancelled")
			}
			grid.Cells = append(grid.Cells, newAttempter(player, kind, row[0]).cell())
		}
	}
	return grid, nil
}

// plainJump is a high jump if the pit is deep enough for the starting block to have edge friction.
func plainJump(question *scenario.Scenario, block link.Block) run.Kind {
	const frictionDepth = 70
	values := question.Values()
	if values.Number("pit")-min(block.Rise, 0) >= frictionDepth {
		return run.HighJump
	}
	return run.LongJump
}

// levelsOf returns each level's name and its player. A machine starts as fast as the best person, and also keeps under the cap.
func levelsOf(question scenario.Scenario) (names []string, players []scenario.Scenario) {
	machine := question
	machine.Air = scenario.AirCap
	for _, skill := range &link.Skills {
		person := question.WithHand(skill.Hand)
		person.Speed, person.Ease = skill.PrestrafeAt(question.Settings.MaxSpeed), true
		names, players, machine.Speed = append(names, skill.Name), append(players, person), person.Speed
	}
	return append(names, solve.Perfect), append(players, machine)
}
