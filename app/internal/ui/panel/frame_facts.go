package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/graph"
	"fuser2/app/internal/story"
	"fuser2/physics"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

func heldKeys(frame *run.Frame) app.UI {
	cmd := frame.Command
	key := func(name string, down bool) app.UI {
		state := "up"
		if down {
			state = "down"
		}
		return app.Li().Class(state).Body(app.Kbd().Text(name), app.Span().Text(words.Say("ui.key.state", "down", down)))
	}
	return app.Ul().Class("keys").Body(
		key(words.Say("ui.key.jump"), cmd.Jump), key(words.Say("ui.key.duck"), cmd.Duck),
		key(movement(cmd), cmd.Forward != 0 || cmd.Side != 0),
		app.Li().Text(words.Say("ui.replay.command", "ms", cmd.Msec, "yaw", cmd.Yaw)))
}

// movement names the one movement key that a scenario's command has down, if it has any.
func movement(cmd physics.Command) string {
	switch {
	case cmd.Side < 0:
		return words.Say("ui.key.left")
	case cmd.Side > 0:
		return words.Say("ui.key.right")
	case cmd.Forward < 0:
		return words.Say("ui.key.back")
	case cmd.Forward > 0:
		return words.Say("ui.key.forward")
	default:
		return words.Say("ui.key.move")
	}
}

func frameState(frame *run.Frame) app.UI {
	facts := []app.UI{app.Dt().Text(words.Say("ui.replay.player")), app.Dd().Text(story.FramePosture(frame))}
	for _, q := range graph.AllQuantities() {
		facts = append(facts, app.Dt().Text(q.Title()), app.Dd().Text(words.Fixed(q.Of(&frame.State), 2)))
	}
	return app.Dl().Body(facts...)
}
