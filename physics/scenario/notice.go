package scenario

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

// Problem names the key, the value and what is allowed.
func (n Notice) Problem() string {
	if n.Used == "" {
		return "unknown key " + quote(n.Key) + " with value " + quote(n.Value) + ": the keys are " + n.Allowed
	}
	return n.Key + " is " + quote(n.Value) + ", but must be " + n.Allowed
}

// String is Problem, and what was done about it, as sentences for a reader.
func (n Notice) String() string {
	if n.Used == "" {
		return "Ignored the " + n.Problem() + "."
	}
	return n.Problem() + ". Used " + n.Used + " instead."
}

// quote keeps a stranger's text short, and control characters out of terminals.
func quote(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return strconv.Quote(text)
}

func knownKeys() string {
	keys := []string{"v"}
	for i := range params {
		keys = append(keys, params[i].Key)
	}
	for i := range options {
		keys = append(keys, options[i].Key)
	}
	return strings.Join(keys, ", ")
}
