package browser

import "testing"

func TestAWorkersFailureIsASentenceWithOrWithoutAReason(t *testing.T) {
	for reason, want := range map[string]string{
		"Failed to fetch": "The background worker failed (Failed to fetch).",
		"":                "The background worker failed (it could not be started).",
	} {
		if got := workerFailure(reason); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
