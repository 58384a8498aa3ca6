package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// AllTheWay is a step that reaches the end of anything, for Home and End.
const AllTheWay = 1 << 30

// IsMouse tells a mouse from a finger or a pen.
func IsMouse(e app.Event) bool { return e.Get("pointerType").String() == "mouse" }

// PlainKey is the key of an event, or "" if it is a shortcut of the browser's.
func PlainKey(e app.Event) string {
	return TextIf(!e.Get("ctrlKey").Bool() && !e.Get("metaKey").Bool() && !e.Get("altKey").Bool(), e.Get("key").String())
}
