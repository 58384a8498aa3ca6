package session

import (
	"testing"

	"fuser2/physics/scenario"
)

func TestAskingForAHumanGivesAWholeOne(t *testing.T) {
	for _, c := range []struct{ address, name, text, want string }{
		{"v=1", "air", "human", "v=1&air=human&insync=80"},
		{"turn=200", "air", "human", "v=1&air=human&turn=200"},
		{"insync=50", "air", "human", "v=1&air=human&insync=50"},
		{"air=best", "insync", "0", "v=1&air=human&insync=0"},
		{"air=human&insync=50", "insync", "", "v=1&air=human"},
		{"b.fps=60&edit=b", "insync", "70", "v=1&b.fps=60&b.air=human&b.insync=70&edit=b"},
	} {
		l, _, _ := scenario.Link{}.Visit(c.address)
		if got, remark := apply(l, c.name, c.text); got.Fragment() != c.want || remark.Text != "" {
			t.Errorf("%s with %s=%s is %s: %s", c.address, c.name, c.text, got.Fragment(), remark.Text)
		}
	}
}
