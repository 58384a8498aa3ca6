package app

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// The list may only grow: people have saved these addresses.
func TestEveryReleasedPageIsStillBuiltAndLeadsBackToTheTop(t *testing.T) {
	released, err := os.ReadFile("testdata/released-pages.txt")
	if err != nil {
		t.Fatal(err)
	}
	pages := Pages()
	for path := range strings.FieldsSeq(string(released)) {
		i := slices.IndexFunc(pages, func(p Page) bool { return p.Path == path })
		if i < 0 {
			t.Errorf("%s is gone", path)
			continue
		}
		page, root := pages[i], strings.Repeat("../", strings.Count(path, "/"))
		if page.Title == "" || page.Description == "" || page.Data["root"] != root {
			t.Errorf("%s has the title %q, the description %q and the data %v", path, page.Title, page.Description, page.Data)
		}
		for marker := range page.Stills {
			if !strings.Contains(page.Body, marker) {
				t.Errorf("%s has no place for %s", path, marker)
			}
		}
	}
}
