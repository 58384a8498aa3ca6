package dem

import "testing"

func TestChangesFromAPacketThatWasLostAreNotTrusted(t *testing.T) {
	const stamina = 0 // its place among wantedNames
	c := clientData{table: []deltaField{{name: "fuser2", kind: 4, width: 8, pre: 1, post: 1}}, slots: []int{stamina}}
	// Each packet has the time 0, and then no change from the packet of a sequence number.
	changesFrom := func(sequence byte) []byte {
		return []byte{timeMessage, 0, 0, 0, 0, clientDataMessage, sequence<<1 | 1, sequence >> 7, 0, 0}
	}
	c.known[4], c.bases[4][stamina] = true, 700
	c.read(changesFrom(4), 0, 5)
	if c.latest == nil || c.latest[stamina] != 700 {
		t.Fatalf("from a known packet: %v", c.latest)
	}
	c.read(changesFrom(6), 0, 7)
	if c.latest != nil || c.known[7] {
		t.Errorf("from a lost packet: %v", c.latest)
	}
}
