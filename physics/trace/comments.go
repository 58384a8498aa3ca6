package trace

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

// keyValues are the key=value words of a comment line that are still unread.
type keyValues map[string]string

func splitComment(text string) keyValues {
	text = strings.NewReplacer(";", " ", `"`, " ", "|", " ", "=", " = ").Replace(text)
	fields := strings.Fields(text)
	values := keyValues{}
	for i := 0; i < len(fields); i++ {
		key := strings.Trim(fields[i], ",")
		if i+2 < len(fields) && fields[i+1] == "=" {
			i += 2
			values[key] = strings.Trim(fields[i], ",")
		} else if key != "" {
			values[key] = ""
		}
	}
	return values
}

// take reads the fields that the line names, and leaves the others as they are.
func take[T any](values keyValues, fields []field[T], read func(key, text string) (T, error)) error {
	for _, f := range fields {
		text, present := values[f.key]
		if !present {
			continue
		}
		delete(values, f.key)
		value, err := read(f.key, text)
		if err != nil {
			return inKey(f.key, err)
		}
		*f.value = value
	}
	return nil
}

func (values keyValues) noneLeft(known string) error {
	if len(values) == 0 {
		return nil
	}
	first := slices.Min(slices.Collect(maps.Keys(values)))
	return words.Error("trace.unknown-key", "key", link.Quote(first), "keys", known)
}

func keysOf[T any](fields []field[T]) string {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	return strings.Join(keys, ", ")
}

func readSettings(text string) (physics.Settings, error) {
	values := splitComment(text)
	game := physics.CounterStrike
	if name, present := values["game"]; present {
		i := slices.Index(gameNames, name)
		if i < 0 {
			unknown := words.Error("trace.unknown-game", "text", link.Quote(name), "games", words.List(gameNames))
			return physics.Settings{}, inKey("game", unknown)
		}
		game = physics.Game(i)
		delete(values, "game")
	}
	s := physics.DefaultSettings(game)
	numbers, switches := settingNumbers(&s), settingSwitches(&s)
	if err := take(values, numbers, readSetting); err != nil {
		return s, err
	}
	if err := take(values, switches, readSwitch); err != nil {
		return s, err
	}
	return s, values.noneLeft("game, " + keysOf(numbers) + ", " + keysOf(switches))
}

// readSetting returns a number as physics.Settings holds it. In the fields of zeroStandsFor, 0 means the default and −1 means 0.
func readSetting(key, text string) (float64, error) {
	x, err := readNumber(text, notNegative)
	switch x {
	case zeroStandsFor[key]:
		return 0, err
	case 0:
		return -1, err
	default:
		return x, err
	}
}

func readSwitch(_, text string) (bool, error) {
	return readFlag(text)
}

func readStart(text string) (physics.State, error) {
	values := splitComment(text)
	_, hasHeight := values["z"]
	state := physics.State{OnGround: true}
	numbers, switches := stateNumbers(&state), []field[bool]{{"ducked", &state.Ducked}}
	err := take(values, numbers, readStateNumber)
	err = cmp.Or(err, take(values, switches, readSwitch), values.noneLeft(keysOf(numbers)+", "+keysOf(switches)))
	if err == nil && !hasHeight {
		err = words.Error("trace.no-height", "example", "z=36.03125")
	}
	state.DuckHeld = state.Ducked
	return state, err
}

func readStateNumber(key, text string) (float32, error) {
	allowed := anySize
	if key == "stamina" {
		allowed = span{0, 1315.79}
	}
	x, err := readNumber(text, allowed)
	return float32(x), err
}
