package scenario

import "fuser2/internal/link"

// MaxScenarios is how many scenarios a link can compare.
const MaxScenarios = link.MaxScenarios

// ErrLinkTooLong refuses a link of more than 8 kB.
var ErrLinkTooLong = link.ErrTooLong

// Link is up to four scenarios and the options for showing them. The zero Link
// is the default scenario. Links are values: methods return changed copies.
//
// It remembers which keys each scenario has of its own, so that a change to the
// first reaches the others wherever they have not said otherwise.
type Link link.Link

// Parse reads a whole address or only its fragment, however chat apps and wikis
// have mangled it. Each part that cannot be used gives a notice, and the rest
// is kept. The only error is ErrLinkTooLong.
func Parse(address string) (Link, []Notice, error) {
	l, notices, err := link.Parse(address)
	return Link(l.WithScenarios(l.Scenarios()...)), mapped(notices, func(n link.Notice) Notice { return Notice(n) }), err
}

// NamesKeys reports whether an address says anything to the calculator.
func NamesKeys(address string) bool { return link.NamesKeys(address) }

// Key returns a Param's key as a link writes it for the scenario at an index: "fps", "b.fps".
func Key(index int, key string) string { return link.NameIn(index, key) }

// Scenarios returns the link's one to four scenarios.
func (l Link) Scenarios() []Scenario { return mapped(link.Link(l).Scenarios(), fromValues) }

// WithScenarios returns the link with its options kept and these scenarios,
// each written as briefly as can be. Any past MaxScenarios are left out.
func (l Link) WithScenarios(scenarios ...Scenario) Link {
	return Link(link.Link(l).WithScenarios(mapped(scenarios, Scenario.values)...))
}

// Set returns the link with a key changed, as if "&key=text" were added to it.
// The key is an option, or a Param with or without "b.", "c." or "d." before
// it. Empty text resets an option. A value that is not allowed gives a notice.
func (l Link) Set(key, text string) (Link, *Notice) {
	changed, notice := link.Link(l).Set(key, text)
	return Link(changed), (*Notice)(notice)
}

// String returns the fragment, without "#": the version, and only what differs from the defaults.
func (l Link) String() string { return link.Link(l).Brief() }

// Option returns the value of an option, or its default. An unknown key gives "".
func (l Link) Option(key string) string { return link.Link(l).Option(key) }

// OptionNumber returns a numeric option, and whether it has a value.
func (l Link) OptionNumber(key string) (float64, bool) { return link.Link(l).OptionNumber(key) }

// OptionList returns the words of a list option.
func (l Link) OptionList(key string) []string { return link.Link(l).OptionList(key) }

// Edited is the index of the scenario that the "edit" option names, or 0 if there is none such.
func (l Link) Edited() int { return link.Link(l).Edited() }

// Notice tells of a part of a link that could not be used as written.
type Notice struct {
	Key, Value string // as written
	Allowed    string // the values, or for an unknown key the keys, that would do
	Used       string // the value used instead; empty for an unknown key
}

// Problem names the key, the value and what is allowed.
func (n Notice) Problem() string { return link.Notice(n).Problem() }

// String is Problem, and what was done about it, as sentences for a reader.
func (n Notice) String() string { return link.Notice(n).String() }
