package page

import (
	"slices"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/content"
	"fuser2/app/internal/graph"
	"fuser2/app/internal/sketch"
	"fuser2/app/internal/ui/panel"
	"fuser2/app/internal/ui/view"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// image is all that an exported picture may hold. The author chooses among its pictures.
type image struct {
	title, answer string
	figure        string     // the picture of the answer, as SVG; empty for none
	view          *view.View // whose stage and charts it shows
	aboutStage    string
	lane          func() sketch.Lane
	panel         panel.Contents
	notes         []string
}

// panelPicture is the choice of the open panel's chart. The others are those of a link's "charts".
const panelPicture = "panel"

func (i *image) choices() []link.Choice {
	choices := slices.DeleteFunc(link.Lookup("charts").Labelled().Choices, func(c link.Choice) bool {
		return c.Value == content.AnswerPicture && i.figure == ""
	})
	if i.panel.Picture != nil {
		choices = append(choices, link.Choice{Value: panelPicture, Label: words.Say("page.export.panel")})
	}
	return choices
}

// sheet lays out the chosen pictures. chartSVG has ECharts draw one.
func (i *image) sheet(chosen []string, chartSVG func(chart.Drawing) string) sketch.Sheet {
	const stageHeight, panelHeight = 230, 460
	sheet, state := sketch.Sheet{Title: i.title, Answer: i.answer}, i.view.Session.State()
	legend := state.Names()
	add := func(svg string, height int) {
		sheet.Pictures, legend = append(sheet.Pictures, sketch.Picture{SVG: svg, Height: height, Legend: legend}), nil
	}
	if slices.Contains(chosen, content.AnswerPicture) && i.figure != "" {
		add(i.figure, sketch.FigureHeight)
	}
	if slices.Contains(chosen, content.StagePicture) {
		add(i.view.Stage.Picture().Draw(sketch.SheetWidth, stageHeight), stageHeight)
		sheet.Pictures[len(sheet.Pictures)-1].Caption = i.aboutStage
	}
	if quantities := slices.Sorted(slices.Values(graph.Quantities(chosen...))); quantities != nil {
		_, _, tall := graph.TimelineHeights(len(quantities))
		drawing := i.view.Timeline.Stack(state.Results, quantities).Draw(graph.Size{Width: sketch.SheetWidth, Height: tall * 5 / 4})
		add(chartSVG(drawing), drawing.Size.Height)
		if i.lane != nil {
			lane := i.lane()
			add(lane.Draw(graph.TimelineMargins.Left, graph.TimelineMargins.Right), lane.Height())
		}
		sheet.Notes = append(sheet.Notes, chartsKey(content.CapLimits(quantities, state.Runs)))
	}
	if slices.Contains(chosen, panelPicture) && i.panel.Picture != nil {
		legend = i.panel.Lines
		add(chartSVG(i.panel.Picture.Draw(graph.Size{Width: sketch.SheetWidth, Height: panelHeight})), panelHeight)
		sheet.Notes = append(sheet.Notes, i.panel.Caption)
	}
	sheet.Notes = append(sheet.Notes, i.notes...)
	return sheet
}

func chartsKey(capLimits string) string {
	if capLimits == "" {
		return words.Say("page.export.key")
	}
	return words.Paragraph(words.Say("page.export.key"), words.Say("page.export.cap", "limits", capLimits))
}
