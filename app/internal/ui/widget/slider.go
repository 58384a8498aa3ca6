package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/content"
)

// Slider is a number's box with a range beside it.
type Slider struct {
	Field
	Class string
}

func (s Slider) Render() app.UI {
	return s.With(attributed(s.input("range"), content.Field(s.Field).Range())).Class(s.Class)
}
