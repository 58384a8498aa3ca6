package viewer

import (
	"strings"
	"testing"

	"fuser2/app/internal/job"
	"fuser2/app/internal/maptest"
	"fuser2/app/internal/review"
	"fuser2/app/internal/session"
	"fuser2/app/internal/story/recap"
)

type file struct {
	name string
	news job.News
}

func someFiles(t *testing.T) (demo, its, other file) {
	r := maptest.Record(maptest.Testbed(t), maptest.Reference(t, "course-slips.csv"))
	return file{"a.dem", job.News{Recording: r.Pack()}},
		file{"testbed.bsp", job.News{Map: job.MapFile{Data: maptest.File(t, maptest.Path("testbed.bsp"))}}},
		file{"b.bsp", job.News{Map: job.MapFile{Data: maptest.Build()}}}
}

func take(d *Demo, files ...file) (err error) {
	for _, f := range files {
		err = d.Take(f.name, &f.news)
	}
	return err
}

func TestADemoAndAMapMeetInAnyOrder(t *testing.T) {
	demo, its, other := someFiles(t)
	both := file{"a.zip", job.News{Recording: demo.news.Recording, Map: job.MapFile{Data: its.news.Map.Data, Name: its.name}}}
	for i, test := range []struct {
		files          []file
		onMap, refused bool
		note           string
	}{
		{[]file{demo, its}, true, false, ""}, {[]file{its, demo}, true, false, ""}, {[]file{both}, true, false, ""},
		{[]file{both, demo}, true, false, ""}, {[]file{both, other}, true, true, ""},
		{[]file{demo}, false, false, "The map would"}, {[]file{demo, other}, false, true, "The map would"},
		{[]file{its}, false, false, "The map testbed.bsp is open."}, {[]file{other, demo}, false, false, "The map b.bsp is not"},
	} {
		d := NewDemo(session.Open(""))
		err := take(d, test.files...)
		if (err != nil) != test.refused || (d.Map != nil) != test.onMap || test.onMap && d.Review.Explained() != 1 ||
			!strings.HasPrefix(d.MapNote, test.note) || test.note == "" && d.MapNote != "" {
			t.Errorf("row %d: %v, %q", i, err, d.MapNote)
		}
	}
}

func TestAMapKeepsTheChosenWhatIfAndAFriendWithNoneReadsTheSame(t *testing.T) {
	demo, its, _ := someFiles(t)
	d, friend := NewDemo(session.Open("")), NewDemo(session.Open(""))
	_ = take(d, demo)
	d.Choose(0)
	d.Suppose(review.ChangePrestrafe)
	d.SupposeValue("100")
	if err := take(d, its); err != nil || !strings.Contains(d.Jump.Outcome, "You would have missed the block.") {
		t.Fatal(err, d.Jump.Outcome)
	}
	const relayed = " These figures were found on the map by whoever made the link."
	figures := recap.JumpFigures(d.Jump.Clip)
	if err := friend.Visit(d.Jump.Link); err != nil || strings.Replace(friend.Jump.Outcome, relayed, "", 1) != d.Jump.Outcome ||
		recap.JumpFigures(friend.Jump.Clip) != figures || !strings.Contains(figures, "makes a block of 180 units") {
		t.Fatal(err, friend.Jump.Outcome, figures)
	}
	friend.SupposeValue("200")
	if !strings.Contains(friend.Jump.Outcome, "This replay has no map") {
		t.Error(friend.Jump.Outcome)
	}
	if err := take(friend, its); err != nil || friend.Map == nil || !friend.FromLink {
		t.Error(err)
	}
}
