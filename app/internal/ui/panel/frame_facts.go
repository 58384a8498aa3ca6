package panel

import (
	"fmt"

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
		return app.Li().Class(state).Body(app.Kbd().Text(name), app.Span().Text(state))
	}
	return app.Ul().Class("keys").Body(key("Jump", cmd.Jump), key("Duck", cmd.Duck), key(movement(cmd), cmd.Forward != 0 || cmd.Side != 0),
		app.Li().Text(fmt.Sprintf("%d ms, yaw %.2f°", cmd.Msec, cmd.Yaw)))
}

// movement names the one movement key that a scenario's command has down, if it has any.
func movement(cmd physics.Command) string {
	switch {
	case cmd.Side < 0:
		return "Left (A)"
	case cmd.Side > 0:
		return "Right (D)"
	case cmd.Forward < 0:
		return "Back"
	case cmd.Forward > 0:
		return "Forward"
	default:
		return "Move"
	}
}

func frameState(frame *run.Frame) app.UI {
	facts := []app.UI{app.Dt().Text("Player"), app.Dd().Text(story.FramePosture(frame))}
	for _, q := range graph.AllQuantities() {
		facts = append(facts, app.Dt().Text(q.Title()), app.Dd().Text(words.Fixed(q.Of(&frame.State), 2)))
	}
	return app.Dl().Body(facts...)
}
