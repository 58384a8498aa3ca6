package viewer

import (
	"errors"
	"math"
	"strings"
	"testing"

	"fuser2/app/internal/maptest"
	"fuser2/app/internal/race"
	"fuser2/physics/words"
)

func always(float64) bool { return true }

func pairOf(t *testing.T, files ...file) Pair {
	p, err := Pair{}.WithTrace(race.A, "clean.csv", maptest.File(t, maptest.Path("course-clean.csv")))
	for i := 0; err == nil && i < len(files); i++ {
		p, err = p.With(race.B, files[i].name, &files[i].news)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAPairUsesOnlyItsOwnMap(t *testing.T) {
	demo, its, other := someFiles(t)
	for warning, files := range map[string][]file{
		"": {demo, its}, "The map of A is missing": {demo}, "The map b.bsp is not the one": {other, demo},
	} {
		d, err := pairOf(t, files...).Compare(always)
		if err != nil {
			t.Fatal(err)
		}
		said := words.Paragraph(d.Warnings...)
		if d.BehindMs != 5130 || (d.Map != nil) != (said == "") || !strings.HasPrefix(said, warning) || warning == "" && said != "" {
			t.Errorf("%d ms behind, with %q", d.BehindMs, said)
		}
	}
	if _, err := pairOf(t, demo).Compare(func(done float64) bool { return done < 0.7 }); !errors.Is(err, race.ErrCancelled) {
		t.Errorf("cancelled, it gives %v", err)
	}
}

func TestBothPlayersStartEachSectionTogetherAndTheLoserLeads(t *testing.T) {
	demo, its, _ := someFiles(t)
	d, _ := pairOf(t, demo, its).Compare(always)
	for d.Section = range d.Sections {
		runs, s := d.Runs(), &d.Sections[d.Section]
		route := NewRivalRoute(d.Map, runs, *d.Rivalry())
		players, stage := route.Players(0), route.Stage(0)
		apart := stage.Runs[0].Frames[0].State.Origin.X - stage.Runs[1].Frames[0].State.Origin.X
		lostMs := runs[race.B].Summary.GameMs - runs[race.A].Summary.GameMs
		if math.Abs(players[0].X-players[1].X) > 8 || math.Abs(float64(apart)) > 8 || math.Abs(float64(lostMs-s.LostMs)) > 20 ||
			stage.Followed != int(s.Loser()) {
			t.Errorf("section %d starts at %v, %v apart on the stage, and B loses %d ms", d.Section, players, apart, lostMs)
		}
	}
}
