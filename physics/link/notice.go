package link

import (
	"cmp"
	"strconv"

	"fuser2/physics/words"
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
	return &Notice{Key: name, Value: text, Allowed: words.Series(names)}
}

// Problem names the key, the value and what is allowed.
func (n Notice) Problem() string { return n.problem().Error() }

func (n Notice) problem() error {
	if n.Used != "" {
		return words.Error("notice.bad-value", "key", n.Key, "value", Quote(n.Value), "allowed", n.Allowed)
	}
	return words.Error("notice.unknown-key", "key", Quote(n.Key), "value", Quote(n.Value), "meant", n.meant(), "keys", n.Allowed)
}

func (n Notice) meant() string { return cmp.Or(nearestName(n.Key), "none") }

// String is Problem, and what was done about it, as sentences for a reader.
func (n Notice) String() string {
	if n.Used == "" {
		return words.Say("notice.ignored-key", "key", Quote(n.Key), "value", Quote(n.Value), "meant", n.meant(), "keys", n.Allowed)
	}
	return words.Paragraph(words.Sentence(n.problem()), words.Say("notice.used", "used", n.Used))
}

// Quote keeps a stranger's text short, and control characters out of terminals.
func Quote(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return strconv.Quote(text)
}
