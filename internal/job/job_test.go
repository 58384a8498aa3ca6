package job

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"fuser2/physics/solve"
)

var (
	someRequest = Request{Solve, "hops=2 & more"}
	someNews    = News{0.5, "no luck", []float64{1, -2.5}, solve.Answer{Best: "n 2", Normal: "n", Standup: "s", LateCost: []float64{0, 3}}, []byte{0, 32, 255}}
)

func TestMessagesArriveWholeOrNotAtAll(t *testing.T) {
	for _, c := range []struct{ sent, received Message }{{&someRequest, &Request{}}, {&someNews, &News{}}} {
		data := Encode(c.sent)
		if err := Decode(data, c.received); err != nil || !reflect.DeepEqual(c.sent, c.received) {
			t.Errorf("sent %+v, received %+v: %v", c.sent, c.received, err)
		}
		for cut := range data {
			if Decode(data[:cut], c.received) == nil {
				t.Errorf("%d of %d bytes passed for a message", cut, len(data))
			}
		}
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
	if news := do(Sweep, "sweep=frames&hops=1&sweep.x=fog&sweep.xmax=2"); !reflect.DeepEqual(news.Values, []float64{67, 67}) {
		t.Errorf("sweep: %+v", news)
	}
	if news := do(Sweep, "sweep.y=interval"); news.Done != 1 || !strings.Contains(news.Error, "two different keys") {
		t.Errorf("a bad sweep: %+v", news)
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
