package run

// Keys are the buttons of a command, as the game numbers them.
type Keys uint16

// The keys that move a player.
const (
	KeyJump    Keys = 2
	KeyDuck    Keys = 4
	KeyForward Keys = 8
	KeyBack    Keys = 16
	KeyLeft    Keys = 512
	KeyRight   Keys = 1024

	MovementKeys = KeyForward | KeyBack | KeyLeft | KeyRight
)

// commandKeys are the movement keys that a frame's command implies.
func (r *Run) commandKeys(frame int) Keys {
	cmd := &r.Frames[frame].Command
	return keyOfAxis(cmd.Forward, KeyForward, KeyBack) | keyOfAxis(cmd.Side, KeyRight, KeyLeft)
}

func keyOfAxis(move float32, plus, minus Keys) Keys {
	switch {
	case move > 0:
		return plus
	case move < 0:
		return minus
	default:
		return 0
	}
}
