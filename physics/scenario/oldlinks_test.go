package scenario_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"fuser2/physics/scenario"
)

// linksFile holds a JSON line for each link that must keep its meaning. Lines
// are only ever added:
//
//	go test ./physics/scenario -run OldLinks -append 'hops=2&newkey=1'
const linksFile = "testdata/links-v1.jsonl"

var appendLink = flag.String("append", "", "add this link and its results to "+linksFile)

type knownLink struct {
	Link    string            `json:"link"`
	Notices []string          `json:"notices,omitempty"` // their keys
	Options map[string]string `json:"options,omitempty"` // those not at their defaults
	Results []string          `json:"results"`           // of each scenario
}

// outcome spells out its own fields, so that new results leave old lines true.
func outcome(t *testing.T, address string) knownLink {
	link, notices, err := scenario.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	known := knownLink{Link: address, Options: map[string]string{}}
	for _, notice := range notices {
		known.Notices = append(known.Notices, notice.Key)
	}
	for _, o := range scenario.Options() {
		if value := link.Option(o.Key); value != o.Default {
			known.Options[o.Key] = value
		}
	}
	for _, s := range link.Scenarios() {
		result, err := s.Measure()
		if err != nil {
			t.Fatal(err)
		}
		sum, hop := result.Summary, lastHop(result)
		known.Results = append(known.Results, fmt.Sprintf(
			"frames=%d game_ms=%d distance=%.3f min_speed=%.3f final_speed=%.3f final_stamina=%.3f "+
				"hop=%d prestrafe=%.3f vz=%.3f height=%.3f",
			sum.Frames, sum.GameMs, sum.Distance, sum.MinSpeed, sum.FinalSpeed, sum.FinalStamina, hop.Number, hop.Prestrafe, hop.VZ,
			hop.Height))
	}
	return known
}

func knownLinks(t testing.TB) (links []knownLink) {
	data, err := os.ReadFile(linksFile)
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var known knownLink
		if err := json.Unmarshal(line, &known); err != nil {
			t.Fatalf("line %d: %v", len(links)+1, err)
		}
		links = append(links, known)
	}
	return links
}

func appendKnownLink(t *testing.T, address string) {
	if slices.ContainsFunc(knownLinks(t), func(known knownLink) bool { return known.Link == address }) {
		t.Fatalf("%s is in the file already, and its results stay as they are", address)
	}
	known := outcome(t, address)
	file, err := os.OpenFile(linksFile, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		t.Fatal(err)
	}
	encoder := json.NewEncoder(file)
	encoder.SetEscapeHTML(false)
	if err, closeErr := encoder.Encode(known), file.Close(); err != nil || closeErr != nil {
		t.Fatal(err, closeErr)
	}
}

func TestOldLinksKeepTheirResults(t *testing.T) {
	if *appendLink != "" {
		appendKnownLink(t, *appendLink)
	}
	for i, want := range knownLinks(t) {
		if got := outcome(t, want.Link); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("line %d:\ngot  %+v\nwant %+v", i+1, got, want)
		}
	}
}

func TestEveryKeyAndChoiceHasAGuardedLink(t *testing.T) {
	var all string
	for _, known := range knownLinks(t) {
		all += "&" + known.Link + "&"
	}
	wanted := []string{"&b.", "&c.", "&d."}
	for _, p := range scenario.Params() {
		wanted = append(wanted, "&"+p.Key+"=")
		for _, choice := range p.Choices {
			wanted = append(wanted, "&"+p.Key+"="+choice.Value+"&")
		}
	}
	for _, o := range scenario.Options() {
		wanted = append(wanted, "&"+o.Key+"=")
	}
	for _, part := range wanted {
		if !strings.Contains(all, part) {
			t.Errorf("no link in %s has %s: add one with -append", linksFile, part)
		}
	}
}
