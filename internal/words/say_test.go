package words

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestSayWritesWhatSprintfDoes(t *testing.T) {
	type name string
	const format = "%s and %s, %s: %d, %d, %d%% of %.0f, %.2f, %f, %.6g, %g or %g°"
	rapid.Check(t, func(t *rapid.T) {
		x, text := rapid.Float64Range(-1e5, 1e5).Draw(t, "x"), rapid.String().Draw(t, "text")
		values := []any{text, name(text), time.March, int(x), int32(x), uint8(len(text)), x, x, x, x, x, float32(x)}
		if got, want := Say(format, values...), fmt.Sprintf(format, values...); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}
