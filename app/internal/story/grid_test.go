package story

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fuser2/physics/reach"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

func gridFor(t *testing.T, keys string) (scenario.Scenario, *reach.Grid) {
	t.Helper()
	s := parse(t, "v=1&"+keys).Scenarios()[0]
	grid, err := reach.GridOf(s, goOn)
	if err != nil {
		t.Fatal(err)
	}
	return s, &grid
}

func TestTheGridsAnswers(t *testing.T) {
	for keys, want := range map[string]string{
		"course=g240l128&pit=32": "Yes, a skilled player makes it with a long jump, with 10.9 spare units.",
		"course=g200l128":        "Yes, a beginner makes it with a high jump, with 10.4 spare units.",
		"course=g285l128": "Yes, but only a machine makes it with a count jump, with 0.3 spare units. " +
			"No level makes it with a plain high jump.",
		"course=g320l128":      "No, not with these techniques. The best try, a double count jump by a machine, is 32.9 units short.",
		"course=g100l128r70":   "No, not with these techniques. The block is 7.0 units too high for the best try, a high jump.",
		"course=g300l600r-900": "No, not with these techniques. A high jump gets there, but the fall kills the player.",
	} {
		reads(t, GridAnswer(gridFor(t, keys)), want+" The levels of skill are estimates.")
	}
}

func TestTheGridAgreesWithThePresets(t *testing.T) {
	const gap = 200
	_, shallow := gridFor(t, "course=g200l300&pit=32")
	_, deep := gridFor(t, "course=g200l300")
	for slug, cells := range map[string][]reach.Cell{
		"long-jump": shallow.Cells, "high-jump": deep.Cells, "count-jump": shallow.Cells[5:], "double-count-jump": shallow.Cells[10:],
		"bhop": shallow.Cells[15:], "standup-bhop": shallow.Cells[20:],
	} {
		preset := NamedJumps[slices.IndexFunc(NamedJumps, func(p Preset) bool { return p.Slug == slug })]
		studies := play(t, preset.Link)
		for slot, column := range []int{3, 2, 0, 4} {
			want := lastJump(&studies[slot]).Distance
			if slug == "high-jump" { // its distance lies along an angled flight, from a take-off before the edge
				r, jump := &studies[slot], lastJump(&studies[slot])
				from, to := r.Before(jump.Frame).Origin, r.Frames[jump.Last].State.Origin
				want = float64(from.X-r.World.Boxes()[0].Max.X) + 16 + (want-32)*float64(to.X-from.X)/from.DistanceTo(to)
			}
			near(t, fmt.Sprint(slug, " at level ", column), gap+cells[column].Margin, want, 1.5)
		}
	}
}

func TestWhatIsSaidOfAGridHoldsInItsRuns(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	players := []string{"a beginner", "an average player", "a skilled player", "an expert", "a machine"}
	for range 40 {
		keys := fmt.Sprintf("course=g%dl64r%d&", 190+random.IntN(120), []int{0, 0, 20, 58, 66, -40, -900}[random.IntN(7)]) +
			[]string{"pit=32", "unduck=1", "headroom=12", "fps=60", "game=hl"}[random.IntN(5)]
		s, g := gridFor(t, keys)
		_, _, rows := GridTexts(s, g)
		lowest, lowestPlain := len(players), len(players)
		for i, cell := range g.Cells {
			result, _ := cell.Scenario.Run()
			made, text, sentence := Finishes(result.AsRun()), CellText(g, i), CellSentence(g, i)
			wellFormed(t, sentence)
			if made != strings.HasPrefix(text, "+") || made != strings.Contains(sentence, "makes it") || rows[i/5][1+i%5] != text {
				t.Errorf("%s: made is %v, but: %s, %s", keys, made, text, sentence)
			}
			if made {
				lowest = min(lowest, i%5)
			}
			if made && i < 5 {
				lowestPlain = min(lowestPlain, i)
			}
		}
		answer, easiest := GridAnswer(s, g), EasiestCell(g)
		wellFormed(t, answer)
		switch {
		case lowest == len(players):
			says(t, answer, "No, not with these techniques.")
			if slices.ContainsFunc(g.Cells, func(c reach.Cell) bool { return c.Margin < 0 && c.Margin > g.Cells[easiest].Margin }) {
				t.Errorf("%s: cell %d is not the closest", keys, easiest)
			}
		case lowestPlain == len(players):
			says(t, answer, "Yes", players[lowest]+" makes it", "No level makes it with a plain")
		case lowestPlain > lowest:
			says(t, answer, "Yes", players[lowest]+" makes it", "needs "+players[lowestPlain])
		default:
			says(t, answer, "Yes", players[lowest]+" makes it with a "+g.Kinds[0].Name(), words.Fixed(g.Cells[easiest].Margin, 1))
		}
	}
}
