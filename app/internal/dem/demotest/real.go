package demotest

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"fuser2/app/internal/dem"
)

// RealFile reads a file of the folder that DEMOS names, and skips the test if it names none.
// The real demos are other people's, so they are kept outside the repository.
func RealFile(t testing.TB, name string) []byte {
	t.Helper()
	folder := os.Getenv("DEMOS")
	if folder == "" {
		t.Skip("left out: DEMOS does not name the folder of real demos")
	}
	file, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// MustOpen fails the test if a demo is refused.
func MustOpen(t testing.TB, file []byte) *dem.Recording {
	t.Helper()
	r, err := dem.Open(bytes.NewReader(file), int64(len(file)), nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}
