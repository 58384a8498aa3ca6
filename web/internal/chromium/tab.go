//go:build !js

package chromium

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// Patience is how long Until waits. It is generous, because its only job is to end a test that has failed.
var Patience = 60 * time.Second

// Tab is a page. Its methods pass any error to the function that it was made with.
type Tab struct {
	Close func()

	ctx   context.Context
	fail  func(error)
	world runtime.ExecutionContextID // where scripts run; 0 is the top frame
	log   *log
	media []*emulation.MediaFeature
}

type log struct {
	sync.Mutex
	requests, exceptions []string
}

// NewTab opens a blank tab of a size, with a light colour scheme. fail must not return.
func (b *Browser) NewTab(width, height int, fail func(error)) *Tab {
	// A new window takes Chromium seconds to set up. Focus emulation keeps every tab of the shared window painting.
	ctx, closeTab := chromedp.NewContext(b.ctx, chromedp.WithNewWindow(false))
	t := &Tab{ctx: ctx, Close: closeTab, fail: fail, log: &log{}}
	t.Resize(width, height)
	t.Prefer("prefers-color-scheme", "light")
	Call(t, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	t.check(chromedp.Listen(ctx, t.log.note))
	return t
}

func (l *log) note(event any) {
	l.Lock()
	defer l.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		l.requests = append(l.requests, event.Request.URL)
	case *runtime.EventExceptionThrown:
		details, _ := json.Marshal(event.ExceptionDetails)
		l.exceptions = append(l.exceptions, string(details))
	}
}

// Log returns the address of every request so far, and every uncaught exception.
func (t *Tab) Log() (requests, exceptions []string) {
	t.log.Lock()
	defer t.log.Unlock()
	return slices.Clone(t.log.requests), slices.Clone(t.log.exceptions)
}

func (t *Tab) check(err error) {
	if err != nil {
		t.fail(err)
	}
}

// Do runs chromedp's actions.
func (t *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	ctx, cancel := context.WithTimeout(t.ctx, Patience)
	defer cancel()
	t.check(chromedp.Do(ctx, actions...))
}

// Call sends a command of the DevTools protocol.
func Call[P, R any](t *Tab, command cdp.Command[P, R], params P) R {
	result, err := chromedp.Call(t.ctx, command, params)
	t.check(err)
	return result
}

// Resize sets the viewport.
func (t *Tab) Resize(width, height int) {
	t.check(chromedp.Do(t.ctx, chromedp.EmulateViewport(int64(width), int64(height))))
}

// Prefer sets a media feature.
func (t *Tab) Prefer(feature, value string) {
	t.media = slices.DeleteFunc(t.media, func(f *emulation.MediaFeature) bool { return f.Name == feature })
	t.media = append(t.media, &emulation.MediaFeature{Name: feature, Value: value})
	Call(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: t.media})
}

// BeforeLoad runs a script at the start of every later document.
func (t *Tab) BeforeLoad(script string) {
	Call(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Go loads an address afresh, even if only its fragment is new.
func (t *Tab) Go(address string) {
	t.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
}

// Frame returns a view of an iframe that sees its document, but not its scripts' variables.
func (t *Tab) Frame(index int) *Tab {
	frames := Call(t, page.GetFrameTree, cdp.Empty{}).FrameTree.ChildFrames
	if index >= len(frames) {
		t.fail(fmt.Errorf("there is no iframe %d of %d", index, len(frames)))
	}
	frame := *t
	frame.world = Call(t, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: frames[index].Frame.ID}).ExecutionContextID
	return &frame
}

// helpers are in scope for every expression.
const helpers = `const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];`

func evaluate[T any](t *Tab, expression string) (T, error) {
	return chromedp.Run(t.ctx, chromedp.Evaluate[T]("{"+helpers+expression+"}", chromedp.EvalAwaitPromise,
		func(p *runtime.EvaluateParams) { p.ContextID = t.world }))
}

// Eval returns the value of the last statement of a script, awaited.
func Eval[T any](t *Tab, script string) T {
	value, err := evaluate[T](t, script)
	if err != nil {
		t.fail(fmt.Errorf("%.200s: %w", script, err))
	}
	return value
}

// Run is Eval for a script with no value.
func (t *Tab) Run(script string) {
	Eval[bool](t, script+";true")
}

// Holds returns nil if an expression is truthy now.
func (t *Tab) Holds(expression string) error {
	holds, err := evaluate[bool](t, "!!("+expression+")")
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", expression, err)
	case !holds:
		return fmt.Errorf("not true: %s", expression)
	}
	return nil
}

// Until repeats a check until it returns nil.
func (t *Tab) Until(check func() error) {
	// The pauses grow, because each check takes processor time from the page.
	deadline := time.Now().Add(Patience)
	for pause := 20 * time.Millisecond; ; pause = min(pause*3/2, 150*time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			text, _ := evaluate[string](t, "location.href + ' ' + document.body.innerText.slice(0, 600)")
			t.fail(fmt.Errorf("after %v: %w\n%s", Patience, err, text))
		}
		time.Sleep(pause)
	}
}

// Wait returns once an expression is truthy.
func (t *Tab) Wait(expression string) {
	t.Until(func() error { return t.Holds(expression) })
}

// WaitLive returns once the calculator has taken over its page.
func (t *Tab) WaitLive() {
	t.Wait(`$("main") && $("#failure").hidden && !$("html.loading")`)
}

// Screenshot returns the viewport as a PNG.
func (t *Tab) Screenshot() []byte {
	picture, err := chromedp.Run(t.ctx, chromedp.CaptureScreenshot())
	t.check(err)
	return picture
}

// Pick gives a file to the page's file input, as its dialog would.
func (t *Tab) Pick(path string) {
	input := Call(t, runtime.Evaluate, runtime.EvaluateParams{Expression: `document.querySelector("[type=file]")`})
	Call(t, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, ObjectID: input.Result.ObjectID})
}
