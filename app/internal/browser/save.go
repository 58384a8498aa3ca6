package browser

import (
	"io"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// SaveText offers text as a download. It crosses as bytes, since a string would lose its byte order mark.
func SaveText(name, text string) { glue().Call("saveParts", name, []any{toJS([]byte(text))}) }

// SaveImage offers SVG as a download. The name ends in ".png" or ".svg".
func SaveImage(name, svg string) { glue().Call("saveImage", name, svg) }

// InSandbox reports whether another site's frame has opened this page under its own limits, which may bar downloads.
func InSandbox() bool { return glue().Call("inSandbox").Truthy() }

// SaveLong offers what a function writes as a download. The page goes on meanwhile.
func SaveLong(name string, write func(io.Writer) error) {
	go func() {
		file := pacedFile{parts: app.Window().Get("Array").New(), resumed: time.Now()}
		_ = write(&file) // it cannot fail
		glue().Call("saveParts", name, file.parts)
	}()
}

type pacedFile struct {
	parts   app.Value
	resumed time.Time
}

func (f *pacedFile) Write(data []byte) (int, error) {
	const slice = 20 * time.Millisecond
	f.parts.Call("push", toJS(data))
	if time.Since(f.resumed) > slice {
		time.Sleep(time.Millisecond) // which returns to JavaScript's event loop
		f.resumed = time.Now()
	}
	return len(data), nil
}
