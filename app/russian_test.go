package app

import (
	"regexp"
	"strings"
	"testing"

	"fuser2/app/internal/content"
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

func TestTheGlossaryKnowsARussianTermInAnyOfItsForms(t *testing.T) {
	const sentence = "Стаминой, бхопами и стаминометром."
	marked := regexp.MustCompile(`<span class="term"[^>]*>([^<]*)</span>`)
	uitest.Equal(t, content.Glossed(sentence), sentence)
	uitest.InRussian(t)
	uitest.Equal(t, marked.ReplaceAllString(content.Glossed(sentence), "[$1]"), "[Стаминой], [бхопами] и стаминометром.")
}
