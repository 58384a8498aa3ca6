package page

import (
	"testing"

	"fuser2/app/internal/ui/uitest"
)

func TestAPageHasThreeStillsForItsChartsAndTheEmbedsShellNone(t *testing.T) {
	const marker = "@stills:main-timeline@"
	html, stills := Prerender(Calculator("hops=1", "../"))
	var widths []int
	for _, drawing := range stills[marker] {
		widths = append(widths, drawing.Size.Width)
	}
	uitest.Equal(t, widths, []int{350, 600, 880})
	uitest.Want(t, uitest.Parse(html).Texts(".stills"), marker)
	uitest.Want(t, uitest.Parse(EmbedShell()).Texts(".stills"), "")
}

func TestTheMastheadLeadsToTheTopOfTheSiteAndMarksItsPage(t *testing.T) {
	shown := uitest.Render(masthead{"../", "demo.html"}.Render())
	uitest.Want(t, shown.Values("a", "href"), "../index.html", "../jump.html", "../demo.html", "../presets.html", "../learn.html")
	uitest.Want(t, shown.Values("a", "aria-current"), "", "", "page", "", "")
}
