package link

import (
	"slices"
	"strings"
)

// trackers are passed over even in a fragment. "_" is from Facebook's "#_=_".
var trackers = strings.Fields(`fbclid gclid gclsrc gad_source dclid gbraid wbraid msclkid yclid ysclid twclid ttclid
	igshid igsh srsltid mkt_tok rdt_cid share_id si ref ref_src ref_url source spm trk _ga _gl _hsenc _hsmi _`)

func isTracker(key string) bool {
	prefix, _, _ := strings.Cut(key, "_")
	return slices.Contains(trackers, key) || prefix != key && slices.Contains([]string{"utm", "mc", "pk", "mtm"}, prefix)
}
