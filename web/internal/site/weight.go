package site

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const (
	stillBudget = 100_000
	lookBudget  = 950_000
	liveBudget  = 3_000_000
)

// Weight is what the heaviest page of any language costs a first visit, in bytes.
type Weight struct {
	Still int // until its still charts show, gzipped
	Look  int // until the first look at a link, from a host that does not compress
	Live  int // until its charts are live, from the same host, not counting the first look's program
}

var pageLanguage = regexp.MustCompile(`<html lang="([^"]+)"`)

func (f files) weigh(a assets) (w Weight) {
	still, shared := 0, a.packed["charts"].Bytes+a.packed["decoder"].Bytes
	for _, name := range []string{a.Loader, a.Style, a.Icon} {
		still, shared = still+len(gzipped(f[assetFolder+name])), shared+len(f[assetFolder+name])
	}
	withMaps := a.packed["top"].Bytes + max(a.packed["demo"].Bytes, a.packed["jump"].Bytes)
	for name, page := range f {
		if !strings.HasSuffix(name, ".html") {
			continue
		}
		var other []byte
		if a.OtherStyle != "" && bytes.Contains(page, []byte(a.OtherStyle)) {
			other = f[assetFolder+a.OtherStyle]
		}
		l := language{Tag: english}
		if found := pageLanguage.FindSubmatch(page); found != nil {
			l.Tag = string(found[1])
		}
		w.Still = max(w.Still, still+len(gzipped(slices.Concat(page, other))))
		w.Live = max(w.Live, shared+len(page)+len(other)+a.packed[l.words()].Bytes+max(a.packed["page"].Bytes, withMaps))
		if bytes.Contains(page, []byte(`data-program="calculator"`)) || bytes.Contains(page, []byte(`data-program="embed"`)) {
			w.Look = max(w.Look, shared+len(page)+a.packed[l.lookWords()].Bytes+a.packed["look"].Bytes)
		}
	}
	return w
}

func (w Weight) String() string {
	return fmt.Sprintf("the heaviest page takes %d bytes gzipped to its still charts (at most %d), "+
		"%d bytes to a link's first look (at most %d), and %d bytes to its live charts (at most %d)",
		w.Still, stillBudget, w.Look, lookBudget, w.Live, liveBudget)
}

func (w Weight) check() error {
	if w.Still > stillBudget || w.Look > lookBudget || w.Live > liveBudget {
		return fmt.Errorf("over budget: %s", w)
	}
	return nil
}
