package recap

import (
	"strings"
	"testing"

	"fuser2/app/internal/review"
	"fuser2/physics"
	"fuser2/physics/table"
)

// firstRow gives each cell of a table's first row after its heading.
func firstRow(t table.Table) string {
	var cells []string
	for i, column := range t.Columns {
		cells = append(cells, column.Heading()+" "+t.Rows[0][i].Text)
	}
	return t.Title + ": " + strings.Join(cells, "; ")
}

func TestEachFigureOfAJumpStandsUnderItsHeading(t *testing.T) {
	v, j := sample()
	expect(t, firstRow(Jumps(v, v.Jumps)), "Jumps, recorded: Time 0:16.37; Kind sbj; FOG (frames) 4+; Stamina (ms) 500; "+
		"Prestrafe (u/s) 310.4; Cropped no; Distance (units) 231.57; Maxspeed (u/s) 333.3; Strafes 2; Sync (%) 87; Notes ")
	j.Fog = j.Frame
	expect(t, Jumps(v, v.Jumps).Rows[0][2].Text, "1")
	v.Recording.Complete = false
	expect(t, Jumps(v, nil).Title, "Jumps, recorded, approximate")
	expect(t, firstRow(Strafes(v, j)), "Strafes of the jump at 0:16.37, recorded, approximate: "+
		"Strafe 1; Key A; Gain (u/s) 12.34; Loss (u/s) 0.50; Frames 14; Sync (%) 93")
}

func TestAJumpsNoteNamesItsGravestFlaw(t *testing.T) {
	v, j := sample()
	j.Failed = true
	expect(t, noteOn(v, j), "fell below its take-off")
	v.Notes[j.Last].Unexplained = true
	expect(t, noteOn(v, j), "touched something")
	j.Landed = false
	expect(t, noteOn(v, j), "has not landed")
}

func TestEachCauseStandsUnderItsHeadingAndTheExplainedShareIsRoundedDown(t *testing.T) {
	v, _ := sample()
	v.Run.Start.Velocity.X, v.Run.Frames[2].State.Velocity.X = 250, 228
	v.Run.Frames[0].Report.Budget = physics.Budget{Strafing: 1, Running: 2, Friction: -3, EdgeFriction: -4, Stamina: -5, Cap: -6}
	v.Notes[2] = review.Note{Other: -7, Unexplained: true}
	expect(t, firstRow(Causes(v, Stretch{Name: "All", To: 3})), "Where the speed went, by stepping each frame: Stretch All; "+
		"Start (u/s) 250.0; Strafing (u/s) 1.0; Ground keys (u/s) 2.0; Friction (u/s) -3.0; Edge friction (u/s) -4.0; "+
		"Stamina (u/s) -5.0; Cap (u/s) -6.0; Other (u/s) -7.0; End (u/s) 228.0; Explained (% of frames) 66.6")
}
