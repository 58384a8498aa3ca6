package dem_test

import (
	"bytes"
	"slices"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/physics/words"
)

func TestARecordingUnpacksWholeOrNotAtAll(t *testing.T) {
	r, err := dem.Unpack(played.Pack())
	if err != nil || !slices.Equal(r.Records, played.Records) || r.Settings != played.Settings || !r.Simulated || r.First != 2 {
		t.Fatalf("it comes back changed: %v", err)
	}
	packed := played.Excerpt(236, 250).Pack()
	for size := range packed {
		if _, err := dem.Unpack(packed[:size]); err == nil {
			t.Errorf("%d of %d bytes passed for a recording", size, len(packed))
		}
	}
	if _, err := dem.Unpack(append(packed, 0)); err == nil || words.Sentence(err) != "The recording is damaged." {
		t.Errorf("a byte too many gives the error %v", err)
	}
}

func TestTheExamplePacksTheMapNameThatReleasedLinksHold(t *testing.T) {
	if !bytes.Contains(played.Pack(), []byte("\x20an endless floor")) { // after its length, as a varint
		t.Errorf("its map is %q", played.Map)
	}
}
