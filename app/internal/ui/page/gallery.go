package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/app/internal/session"
	"fuser2/app/internal/sketch"
	"fuser2/app/internal/story"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// HowFarPath is the page that sets the named jumps side by side.
const HowFarPath = "presets/how-far.html"

// Gallery returns the HTML of the page that shows every question with its answer and its picture. It needs no program.
func Gallery() string {
	topics := widget.Each(story.Topics, func(_ int, topic story.Topic) app.UI {
		cards := widget.Each(topic.Presets, presetCard)
		if topic.HasNamedJumps() {
			longJump := session.Open(story.NamedJumps[0].Link).State()
			answer := story.HowFarALongJump(longJump.Studies)
			cards = append([]app.UI{card(HowFarPath, words.Say("page.how-far"), answer, longJump)}, cards...)
		}
		return app.Section().Class("topic").Body(app.H2().Text(topic.Title()), app.Ul().Class("gallery").Body(cards...))
	})
	return app.HTMLString(framed(masthead{current: "presets.html"}, app.Main().Body(
		app.H1().Text(words.Say("page.gallery")),
		app.P().Class("lede").Text(words.Say("page.gallery.lede")),
		app.Div().Body(topics...))))
}

func presetCard(_ int, preset story.Preset) app.UI {
	state := session.Open(preset.Link).State()
	question, answer := content.Headline(state)
	return card(preset.Path(), question, answer, state)
}

func card(path, question, answer string, pictured *session.State) app.UI {
	return app.Li().Class("card").Body(
		app.H3().Body(app.A().Href(path).Text(question)),
		app.P().Body(widget.Glossed(answer)),
		app.Div().Class("picture").Aria("hidden", true).Body(app.Raw(content.Picture(pictured).Draw(sketch.FigureWidth))))
}

func namedJumps() (all [][]scenario.Study) {
	for _, preset := range story.NamedJumps {
		all = append(all, session.Open(preset.Link).State().Studies)
	}
	return all
}

// HowFar returns the answer and the HTML of the page at HowFarPath. It needs no program.
func HowFar() (answer, html string) {
	jumps := namedJumps()
	var names []string
	var distances []sketch.Distances
	for _, studies := range jumps {
		names, distances = append(names, story.KindOf(studies).Name()), append(distances, story.DistancesOf(studies))
	}
	answer = story.HowFar(jumps)
	return answer, app.HTMLString(framed(masthead{"../", "presets.html"}, app.Main().Class("article").Body(
		app.H1().Text(words.Say("page.how-far")),
		app.P().Class("lede").Body(widget.Glossed(answer)),
		app.Div().Class("card how-far").Role("img").Aria("label", words.Say("page.how-far.chart")).Body(
			app.Raw(sketch.Jumps(names, distances, 278)), app.Raw(sketch.Jumps(names, distances, 560))),
		widget.Help(words.Say("page.how-far.help")),
		app.Dl().Class("terms").Body(widget.Each(story.NamedJumps, func(i int, preset story.Preset) app.UI {
			return app.Div().Body(
				app.Dt().Body(app.A().Href("../"+preset.Path()).Text(preset.Question())),
				app.Dd().Body(widget.Glossed(preset.Answer(jumps[i]))))
		})...))))
}
