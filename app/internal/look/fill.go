//go:build js && wasm

package main

import (
	"fuser2/app/internal/content"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/session"
	"fuser2/app/internal/sketch"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// fill writes what package ui would. A browser test compares the two.
func (l *look) fill(s *session.State) {
	question, answer, formula := l.headline(s)
	view, sliders, pictured := "main", content.MainSliders, s.Runs != nil
	if l.embed {
		view, sliders, pictured = "embed", s.Link.OptionList("sliders"), pictured && content.Shows(s.Link, content.AnswerPicture)
		l.page.find(".formula").bullets(formula)
		l.fillEmbed(s, content.SliderPage(len(sliders), 0))
	} else {
		l.page.find(".show").hidden(s.Refusal != nil)
	}
	l.page.find("h1").text(question)
	l.page.find(".answer").set("class", content.AnswerClass(s)).hidden(answer == "").glossed(answer)
	l.page.find(".picture").hidden(!pictured).html(content.Picture(s).Draw(sketch.FigureWidth))
	l.page.find(".stage").hidden(s.Refusal != nil || l.embed && !content.Shows(s.Link, content.StagePicture))
	notices := content.Notices(s)
	l.page.find(".link-notices").hidden(notices == nil).find("ul").bullets(notices)

	l.page.find(".sliders").hidden(sliders == nil).each(len(sliders), func(i int, control element) {
		fillSlider(control.set("class", "control "+content.Page{}.SliderClass(i)), content.Slider(s, view, sliders[i], l.embed))
	})

	chosen, names := l.chosen(s), s.Names()
	timeline := l.page.find(".timeline").hidden(chosen == nil || s.Refusal != nil).classIf("stale", s.Wanted != nil)
	timeline.find(".stack").set("style", content.StackStyle(len(chosen)))
	timeline.find(".legend").each(len(names), func(i int, item element) {
		item.find(".swatch").set("class", "swatch series-"+run.Letter(i))
		item.find("[title]").set("title", names[i]).text(names[i])
	})
	l.fillCharts(s)
}

func (l *look) headline(s *session.State) (question, answer string, formula []string) {
	if l.embed {
		return content.Standalone(s)
	}
	question, answer = content.Headline(s)
	return question, answer, nil
}

func fillSlider(control element, f content.Field) {
	control.find("label").set("for", f.ID).text(f.Label)
	control.find("[type=text]").set("id", f.ID).setAll(f.Input()).setAll(f.Box())
	control.find(".unit").text(words.Unit(f.Unit))
	control.find("[type=range]").setAll(f.Input()).setAll(f.Range())
	control.find(".notes").set("id", f.ID+"-notes").set("class", f.NotesClass())
	control.find(".help").glossed(f.Help)
	control.find(".remark").set("class", f.RemarkClass()).set("role", f.RemarkRole()).text(f.Remark)
}

func (l *look) fillEmbed(s *session.State, sliders content.Page) {
	l.page.classIf("fits", s.Link.Option("panel") == "").find(".embed-head a").set("href", content.InFull(s.Link))
	l.page.find(".conditions").hidden(s.Refusal != nil).text(content.Conditions(s))
	notes := content.Notes(s)
	l.page.find(".embed-notes").hidden(notes == "").find(".surprises").bullets(content.Surprises(s))
	l.fold("2", sliders.Label(words.Say("key.sliders.label")))
	l.fold("3", notes)
	turn, next := content.Turn(s.Link, 0)
	l.page.find(".figure").set("class", "figure "+turn)
	l.fold("4", next)
}

// fillCharts writes what depends on how many charts have room.
func (l *look) fillCharts(s *session.State) {
	_, answer, _ := l.headline(s)
	shown, page := l.charts(s)
	caps := content.CapLabel(shown, s.Runs)
	l.page.find(".key > :last-child").hidden(caps == "").find(":last-child").text(caps)
	l.page.find(".plot").set("aria-label", content.ChartsLabel(shown, answer))
	if l.embed {
		l.fold("1", page.Label(words.Say("headline.charts")))
	}
}

// fold labels one of the buttons that show what a cramped embed has no room for, or hides it.
func (l *look) fold(place, label string) {
	l.page.find(".folds > :nth-child(" + place + ")").hidden(label == "").text(label)
}

func (l *look) chosen(s *session.State) []graph.Quantity {
	if l.embed {
		return graph.Quantities(s.Link.OptionList("charts")...)
	}
	return content.MainCharts
}

func (l *look) charts(s *session.State) ([]graph.Quantity, content.Page) {
	return content.ChartsIn(l.chart.Get("height").Int(), l.chosen(s), 0)
}
