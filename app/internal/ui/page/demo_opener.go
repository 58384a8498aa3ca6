package page

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/dem"
	"fuser2/app/internal/job"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// opener takes files, has the worker read one of them, and says what went wrong.
type opener struct {
	opened  func(name string, news *job.News) error
	reading widget.Task
	files   []browser.File // that came together, but for their map
	mapFile []browser.File // that came with them, and is read after the first; at most one
	current int            // among files: the one read last, or −1 if something else has been opened since
	refusal string         // of a link, or of what the worker sent; the worker's own is reading.Stopped
	note    string         // of something that leaves the open demo on screen
}

func (o *opener) refused() bool { return o.refusal != "" || o.reading.Stopped != "" }

func (o *opener) refuse(err error) {
	if err != nil {
		o.refusal = words.Sentence(err)
	}
}

func (o *opener) remark(err error) {
	if err != nil {
		o.note = words.Sentence(err)
	}
}

// reset stops reading, and clears the messages.
func (o *opener) reset() {
	o.reading.Abandon()
	o.current, o.refusal, o.note, o.mapFile = -1, "", "", nil
}

// take reads the first of some files that is named like a demo, or else the very first.
func (o *opener) take(files []browser.File) {
	if len(files) == 0 {
		return
	}
	for i := range files {
		files[i].Name = dem.PlainName(files[i].Name)
	}
	if i := slices.IndexFunc(files, isMap); i >= 0 && len(files) > 1 {
		o.mapFile = []browser.File{files[i]}
		files = slices.Delete(files, i, i+1)
	}
	o.files = files
	o.read(max(slices.IndexFunc(files, func(f browser.File) bool {
		return slices.Contains([]string{".dem", ".zip"}, strings.ToLower(path.Ext(f.Name)))
	}), 0))
}

func (o *opener) read(index int) {
	file := o.files[index]
	o.current, o.refusal, o.note = index, "", ""
	o.reading.StartOn(file.Handle, job.Request{Kind: job.Demo}, func(news job.News) {
		if news.Done == 1 {
			o.open(file.Name, &news)
			o.readMap()
		}
	})
}

func isMap(f browser.File) bool { return strings.EqualFold(path.Ext(f.Name), ".bsp") }

func (o *opener) readMap() {
	for _, file := range o.mapFile {
		o.reading.StartOn(file.Handle, job.Request{Kind: job.Demo}, func(news job.News) {
			if news.Done == 1 {
				o.open(file.Name, &news)
			}
		})
	}
	o.mapFile = nil
}

// open leaves the demo on screen if it is only a map that is refused.
func (o *opener) open(name string, news *job.News) {
	if err := o.opened(name, news); len(news.Recording) == 0 {
		o.remark(err)
	} else {
		o.refuse(err)
	}
}

func (o *opener) onChoose(_ app.Context, e app.Event) {
	_, value, _ := widget.Control(e)
	if index, err := strconv.Atoi(value); err == nil && index < len(o.files) {
		o.read(index)
	}
}

func (o *opener) onExample() {
	o.reset()
	o.refuse(o.opened("", &job.News{Recording: dem.Example().Pack()}))
}

func (o *opener) onCancel() {
	o.reading.Cancel()
	cancelled := o.reading.Stopped
	o.reset()
	o.note = cancelled
}

func (o *opener) message() string {
	var file string
	if o.refused() && o.current >= 0 {
		file = words.Say("page.demo.refused", "name", o.files[o.current].Name)
	}
	return words.Paragraph(file, o.refusal, o.reading.Stopped, o.note)
}

// render takes more room if it is alone on the page.
func (o *opener) render(alone bool, mapNote string) app.UI {
	message := o.message()
	return app.Div().Class("opener card", widget.TextIf(alone, "empty")).Body(
		app.P().Text(words.Say("page.demo.drop")),
		app.Div().Class("actions").Body(
			filePicker(words.Say("page.demo.choose"), o.take),
			widget.Button("example", words.Say("page.demo.example"), o.onExample),
			widget.Button("cancel", words.Say("ui.cancel"), o.onCancel).Hidden(!o.reading.Running)),
		app.Div().Class("elsewhere").Body(
			app.A().Href("#"+compareAddress).Text(words.Say("race.title")),
			app.A().Href("#"+examplePairAddress).Hidden(!alone).Text(words.Say("race.example"))),
		app.Div().Class("files").Hidden(len(o.files) < 2).OnChange(o.onChoose).Body(widget.Pure("demo-file", o.fileField())),
		o.reading.Progress(words.Say("page.demo.work")),
		app.P().Class("mistake").Role("alert").Hidden(message == "").Text(message),
		app.P().Class("map-note").Role("status").Hidden(mapNote == "" || o.refused()).Text(mapNote),
		app.P().Class("help").Hidden(!alone).Text(words.Say("page.demo.help")))
}

func (o *opener) fileField() widget.Field {
	f := widget.Field{ID: "demo-file", Name: "file", Label: words.Say("page.demo.files", "count", len(o.files))}
	f.Choices = []link.Choice{{Label: words.Say("page.demo.choose")}}
	if o.current >= 0 && len(o.files) > 0 {
		f.Value, f.Choices = strconv.Itoa(o.current), nil
	}
	for i, file := range o.files {
		f.Choices = append(f.Choices, link.Choice{Value: strconv.Itoa(i), Label: file.Name})
	}
	return f
}
