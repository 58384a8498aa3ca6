package job

import (
	"bytes"
	"reflect"
	"testing"

	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/solve"
	"fuser2/physics/table"
)

var (
	someRequest = Request{Solve, "hops=2 & more", []int{0, 3}}
	someNews    = News{
		Done: 0.5, Error: "no luck", Swept: Swept{[]float64{1, -2.5}, []bool{false, true}}, Recording: []byte{0, 32, 255},
		Solution: solve.Answer{Best: "n 2", LateCost: []float64{0, 3}},
		Route:    solve.Route{Hops: []run.Hop{{Number: -7, Technique: "s", Cropped: true}}},
	}
)

func arrivesWholeOrNotAtAll[M *Request | *News](t *testing.T, sent, received M) {
	data := Encode(sent)
	if err := Decode(data, received); err != nil || !reflect.DeepEqual(sent, received) {
		t.Errorf("sent %+v, received %+v: %v", sent, received, err)
	}
	for cut := range data {
		if Decode(data[:cut], received) == nil {
			t.Errorf("%d of %d bytes passed for a message", cut, len(data))
		}
	}
}

func TestMessagesArriveWholeOrNotAtAll(t *testing.T) {
	arrivesWholeOrNotAtAll(t, &someRequest, &Request{})
	arrivesWholeOrNotAtAll(t, &someNews, &News{})
}

func TestALongRunArrivesAsItWasRun(t *testing.T) {
	const link = "fps=1000&hops=60&pattern=s&release=500&air=human&headroom=60&runup=100"
	l, _, _ := scenario.Parse(link)
	arrival, pieces := Arrival{Scenario: l.Scenarios()[0]}, 0
	(&Request{Runs, link, []int{0}}).Do(func(sent News) bool {
		var news News
		if err := Decode(Encode(&sent), &news); err != nil {
			t.Fatal(err)
		}
		arrival.Add(&news.Piece)
		pieces++
		return true
	})
	result, _ := arrival.Scenario.Run()
	want := result.Study()
	want.Findings()
	want.SafeRelease()
	got, err := arrival.Study()
	want.Outline = run.Outline(want.Frames)
	if err != nil || pieces < 3 || !reflect.DeepEqual(got.Run, want.Run) || got.Known.SafeReleaseMs != want.Known.SafeReleaseMs {
		t.Errorf("%d pieces gave %+v, want %+v: %v", pieces, got.Summary, want.Summary, err)
	}
	a, b := table.Jumpstats([]scenario.Study{got}), table.Jumpstats([]scenario.Study{want})
	if !got.Known.Found || !reflect.DeepEqual(a, b) {
		t.Errorf("its jumps are %v, want %v", a, b)
	}
}

func TestAJobEndsWithItsResultOrItsError(t *testing.T) {
	do := func(kind Kind, link string) News {
		return (&Request{Kind: kind, Link: link}).Do(func(news News) bool {
			if news.Done >= 1 {
				t.Errorf("%s: progress claims to be done", link)
			}
			return true
		})
	}
	if news := do(Solve, "hops=4&air=best&ground=none&duck=200"); news.Done != 1 || news.Solution.Best != "n2s2s2n1" {
		t.Errorf("solve: %+v", news)
	}
	if news := do(Sweep, "sweep=frames&hops=1&sweep.x=fog&sweep.xmax=2"); !reflect.DeepEqual(news.Swept.Values, []float64{67, 67}) {
		t.Errorf("sweep: %+v", news)
	}
	if news := do(Sweep, "hops=1&sweep.x=rise&sweep.xmin=-1000&sweep.xmax=0"); !news.Swept.Fatal[0] || news.Swept.Fatal[100] {
		t.Errorf("fatal falls: %v", news.Swept.Fatal)
	}
	const sameAxes = "Both axes are interval. A heat map needs two different keys."
	if news := do(Sweep, "sweep.y=interval"); news.Done != 1 || news.Error != sameAxes {
		t.Errorf("a bad sweep: %+v", news)
	}
	if news := do(Demo, ""); news.Error != "The worker knows no such job." {
		t.Errorf("another worker's job: %+v", news)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(Encode(&someNews))
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second News
		if Decode(data, &first) == nil && (Decode(Encode(&first), &second) != nil || !bytes.Equal(Encode(&first), Encode(&second))) {
			t.Errorf("%+v came back as %+v", first, second)
		}
	})
}
