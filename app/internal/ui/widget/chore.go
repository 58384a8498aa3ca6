package widget

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/physics/words"
)

// Chore is long work on what only the page holds. It runs on the page's thread, and rests often enough for that to paint.
type Chore struct {
	Update  func() // asks for a render
	Running bool
	done    float64
	started int    // how many have been; work goes on only while it is the last
	again   func() // nil unless it was cancelled
}

// Start runs work, which must change nothing that the page reads, and then finish. Work stops when goesOn reports false.
func (c *Chore) Start(work func(goesOn func(done float64) bool), finish func()) {
	const slice = 25 * time.Millisecond
	c.Abandon()
	c.Running, c.done = true, 0
	turn, rested := c.started, time.Time{}
	c.again = func() { c.Start(work, finish) }
	goesOn := func(done float64) bool {
		if time.Since(rested) > slice && turn == c.started {
			resume := make(chan bool)
			browser.After(0, func() {
				c.advance(done)
				close(resume)
			})
			<-resume
			rested = time.Now()
		}
		return turn == c.started
	}
	go func() {
		if goesOn(0) {
			work(goesOn)
		}
		browser.After(0, func() {
			if turn == c.started {
				c.Abandon()
				finish()
				c.Update()
			}
		})
	}()
	c.Update()
}

// advance spares the renders that the bar would not show.
func (c *Chore) advance(done float64) {
	if done > c.done+0.05 {
		c.done = done
		c.Update()
	}
}

// Abandon is for work whose result nobody waits for any more.
func (c *Chore) Abandon() { c.Running, c.started, c.again = false, c.started+1, nil }

// Unfinished is true while it runs, and after Cancel.
func (c *Chore) Unfinished() bool { return c.again != nil }

func (c *Chore) cancel() { c.Running, c.started = false, c.started+1 }

// Render shows a bar and Cancel while it runs, and the way to try again after that.
func (c *Chore) Render(doing string) app.UI {
	label, act := words.Say("ui.cancel"), c.cancel
	if !c.Running {
		label, act = words.Say("ui.retry"), func() { c.again() }
	}
	return app.Div().Class("chore").Hidden(!c.Unfinished()).Body(
		app.P().Role("status").Text(words.Paragraph(TextIf(c.Running, doing), TextIf(!c.Running, words.Say("ui.cancelled")))),
		app.Progress().Aria("label", doing).Max(100).Value(int(c.done*100)).Hidden(!c.Running),
		Button("chore"+label, label, act))
}
