package page

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/race"
	"fuser2/app/internal/review"
	"fuser2/app/internal/ui/view"
	"fuser2/app/internal/ui/widget"
	"fuser2/app/internal/viewer"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// The addresses of the demo page that compare two runs.
const compareAddress, examplePairAddress = "compare", "compare=example"

// comparer takes the files of two runs and their map, and compares them.
type comparer struct {
	pair      viewer.Pair
	own       viewer.Pair // the visitor's, while the example has its place
	result    *duelView
	reading   widget.Task
	comparing widget.Chore
	turn      int    // files that are still being read count only in the turn that they came in
	problem   string // with a file, which changed nothing, or with the pair
}

func newComparer(page *view.View, modal *widget.Modal, clipboard *widget.Clipboard) *comparer {
	c := &comparer{}
	c.reading.Update, c.comparing.Update = page.Update, page.Update
	c.result = newDuelView(page.Aside("race"), modal, clipboard, func(side race.Side, trim review.Clock) {
		c.pair.Entries[side].Trim = trim
		c.compare()
	})
	return c
}

// stop ends the reading of files, and forgets what was wrong with them.
func (c *comparer) stop() {
	c.reading.Abandon()
	c.turn, c.problem = c.turn+1, ""
}

// take reads some files in turn. The first run among them is for a side, and a second for the other.
func (c *comparer) take(side race.Side, files []browser.File) {
	if len(files) == 0 {
		return
	}
	if c.stop(); c.pair.IsExample { // the visitor's own files have nothing to do with the example
		c.pair = viewer.Pair{}
		c.compare()
	}
	browser.SetAddress(browser.ThisPage, compareAddress, false)
	if runs := slices.DeleteFunc(slices.Clone(files), isMap); len(runs) > 2 {
		c.problem = words.Say("race.too-many", "files", len(runs))
		c.reading.Update()
		return
	} else if len(runs) == 2 {
		side = race.A
	}
	c.readAll(c.pair, side, files)
}

func isTrace(f browser.File) bool { return strings.EqualFold(path.Ext(f.Name), ".csv") }

// startWith takes over what the page has open: two files that came together, or else its demo as B. It keeps a pair of its own.
func (c *comparer) startWith(d *viewer.Demo, name string, files []browser.File) {
	if c.pair.IsExample {
		c.pair = c.own
	}
	if c.pair.IsEmpty() {
		c.pair = viewer.PairOf(browser.Kept(compareAddress))
	}
	if c.pair.Entries[race.A].Name == "" && name != "" && !d.FromLink {
		c.pair = viewer.Pair{Entries: [2]viewer.Entry{race.B: {Name: name, Recording: d.Review.Recording}}, Map: d.Map}
		if len(files) == 2 {
			c.take(race.A, files)
		}
	}
	c.use(c.pair)
}

// use compares a pair, and keeps a visitor's own for a reload and for the page in another language.
func (c *comparer) use(pair viewer.Pair) {
	c.pair = pair
	if !pair.IsExample && !pair.IsEmpty() {
		browser.Keep(compareAddress, pair.Files(), false)
	}
	c.compare()
}

func (c *comparer) openExample() {
	if c.stop(); !c.pair.IsExample {
		c.own = c.pair
	}
	turn := c.turn
	browser.Examples(func(files []browser.File) {
		if turn == c.turn && files == nil {
			c.problem = words.Say("top.no-example")
			c.reading.Update()
		} else if turn == c.turn {
			c.readAll(viewer.Pair{IsExample: true}, race.A, files)
		}
	}, "course-clean.csv", "course-slips.csv", "testbed.bsp")
}

// compare leaves the last result on screen meanwhile, so that a trim does not move the page.
func (c *comparer) compare() {
	pair := c.pair
	if !pair.IsWhole() {
		c.comparing.Abandon()
		c.result.show(nil)
		c.comparing.Update()
		return
	}
	var duel *viewer.Duel
	var err error
	c.comparing.Start(func(goesOn func(float64) bool) { duel, err = pair.Compare(goesOn) }, func() {
		if c.result.show(duel); err != nil {
			c.problem = words.Paragraph(c.problem, words.Sentence(err))
		}
	})
}

func (c *comparer) swap() {
	c.stop()
	slices.Reverse(c.pair.Entries[:])
	c.use(c.pair)
}

func (c *comparer) cancelReading() {
	c.reading.Cancel()
	c.stop()
	c.problem = words.Say("ui.cancelled")
}

func (c *comparer) render() app.UI {
	slot := func(label, name string, side func() race.Side) app.UI {
		return app.Div().Class("slot").Body(
			filePicker(label, func(files []browser.File) { c.take(side(), files) }),
			app.Span().Text(cmp.Or(name, words.Say("race.slot.empty"))))
	}
	entry := func(side race.Side) app.UI {
		return slot(words.Say("race.slot.run", "run", run.Letter(int(side))), c.pair.Entries[side].Name, func() race.Side { return side })
	}
	var mapName string
	if c.pair.Map != nil {
		mapName = c.pair.Map.Name
	}
	stale := c.comparing.Unfinished()
	return app.Div().Class("review").Body(
		app.Div().Class("opener card").Body(
			app.P().Text(words.Say("race.drop")),
			app.Div().Class("elsewhere").Body(
				app.A().Href("#"+examplePairAddress).Hidden(c.pair.IsExample).Text(words.Say("race.example")),
				app.A().Href("#").Text(words.Say("race.leave"))),
			app.Div().Class("slots").Body(
				entry(race.A), entry(race.B), slot(words.Say("race.slot.map"), mapName, func() race.Side { return c.pair.FreeSide() }),
				widget.Button("swap", words.Say("race.swap"), c.swap).Hidden(!c.pair.IsWhole()),
				widget.Button("cancel", words.Say("ui.cancel"), c.cancelReading).Hidden(!c.reading.Running)),
			c.reading.Progress(words.Say("page.demo.work")),
			c.comparing.Render(words.Say("race.work")),
			app.P().Class("mistake").Role("alert").Hidden(c.problem == "").Text(c.problem)),
		app.Div().Class(widget.TextIf(stale, "stale")).Body(c.result.render()))
}
