package app

import (
	"strings"
	"testing"

	"fuser2/app/internal/ui/uitest"
)

func TestNoEnglishIsLeftInTheRussianPages(t *testing.T) {
	russian := uitest.InRussian(t)
	for _, p := range Pages() {
		russian.Read(p.Path, p.Title, p.Description)
		for marker := range p.Stills {
			p.Body = strings.ReplaceAll(p.Body, marker, "")
		}
		russian.ReadPage(p.Path, uitest.Parse(p.Body))
		if p.Preview != nil {
			russian.ReadPage(p.Path+", its preview", uitest.Parse(p.Preview.SVG))
		}
	}
}
