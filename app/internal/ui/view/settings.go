package view

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
	"fuser2/app/internal/session"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Settings are the keys that belong to a group, folded under its heading.
type Settings struct {
	Filled bool     // the folded controls wait until the charts are up
	open   []string // the names of the unfolded groups
}

func (all *Settings) Render(s Scene) app.UI {
	var groups []settingGroup
	values, edited := s.Link.Values(s.Link.Edited()), s.Edited()
	for i, key := range link.Params() {
		if key.Group == "" {
			continue
		}
		if len(groups) == 0 || groups[len(groups)-1].name != key.Group {
			groups = append(groups, settingGroup{name: key.Group, title: key.Heading()})
		}
		group, f := &groups[len(groups)-1], s.Field("setting", key.Name)
		if values[i] != values.Default(i) {
			group.changed++
		}
		f.Help = key.Help()
		if slices.Contains(all.open, key.Group) {
			f = widget.Field(content.Field(f).Explained(s.State))
		}
		if all.Filled {
			group.fields = append(group.fields, f)
		}
		switch {
		case key.Pattern:
			group.hops = hopEditor{s.Editor, madeMoves(s), edited.Fog}
		case key.Name == "air":
			group.skills = s.skillPicker()
		case key.Course && !session.AsksAboutAJump(s.Link):
			group.jumpPage = s.JumpPage()
		}
	}
	return app.Div().Class("settings").Body(widget.Each(append(groups, all.names(s)), func(_ int, g settingGroup) app.UI {
		return app.Details().OnToggle(func(_ app.Context, e app.Event) {
			all.open = slices.DeleteFunc(all.open, func(name string) bool { return name == g.name })
			if e.Get("target").Get("open").Bool() {
				all.open = append(all.open, g.name)
			}
		}).Body(
			app.Summary().Body(
				app.Span().Text(g.title),
				app.Span().Class("changed from-link").Hidden(g.changed == 0).Text(words.Say("ui.changed", "count", g.changed))),
			widget.Pure(g.name, g))
	})...)
}

// names are an author's own words for a figure.
func (all *Settings) names(s Scene) settingGroup {
	group, keys := settingGroup{name: "names", title: words.Say("ui.names")}, []string{"title"}
	for slot := range s.Link.Count() {
		keys = append(keys, link.NameIn(slot, "name"))
	}
	for _, key := range keys {
		f := content.Field(s.Field("setting", key)).Helped()
		if f.Value != "" {
			group.changed++
		}
		if all.Filled {
			group.fields = append(group.fields, widget.Field(f))
		}
	}
	return group
}

// settingGroup is the controls under one heading.
type settingGroup struct {
	name, title string
	changed     int
	fields      []widget.Field
	hops        hopEditor
	skills      skillPicker
	jumpPage    string // empty on that page itself
}

func (g settingGroup) Render() app.UI {
	return app.Div().Class("group").Body(widget.Each(g.fields, func(_ int, f widget.Field) app.UI {
		switch f.Name {
		case "pattern":
			return f.With(g.hops.render())
		case "air":
			return f.With(g.skills.Render())
		case "course":
			return f.With(app.A().Class("wide").Href(g.jumpPage).Hidden(g.jumpPage == "").Text(words.Say("ui.solve.plan")))
		case "maxspeed":
			return f.With(weaponPicker(f))
		default:
			return f.Render()
		}
	})...)
}

// madeMoves are the edited scenario's. A course decides how many there are.
func madeMoves(s Scene) []scenario.Move {
	edited := s.Edited()
	if edited.Course != "" && s.Runs != nil {
		return edited.Moves()[:len(s.Runs[s.Link.Edited()].Hops)]
	}
	return edited.Moves()
}

// hopEditor has two buttons for each hop, which step through its technique and its ground frames.
type hopEditor struct {
	editor *Editor
	moves  []scenario.Move
	fog    int // of moves that name none
}

func (h hopEditor) render() app.UI {
	return app.Ol().Class("hop-editor").Aria("label", words.Say("ui.hops")).Body(
		widget.Each(h.moves, func(i int, move scenario.Move) app.UI {
			letter, fog := move.Technique.Letter(), max(cmp.Or(move.Fog, h.fog), 0)
			technique := words.Say("ui.hops.technique", "hop", i+1, "letter", letter, "technique", move.Technique.String())
			ground := words.Say("ui.hops.fog", "hop", i+1, "fog", fog, "own", move.Fog != 0)
			return app.Li().Body(
				h.editor.Button("technique-"+strconv.Itoa(i), letter, func(s *session.Session) { s.NextTechnique(i) }).
					Title(technique).Aria("label", technique),
				h.editor.Button("fog-"+strconv.Itoa(i), strconv.Itoa(fog), func(s *session.Session) { s.NextFog(i) }).
					Class("fog", widget.TextIf(move.Fog != 0, "own")).Title(ground).Aria("label", ground).Disabled(i == len(h.moves)-1))
		})...)
}
