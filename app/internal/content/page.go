package content

import "fuser2/physics/words"

// Page is one of several, of charts or of sliders, that a cramped embed turns through.
type Page struct{ Index, Count int }

// Label is for the button that turns the page, or "" if there is only one. It takes the name of what the pages hold.
func (p Page) Label(what string) string {
	return textIf(p.Count > 1, words.Say("headline.page", "label", what, "page", p.Index+1, "pages", p.Count))
}

// slidersPerPage is how many a cramped embed shows at a time.
const slidersPerPage = 3

// SliderPage is the page of some sliders after some turns.
func SliderPage(sliders, turns int) Page {
	count := max((sliders+slidersPerPage-1)/slidersPerPage, 1)
	return Page{turns % count, count}
}

// SliderClass is what the slider at an index adds to its control's class.
func (p Page) SliderClass(index int) string {
	return textIf(index/slidersPerPage != p.Index, "off-page")
}
