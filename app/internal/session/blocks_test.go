package session

import "testing"

func TestBlocksAreEditedWhereTheLinkKeepsThem(t *testing.T) {
	for _, c := range []struct {
		from, want string
		edit       func(*Session)
	}{
		{"panel=reach", "v=1&panel=reach&reach.gap=200&reach.rise=8", func(s *Session) { s.Set("course", "g200l128r8") }},
		{"panel=reach", "v=1&course=g240l64&panel=jump", func(s *Session) { s.Set("course", "g240l64") }},
		{"panel=jump&reach.gap=99", "v=1&course=g90l128&panel=jump&reach.gap=99", func(s *Session) { s.Set("course", "g90l128") }},
		{"course=g9l9&air=best&panel=jump", "v=1&air=best&course=g9l9g9l9&panel=jump", func(s *Session) { s.AddBlock(0) }},
		{"course=g9l9&panel=jump", "v=1&speed=273&air=human&insync=81&ease=1&course=g9l9g9l9&panel=jump",
			func(s *Session) { s.AddBlock(0) }},
		{"course=g9l9&panel=jump", "v=1&course=g9l9&panel=jump", func(s *Session) { s.RemoveBlock(0) }},
		{"course=g9l9r2&pattern=tsj5&panel=jump", "v=1&hops=2&pattern=ts&panel=reach&reach.gap=9&reach.rise=2", func(s *Session) {
			s.AskOfOwnHops(s.State().Edited())
		}},
	} {
		s := Open(c.from)
		c.edit(s)
		if got := s.Link().Fragment(); got != c.want {
			t.Errorf("%s became %s, want %s", c.from, got, c.want)
		}
	}
}

func TestAPageAboutAJumpShowsOneWhateverItsAddress(t *testing.T) {
	s := Open("course=g240l128&panel=jump")
	s.Visit(s.Link(), "#fps=250&panel=hops")
	if got := s.Link().Fragment(); got != "v=1&fps=250&panel=jump" || Row(s.Link()).String() != "g240l128" {
		t.Errorf("got %s, with the blocks %s", got, Row(s.Link()))
	}
}
