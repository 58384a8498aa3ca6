package dem

import (
	"bytes"
	"math"

	"fuser2/physics/run"
)

// Packets may be few, but every frame of the client leaves its view in the demo, and every key its console command.

// keyWalk is +speed, which has no button of its own.
const keyWalk run.Keys = 1 << 15

// keyNames are the only console commands of which anything is kept.
var keyNames = map[string]run.Keys{
	"jump": run.KeyJump, "duck": run.KeyDuck, "forward": run.KeyForward, "back": run.KeyBack,
	"moveleft": run.KeyLeft, "moveright": run.KeyRight, "use": KeyUse, "speed": keyWalk,
}

type clientFrame struct {
	number            int32
	seconds           float32
	hasView           bool
	pitch, yaw        uint16   // of the command of the frame before
	pressed, released run.Keys // during it
	endDown           run.Keys // those of both whose last event was a press
}

type frameLog []clientFrame

// add notes a chunk of any kind, whose head is given.
func (l *frameLog) add(kind byte, head, body rawBytes) {
	const mostFrames = 1 << 21 // over five hours at 100 fps; it bounds the memory that a file can ask for
	number, seconds := int32(head.int(5)), head.float(1)
	if len(*l) == 0 || (*l)[len(*l)-1].number != number {
		if len(*l) == mostFrames || !(math.Abs(float64(seconds)) < furthest) {
			return
		}
		*l = append(*l, clientFrame{number: number, seconds: seconds})
	}
	switch f := &(*l)[len(*l)-1]; kind {
	case viewChunk:
		if pitch, yaw := body.float(12), body.float(16); math.Abs(float64(pitch))+math.Abs(float64(yaw)) < furthest {
			f.hasView, f.pitch, f.yaw = true, YawOf(pitch), YawOf(yaw)
		}
	case consoleChunk:
		f.noteKey(body)
	}
}

func (f *clientFrame) noteKey(text []byte) {
	name := text[1:]
	if end := bytes.IndexAny(name, "\x00 "); end >= 0 {
		name = name[:end]
	}
	switch key := keyNames[string(bytes.ToLower(name))]; text[0] {
	case '+':
		f.pressed, f.endDown = f.pressed|key, f.endDown|key
	case '-':
		f.released, f.endDown = f.released|key, f.endDown&^key
	}
}

// isWhole reports whether every frame from one index to another is there, with its view.
func (l frameLog) isWhole(from, to int) bool {
	for i := from + 1; i <= to; i++ {
		if !l[i].hasView || l[i].number != l[i-1].number+1 {
			return false
		}
	}
	return from > 0 && from < to
}

// downAfter gives the keys that are down after a frame, from those that were before it.
func (f *clientFrame) downAfter(before run.Keys) run.Keys {
	return before&^(f.pressed|f.released) | f.endDown
}

// weight is the share of the frame for which the client counts a key as down (CL_KeyState).
func (f *clientFrame) weight(key, before run.Keys) float64 {
	down, pressed, released := f.downAfter(before)&key != 0, f.pressed&key != 0, f.released&key != 0
	switch {
	case pressed && released && down:
		return 0.75
	case pressed && released:
		return 0.25
	case pressed && before&key == 0:
		return 0.5
	case down:
		return 1
	default:
		return 0
	}
}

// moves are those of the frame's command, with the game's own key speeds. They are no longer than most.
func (f *clientFrame) moves(before run.Keys, most float64) (forward, side int16) {
	const keySpeed, walkShare = 400, 0.52
	ahead := f.weight(run.KeyForward, before) - f.weight(run.KeyBack, before)
	right := f.weight(run.KeyRight, before) - f.weight(run.KeyLeft, before)
	scale := float64(keySpeed)
	if f.downAfter(before)&keyWalk != 0 {
		scale *= walkShare
	}
	if length := math.Hypot(ahead, right); length*scale > most {
		scale = most / length
	}
	return int16(float32(ahead * scale)), int16(float32(right * scale))
}
