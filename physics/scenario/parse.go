package scenario

import (
	"cmp"
	"slices"
	"strconv"

	"fuser2/physics/link"
	"fuser2/physics/words"
)

// Parse reads a whole address or only its fragment, however chat apps and wikis
// have mangled it. Each part that cannot be used gives a notice, and the rest
// is kept. The only error is ErrLinkTooLong.
func Parse(address string) (Link, []Notice, error) {
	l, notices, err := Link{}.Visit(address)
	notices = slices.DeleteFunc(notices, func(n Notice) bool { return n.Kept })
	if len(notices) == 0 {
		notices = nil
	}
	return l.withValues(l.allValues()), notices, err
}

// NamesKeys reports whether an address says anything to the calculator.
func NamesKeys(address string) bool {
	entries, err := link.Entries(address)
	return err != nil || entries != nil
}

// Visit is Parse for an address of a page that shows l by itself. Only a scenario's keys replace l; options alone
// change how it is shown. A scenario keeps every key that the address gives it, even where it equals the first's.
// Its notices include those that only warn.
func (l Link) Visit(address string) (Link, []Notice, error) {
	entries, err := link.Entries(address)
	if err != nil {
		return Link{}, nil, err
	}
	var named [MaxScenarios]bool
	for _, e := range entries {
		if e.Slot >= 0 {
			l, named[e.Slot] = Link{}, true
		}
	}
	for _, e := range entries {
		l.write(e)
	}
	var notices []Notice
	for _, e := range entries {
		if notice := cmp.Or(l.noticeOf(e), l.overWeapon(e)); notice != nil {
			notices = append(notices, *notice)
		}
	}
	l.closeGaps(named)
	l, mended := l.Mend()
	return l, append(notices, mended...), nil
}

// write stores an entry's value, if it has one.
func (l *Link) write(e link.Entry) {
	switch {
	case e.Value == "":
	case e.Param >= 0:
		l.own[e.Slot][e.Param] = e.Value
	case e.Value == link.Options()[e.Option].Default:
		l.options[e.Option] = ""
	default:
		l.options[e.Option] = e.Value
	}
}

// noticeOf adds to an entry's notice the value that its key ended up with, which can depend on later keys.
func (l *Link) noticeOf(e link.Entry) *Notice {
	switch {
	case e.Notice == nil:
	case e.Param >= 0:
		e.Notice.Used = l.Values(e.Slot)[e.Param]
	case e.Option >= 0:
		e.Notice.Used = cmp.Or(l.Option(e.Notice.Key), words.Say("allowed.default"))
	}
	return e.Notice
}

// overWeapon warns if a scenario of CS runs faster than the game would, which takes the lesser of sv_maxspeed and the weapon's speed.
func (l *Link) overWeapon(e link.Entry) *Notice {
	if e.Param < 0 || link.Params()[e.Param].Name != "maxspeed" || !e.ByCvar && e.Rival == "" {
		return nil
	}
	other := cmp.Or(e.Rival, link.Params()[e.Param].Default)
	speed, _ := strconv.ParseFloat(e.Value, 64)
	if lesser, _ := strconv.ParseFloat(other, 64); speed <= lesser {
		return nil
	}
	for slot := range MaxScenarios {
		takesIt := slot == e.Slot || e.Slot == 0 && l.own[slot][e.Param] == ""
		if values := l.Values(slot); takesIt && values.Of("game") == "cs" {
			return &Notice{Key: link.NameIn(e.Slot, "maxspeed"), Value: e.Value, Allowed: other, Used: e.Value, Kept: true}
		}
	}
	return nil
}

// closeGaps makes a link with "c." keys but no "b." keys one of two scenarios.
func (l *Link) closeGaps(named [MaxScenarios]bool) {
	edit := &l.options[link.OptionIndex("edit")]
	for slot := 1; slot < MaxScenarios; slot++ {
		if !named[slot] {
			continue
		}
		l.others++
		l.own[slot], l.own[l.others] = link.Values{}, l.own[slot]
		*l.name(slot), *l.name(l.others) = "", *l.name(slot)
		if *edit == link.Letter(slot) {
			*edit = link.Letter(l.others)
		}
	}
}
