package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/job"
)

// File is one that the reader has picked or dropped.
type File struct {
	Name   string
	Handle app.Value
}

// Files copies a FileList, or an array of files.
func Files(list app.Value) (files []File) {
	for i := range list.Length() {
		files = append(files, File{list.Index(i).Get("name").String(), list.Index(i)})
	}
	return files
}

// ReadText reads the start of the file, up to some bytes, and tells later what it holds.
func (f File) ReadText(most int, done func(text string, read bool)) {
	glue().Call("readText", f.Handle, most).Call("then", once(func(args []app.Value) { done(args[0].String(), !args[0].IsNull()) }))
}

// OnDrop calls f with the files that are dropped anywhere in the window.
func OnDrop(f func([]File)) {
	glue().Call("onDrop", callback(func(args []app.Value) { f(Files(args[0])) }))
}

// Keep gives the address a fragment, and puts named bytes into its entry of the history. The entry is a new one if it is undoable.
func Keep(fragment string, files []job.Opened, undoable bool) {
	var list []any
	for _, f := range files {
		list = append(list, map[string]any{"name": f.Name, "data": toJS(f.Data)})
	}
	glue().Call("keep", map[string]any{"fragment": fragment, "files": list}, undoable)
}

// Kept returns what Keep put into the present entry of the history, if that was for the same fragment.
func Kept(fragment string) (files []job.Opened) {
	list := glue().Call("kept", fragment)
	for i := range list.Length() {
		files = append(files, job.Opened{Name: list.Index(i).Get("name").String(), Data: fromJS(list.Index(i).Get("data"))})
	}
	return files
}

// ReadBytes reads the start of the file, up to some bytes, and passes them on later. They are nil if that failed.
func (f File) ReadBytes(most int, done func(data []byte)) {
	glue().Call("readBytes", f.Handle, most).Call("then", once(func(args []app.Value) {
		if args[0].IsNull() {
			done(nil)
		} else {
			done(fromJS(args[0]))
		}
	}))
}

// Examples fetches some of the files that the site ships, and passes them on later. They are nil if that failed.
func Examples(done func([]File), names ...any) {
	glue().Call("examples", names...).Call("then", once(func(args []app.Value) { done(Files(args[0])) }))
}
