package scenario

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

const maxLinkBytes = 8192

// ErrLinkTooLong refuses a link of more than 8 kB.
var ErrLinkTooLong = errors.New("this link is longer than the limit of 8 kB (8,192 bytes)")

// Parse reads a whole address or only its fragment, however chat apps and wikis
// have mangled it. Each part that cannot be used gives a notice, and the rest
// is kept. The only error is ErrLinkTooLong.
func Parse(address string) (Link, []Notice, error) {
	if len(address) > maxLinkBytes {
		return Link{}, nil, ErrLinkTooLong
	}
	var link Link
	var notices []Notice
	var named [MaxScenarios]bool
	for _, pair := range pairs(address) {
		if slot, i := splitKey(pair.key); i >= 0 {
			named[slot] = true
		}
		if notice := link.write(pair.key, pair.value); notice != nil {
			notices = append(notices, *notice)
		}
	}
	notices = append(notices, link.dropEarlyReleases(named)...)
	for i := range notices {
		link.explain(&notices[i])
	}
	link.closeGaps(named)
	return link.WithScenarios(link.Scenarios()...), notices, nil
}

// NamesKeys reports whether an address says anything to the calculator.
func NamesKeys(address string) bool {
	return len(address) > maxLinkBytes || len(pairs(address)) > 0
}

// write stores one value. A notice about a Param still needs explain.
func (l *Link) write(key, text string) *Notice {
	var value, allowed, used string
	var ok bool
	if slot, i := splitKey(key); i >= 0 {
		value, ok = params[i].read(text)
		l.own[slot][i] = cmp.Or(value, l.own[slot][i])
		allowed = params[i].Allowed()
	} else if i := optionIndex(key); i >= 0 {
		value, ok = options[i].read(text)
		l.options[i] = cmp.Or(value, l.options[i])
		allowed, used = options[i].Allowed(), cmp.Or(l.Option(key), "the default")
	} else if key == "v" {
		ok, allowed, used = text == "1", "1 (a higher one comes from a newer release)", "1"
	} else {
		allowed = knownKeys()
	}
	if ok {
		return nil
	}
	if value != "" && strings.Contains(text, ",") && !strings.Contains(value, ",") && optionIndex(key) < 0 {
		allowed += ", with no thousands separator"
	}
	return &Notice{Key: key, Value: text, Allowed: allowed, Used: used}
}

// explain fills in the value that a Param ended up with, which can depend on later keys.
func (l *Link) explain(notice *Notice) {
	if notice == nil {
		return
	}
	if slot, i := splitKey(notice.Key); i >= 0 {
		s := resolve(&l.own[0], &l.own[slot])
		notice.Used = params[i].Text(&s)
	}
}

// dropEarlyReleases goes from last to first, so that each scenario is judged by
// the release written for the first, not by its replacement.
func (l *Link) dropEarlyReleases(named [MaxScenarios]bool) (notices []Notice) {
	release := paramIndex("release")
	for slot := MaxScenarios - 1; slot >= 0; slot-- {
		if slot > 0 && !named[slot] {
			continue
		}
		s := resolve(&l.own[0], &l.own[slot])
		l.own[slot][release] = formatNumber(s.Release)
		if s.Release != 0 && !s.releases() {
			l.own[slot][release] = "0"
			notices = slices.Insert(notices, 0, Notice{
				Key: Key(slot, "release"), Value: formatNumber(s.Release),
				Allowed: "0, or later than duck (" + formatNumber(s.Duck) + ") and at most 3000",
			})
		}
	}
	return notices
}

// closeGaps makes a link with "c." keys but no "b." keys one of two scenarios.
func (l *Link) closeGaps(named [MaxScenarios]bool) {
	edit := &l.options[optionIndex("edit")]
	for slot := 1; slot < MaxScenarios; slot++ {
		if !named[slot] {
			continue
		}
		l.others++
		l.own[l.others] = l.own[slot]
		if *edit == string(rune('a'+slot)) {
			*edit = string(rune('a' + l.others))
		}
	}
}
