package site

import (
	"fmt"
	"strings"
)

const (
	liveBudget  = 2_600_000
	stillBudget = 100_000
)

// Weight is what the heaviest page costs a first visit, in bytes.
type Weight struct {
	Still int // until its still charts show, gzipped
	Live  int // until its charts are live, from a host that does not compress
}

func (f files) weigh(a assets) (w Weight) {
	var shared Weight
	for _, name := range []string{a.Loader, a.Style, a.Icon} {
		shared.Still += len(Gzip(f[assetFolder+name]))
		shared.Live += len(f[assetFolder+name])
	}
	shared.Live += max(a.packed["page"].Bytes, a.packed["demo"].Bytes) + a.packed["charts"].Bytes
	for name, page := range f {
		if strings.HasSuffix(name, ".html") {
			w.Still, w.Live = max(w.Still, shared.Still+len(Gzip(page))), max(w.Live, shared.Live+len(page))
		}
	}
	return w
}

func (w Weight) String() string {
	return fmt.Sprintf("the heaviest page takes %d bytes gzipped to its still charts (at most %d), and %d bytes to its live ones (at most %d)",
		w.Still, stillBudget, w.Live, liveBudget)
}

func (w Weight) check() error {
	if w.Still > stillBudget || w.Live > liveBudget {
		return fmt.Errorf("over budget: %s", w)
	}
	return nil
}
