package viewer

import (
	"strings"

	"fuser2/app/internal/review"
	"fuser2/app/internal/survey"
	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Measuring is a map on which a visitor picks a take-off and some landings.
type Measuring struct {
	Map     *review.Map // nil until one is open
	Ceiling float64     // floors over this height are hidden, and are not picked
	Spots   []physics.Vector
	Row     *survey.Row // nil until there are two spots
	Problem string      // with the last file or click, which changed nothing

	clicks []survey.Click
}

// Open takes the bytes of a file.
func (m *Measuring) Open(name string, data []byte) {
	opened, err := review.ReadMap(name, data)
	if err != nil {
		m.Problem = words.Paragraph(words.Say("page.demo.refused", "name", link.Printable(name)), words.Sentence(err))
		return
	}
	*m = Measuring{Map: opened, Ceiling: FirstCeiling(opened.Map)}
}

// Pick adds the surface under a place to the row.
func (m *Measuring) Pick(x, y float64) {
	click := survey.Click{X: x, Y: y, Under: m.Ceiling}
	spot, err := survey.Spot(m.Map.Map, click, len(m.clicks)+1)
	if err == nil {
		err = m.measure(append(m.clicks, click))
	}
	if m.Problem = sentenceOf(err); err == nil {
		m.Spots = append(m.Spots, spot)
	}
}

// Keep drops all picks but the first few.
func (m *Measuring) Keep(count int) {
	m.Spots, m.Problem = m.Spots[:count], sentenceOf(m.measure(m.clicks[:count]))
}

func (m *Measuring) measure(clicks []survey.Click) (err error) {
	var row *survey.Row
	if len(clicks) > 1 {
		if row, err = survey.Measure(m.Map.Map, clicks); err != nil {
			return err
		}
	}
	m.clicks, m.Row = clicks, row
	return nil
}

// Try plays a study on the map, if it is a try at the measured row. The run is its flights, one after another.
func (m *Measuring) Try(study *scenario.Study) (verdict string, played run.Run, found bool) {
	if m.Row == nil || !strings.HasSuffix(study.Scenario.Course, m.Row.Course.String()) {
		return "", played, false
	}
	trial := m.Row.Try(&study.Run)
	played = trial.Played()
	if trial.Verdict != survey.Lands && trial.Verdict != survey.Fails {
		return words.Paragraph(trial.Sentence(), words.Say("top.course-only")), played, true
	}
	return trial.Sentence(), played, true
}
