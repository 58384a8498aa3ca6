package chart

import (
	"slices"
	"testing"
)

func TestCaptionsBreakBetweenWords(t *testing.T) {
	for text, want := range map[string][]string{
		"stamina über all else": {"stamina", "über all", "else"},
		"exactly 10":            {"exactly 10"},
		"#v=1&fps=144&hops=2":   {"#v=1", "&fps=144", "&hops=2"},
		"nnnnnnnnnnss":          {"nnnnnnnnnn", "ss"},
	} {
		if got := wrap(text, 10); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
