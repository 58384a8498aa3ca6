package link

import (
	"strconv"
	"strings"
)

// Notice tells of a part of a link that could not be used as written.
type Notice struct {
	Key, Value string // as written
	Allowed    string // the values, or for an unknown key the keys, that would do
	Used       string // the value used instead; empty for an unknown key
}

func unknownKey(name, text string) *Notice {
	names := []string{"v"}
	for _, keys := range [][]Key{params[:], options[:]} {
		for i := range keys {
			names = append(names, keys[i].Name)
		}
	}
	return &Notice{Key: name, Value: text, Allowed: strings.Join(names, ", ")}
}

// Problem names the key, the value and what is allowed.
func (n Notice) Problem() string {
	if n.Used != "" {
		return n.Key + " is " + Quote(n.Value) + ", but must be " + n.Allowed
	}
	problem := "unknown key " + Quote(n.Key) + " with value " + Quote(n.Value)
	if meant := nearestName(n.Key); meant != "" {
		problem += " (did you mean " + meant + "?)"
	}
	return problem + ": the keys are " + n.Allowed
}

// String is Problem, and what was done about it, as sentences for a reader.
func (n Notice) String() string {
	if n.Used == "" {
		return "Ignored the " + n.Problem() + "."
	}
	return n.Problem() + ". Used " + n.Used + " instead."
}

// Quote keeps a stranger's text short, and control characters out of terminals.
func Quote(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return strconv.Quote(text)
}
