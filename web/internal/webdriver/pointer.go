//go:build linux

package webdriver

// Pointer is a kind of pointing device, as a pointer event's pointerType names it.
type Pointer string

// The pointers.
const (
	Mouse  Pointer = "mouse"
	Finger Pointer = "touch"
)

// Point is in CSS pixels, from the corner of the current frame's viewport.
type Point struct{ X, Y int }

// Hover moves the mouse.
func (b *Browser) Hover(to Point) error {
	return b.perform(Mouse, []object{moveTo(to)})
}

// Press goes down at the first point, and comes up at the last. With one point it is a click or a tap.
func (b *Browser) Press(pointer Pointer, first Point, rest ...Point) error {
	actions := []object{moveTo(first), {"type": "pointerDown", "button": 0}}
	for _, point := range rest {
		actions = append(actions, moveTo(point), object{"type": "pause", "duration": 20})
	}
	return b.perform(pointer, append(actions, object{"type": "pointerUp", "button": 0}))
}

func moveTo(p Point) object {
	return object{"type": "pointerMove", "origin": "viewport", "x": p.X, "y": p.Y, "duration": 0}
}

func (b *Browser) perform(pointer Pointer, actions []object) error {
	source := object{"type": "pointer", "id": pointer, "parameters": object{"pointerType": pointer}, "actions": actions}
	_, err := b.send(performActions, object{"actions": []object{source}})
	return err
}
